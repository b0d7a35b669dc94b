import type { Position } from "@mcp-pagination/contract";
import { abortable } from "../abort.js";
import type { Engine, Row } from "../dialect.js";
import { KeysetError } from "../error.js";
import type { KeysetOptions } from "../options.js";
import type { Column } from "../plan/shape.js";
import type { Select, Target } from "../plan/statements.js";

export interface Reading extends Target {
  readonly engine: Engine;
  readonly query: KeysetOptions<unknown>["query"];
  readonly signal: AbortSignal | undefined;
}

export interface Fetched {
  /** Exactly the user's columns. */
  readonly items: Row[];
  /** Each row's exact values in the columns asked for. */
  readonly values: Position[];
}

export function duplicateKey(keys: readonly Column[]): KeysetError {
  const names = keys.map(({ field }) => `"${field}"`).join(", ");
  return new KeysetError(
    "duplicate_key",
    `The key ${names} is not unique in this query, so a page could end between two equal rows and lose one. Add a column to key, or remove the join that repeats rows.`,
  );
}

function nullKey({ field }: Column): never {
  throw new KeysetError(
    "null_key",
    `The key "${field}" is NULL in a row. Choose a key that never is, or filter such rows out.`,
  );
}

/** Undefined where the driver's value may not be exact. */
function directValues(
  { dialect }: Reading,
  rows: readonly Row[],
  columns: readonly Column[],
): Position[] | undefined {
  const all: Position[] = [];
  for (const row of rows) {
    const values: Position[number][] = [];
    for (const column of columns) {
      const raw = row[column.name];
      const value = raw === null ? null : dialect.direct?.(raw, column.isKey);
      if (value === undefined) return undefined;
      values.push(value === null && column.isKey ? nullKey(column) : value);
    }
    all.push(values);
  }
  return all;
}

function hiddenValues(
  rows: readonly Row[],
  columns: readonly Column[],
  { hidden }: Select,
): Position[] {
  return rows.map((row) =>
    columns.map((column, at) => {
      const raw = row[hidden[at] as string];
      if (raw === null) return column.isKey ? nullKey(column) : null;
      if (raw !== undefined) return column.codec.parse(raw);
      throw new KeysetError(
        "invalid_options",
        "A plugin or driver option renamed the result's columns.",
      );
    }),
  );
}

function withoutHidden(rows: readonly Row[], hidden: readonly string[]): Row[] {
  const names = Object.keys(rows[0] ?? {}).filter((name) => !hidden.includes(name));
  return rows.map((row) => {
    const item: Row = {};
    for (const name of names) item[name] = row[name];
    return item;
  });
}

/** A builder's select runs on the builder's own connection, which may be in a transaction. */
export function run(
  { engine, query, signal }: Reading,
  select: Select,
  withItems: boolean,
): Promise<Row[]> {
  signal?.throwIfAborted();
  if (!("run" in query)) return engine.run(select, signal);
  const { sql, params, hidden: extra } = select;
  const rows = query.run({ sql, params: params as unknown[], extra, withItems });
  return abortable(rows as Promise<Row[]>, signal);
}

/** Runs a select, and parts each row into the user's item and the exact values of some columns. */
export async function fetchRows(
  reading: Reading,
  columns: readonly Column[],
  build: (target: Target) => Select,
  withItems = true,
): Promise<Fetched> {
  const { shape } = reading;
  // Another read may change the shape while this one waits.
  const { direct } = shape;
  const select = build(reading);
  const rows = await run(reading, select, withItems).catch((error: unknown) => {
    if (direct && reading.dialect.directGuard?.error.test(String(error))) return undefined;
    throw error;
  });

  if (direct || !rows) {
    const values = rows && directValues(reading, rows, columns);
    if (rows && values) return { items: rows, values };
    shape.direct = false;
    return fetchRows(reading, columns, build, withItems);
  }
  const values = hiddenValues(rows, columns, select);
  const { rank } = select;
  if (rank && new Set(rows.map((row) => row[rank])).size < rows.length)
    throw duplicateKey(shape.keys);
  return { items: withItems ? withoutHidden(rows, select.hidden) : [], values };
}
