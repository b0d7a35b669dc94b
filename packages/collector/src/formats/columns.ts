const MOST_COLUMNS = 2000;

/** Makes rows of cells. Columns that share a name, or have none, are numbered, so that no cell is lost. */
export function rowMaker(
  header: readonly string[],
): (cells: readonly string[]) => Record<string, string> {
  if (header.length > MOST_COLUMNS) throw new Error(`It has over ${MOST_COLUMNS} columns`);
  const taken = new Set<string>();
  for (const [at, spelled] of header.entries()) {
    let name = spelled.trim();
    while (name === "" || taken.has(name)) name = `${name}_${at + 1}`;
    taken.add(name);
  }
  const columns = [...taken];
  // Copies of one object share its shape, which keeps a large table small.
  const blank = Object.fromEntries(columns.map((name) => [name, ""]));
  return (cells) => {
    const row = { ...blank };
    columns.forEach((name, at) => (row[name] = cells[at] ?? ""));
    return row;
  };
}
