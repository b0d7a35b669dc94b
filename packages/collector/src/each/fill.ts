import {
  fillPlaceholders,
  isRecord,
  mapTexts,
  placeholderAlone,
  placeholdersIn,
} from "@mcp-pagination/lib";
import { detectArguments } from "../detect/arguments.js";
import { quote } from "../quote.js";

export type Row = Readonly<Record<string, unknown>>;

/** `HADOOP-17`, `42`, `ann@example.com`: nothing that a query or a path would read as its own. */
const PLAIN_ID = /^[\p{L}\p{N}_]+(?:[.@-][\p{L}\p{N}_]+)*$/u;

/** A row's value that cannot go into the arguments. */
export class UnfitValue extends Error {}

/** The walk fills `{{offset}}` and `{{limit}}` itself. */
function isForPaging(name: string): boolean {
  const { style, size } = detectArguments({}, { query: `at {{${name}}}` });
  return style !== "none" || size !== undefined;
}

/** The columns that the arguments take from each row. It throws where they take none that exists. */
export function columnsIn(args: Row, rows: readonly Row[]): string[] {
  const named = new Set<string>();
  mapTexts(args, (text) => placeholdersIn(text).map((name) => named.add(name)));
  const exists = (name: string): boolean => rows.some((row) => Object.hasOwn(row, name));
  const columns = [...named].filter((name) => exists(name) || !isForPaging(name));
  const unknown = rows.length > 0 ? columns.find((name) => !exists(name)) : undefined;
  if (columns.length > 0 && unknown === undefined) return columns;
  const known = Object.keys(rows[0] ?? { key: 0 });
  throw new TypeError(
    unknown === undefined
      ? `The arguments need a placeholder for a column of the rows, as in {"id":"{{${quote(known[0] ?? "key")}}}"}.`
      : `The rows have no column for {{${unknown}}}. They have: ${quote(known.join(", "))}.`,
  );
}

function valueOf(row: Row, name: string): unknown {
  const value = row[name];
  const parts: unknown[] = Array.isArray(value) ? value : [value];
  // A server takes an empty filter for none, and would answer with everything.
  if (parts.length === 0 || parts.some((part) => part == null || part === "")) {
    throw new UnfitValue(`Its ${name} is empty.`);
  }
  // `{"$ne": null}` in a filter is an operator.
  if (parts.some((part) => typeof part === "object" || JSON.stringify(part).includes("{{"))) {
    throw new UnfitValue(`Its ${name} is no plain value.`);
  }
  return value;
}

/** The arguments for one row. A placeholder that is a whole argument keeps its value's type. */
export function filled(args: Row, columns: readonly string[], row: Row): Record<string, unknown> {
  return mapTexts(args, (text) => {
    const only = placeholderAlone(text);
    if (only !== undefined && columns.includes(only)) return valueOf(row, only);
    return fillPlaceholders(text, (name) => {
      if (!columns.includes(name)) return undefined;
      const value = valueOf(row, name);
      if (!Array.isArray(value) && PLAIN_ID.test(String(value))) return String(value);
      throw new UnfitValue(`Its ${name} is not plainly an id, so it may not go inside a text.`);
    });
  }) as Record<string, unknown>;
}

/** A result with its row's columns. Its own field of the same name, in any case, gains `_2`. */
export function beside(row: Row, item: unknown, renamed: Set<string>): Record<string, unknown> {
  const own = isRecord(item) ? item : { value: item };
  const taken = new Set(Object.keys(row).map((name) => name.toLowerCase()));
  const fields = Object.entries(own).map(([name, value]): [string, unknown] => {
    if (!taken.has(name.toLowerCase())) return [name, value];
    let free = `${name}_2`;
    while (taken.has(free.toLowerCase()) || Object.hasOwn(own, free)) free += "_2";
    renamed.add(`${name} is ${free}`);
    return [free, value];
  });
  return Object.fromEntries([...Object.entries(row), ...fields]);
}
