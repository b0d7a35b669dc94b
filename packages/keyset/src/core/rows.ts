import type { Rows, Statement } from "./driver.js";

type Entry = Record<string, unknown>;

export function rowsOfArrays(
  { withItems, hidden }: Statement,
  names: readonly string[],
  rows: readonly (readonly unknown[])[],
): Rows {
  const width = names.length - hidden.length;
  // Copying an object of the right shape is faster than growing one for each row.
  const blank = Object.fromEntries(names.slice(0, width).map((name) => [name, null]));
  const toItem = (row: readonly unknown[]): Entry => {
    const item: Entry = { ...blank };
    for (let at = 0; at < width; at++) item[names[at] as string] = row[at];
    return item;
  };
  return {
    length: rows.length,
    items: withItems ? rows.map(toItem) : [],
    cell: (row, column) => rows[row]?.[width + column],
  };
}

export function rowsOfObjects({ withItems, hidden }: Statement, rows: Entry[]): Rows {
  const names = Object.keys(rows[0] ?? {}).filter((name) => !hidden.includes(name));
  const blank = Object.fromEntries(names.map((name) => [name, null]));
  const toItem = (row: Entry): Entry => {
    const item: Entry = { ...blank };
    for (const name of names) item[name] = row[name];
    return item;
  };
  return {
    length: rows.length,
    items: !withItems ? [] : hidden.length === 0 ? rows : rows.map(toItem),
    cell: (row, column) => rows[row]?.[hidden[column] as string],
  };
}
