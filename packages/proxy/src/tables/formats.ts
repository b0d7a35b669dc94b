/** Rows under their column names. No two names are the same. */
export interface Grid {
  readonly columns: readonly string[];
  readonly rows: Iterable<readonly unknown[]>;
}

export function recordOf(
  columns: readonly string[],
  row: readonly unknown[],
): Record<string, unknown> {
  return Object.fromEntries(columns.map((name, at) => [name, row[at]]));
}

export const startsFormula = (text: string): boolean =>
  /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) && !/^-\d+(\.\d+)?(e[+-]?\d+)?$/.test(text);

/** A spreadsheet runs what starts like a formula, unless an apostrophe comes first. */
export function csvText(value: unknown): string {
  const text = typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);
  return startsFormula(text) ? `'${text}` : text;
}

function csvCell(value: unknown): string {
  if (value == null) return "";
  const safe = csvText(value);
  // Some spreadsheets split at semicolons and tabs too. Quotes tell empty text from NULL.
  return /^$|[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** One JSON object for each row, without line ends. */
export function* jsonLines({ columns, rows }: Grid): Generator<string> {
  for (const row of rows) yield JSON.stringify(recordOf(columns, row));
}

/** The header and the rows as CSV records, without line ends. A formula stays text. */
export function* csvLines({ columns, rows }: Grid): Generator<string> {
  if (columns.length > 0) yield columns.map(csvCell).join(",");
  // Readers skip an empty line, and would lose a row that is one NULL.
  for (const row of rows) yield row.map(csvCell).join(",") || '""';
}
