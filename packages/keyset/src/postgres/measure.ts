/** The most rows that the scans of one table read, from the text of EXPLAIN ANALYZE. */
export function rowsExamined(lines: readonly string[]): number {
  const byTable = new Map<string, number>();
  let table: string | undefined;
  let loops = 0;
  for (const line of lines) {
    const node = /actual rows=([\d.]+) loops=(\d+)|never executed/.exec(line);
    if (node) {
      // A bitmap's rows are counted at its heap scan.
      table = line.includes("Bitmap Index") ? undefined : /Scan.* on (\S+)/.exec(line)?.[1];
      loops = Number(node[2] ?? 0);
    }
    const rows = node?.[1] ?? /Rows Removed by .*: (\d+)/.exec(line)?.[1] ?? 0;
    if (table) byTable.set(table, (byTable.get(table) ?? 0) + Number(rows) * loops);
  }
  return Math.round(Math.max(0, ...byTable.values()));
}
