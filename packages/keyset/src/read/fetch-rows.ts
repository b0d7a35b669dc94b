import type { Row, Value } from "../dialect.js";
import { duplicateKey, KeysetError, nullKey } from "../error.js";
import { isDirect, type Select, type Target } from "../plan/page-select.js";
import type { Column } from "../plan/shape.js";
import { run, type ReadContext, type Rows } from "./run.js";

/** One column of the rows that were read. Most values are never parsed. */
export interface Cells {
  readonly column: Column;
  readonly raw: (row: number) => unknown;
  readonly parse: (raw: unknown) => Value;
}

export interface Fetched {
  readonly length: number;
  readonly items: Row[];
  /** In the order of the columns asked for. */
  readonly cells: readonly Cells[];
}

export function valueAt({ raw, parse }: Cells, row: number): Value | null {
  const value = raw(row);
  return value === null ? null : parse(value);
}

/** Undefined where a driver's own value may not be exact. */
function cellsOf(rows: Rows, column: Column, hidden: string | undefined): Cells | undefined {
  const { codec, isKey } = column;
  const direct = hidden === undefined ? codec.direct : undefined;
  const raw = rows.column(hidden ?? column.name);
  for (let row = 0; row < rows.length; row++) {
    const value = raw(row);
    if (value === null) {
      if (isKey) throw nullKey(column);
    } else if (direct) {
      if (!direct.exact(value, isKey)) return undefined;
    } else if (value === undefined) {
      throw new KeysetError("invalid_options", "A driver option renamed the result's columns.");
    }
  }
  const reader = direct ?? codec;
  return { column, raw, parse: (value) => reader.parse(value) };
}

function hasTie(rows: Rows, rank: string): boolean {
  const rankOf = rows.column(rank);
  return new Set(Array.from({ length: rows.length }, (_, row) => rankOf(row))).size < rows.length;
}

/** Runs a select, and parts each row into the user's item and the exact values of some columns. */
export async function fetchRows(
  context: ReadContext,
  columns: readonly Column[],
  build: (target: Target) => Select,
  withItems = true,
): Promise<Fetched> {
  const { shape, dialect } = context;
  // Another read may change the shape while this one waits.
  const { direct } = shape;
  const select = build(context);
  let taken = 0;
  const hidden = columns.map((column) =>
    isDirect(shape, column) ? undefined : select.hidden[taken++],
  );
  const rows = await run(context, select, withItems).catch((error: unknown) => {
    if (direct && dialect.directGuard?.error.test(String(error))) return undefined;
    throw error;
  });

  const cells = columns.map((column, at) => rows && cellsOf(rows, column, hidden[at]));
  if (!rows || !cells.every((column) => column !== undefined)) {
    shape.direct = false;
    return fetchRows(context, columns, build, withItems);
  }
  if (select.rank && hasTie(rows, select.rank)) throw duplicateKey(shape.keys);
  return { length: rows.length, items: withItems ? rows.items() : [], cells };
}
