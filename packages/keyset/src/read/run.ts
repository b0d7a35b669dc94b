import { abortable } from "../abort.js";
import type { Engine, RawRows, Row } from "../dialect.js";
import type { KeysetOptions } from "../options.js";
import type { Select, Target } from "../plan/page-select.js";

/** One read: its query, and what runs it. */
export interface ReadContext extends Target {
  readonly engine: Engine;
  readonly query: KeysetOptions<unknown>["query"];
  readonly signal: AbortSignal | undefined;
}

export interface Rows {
  readonly length: number;
  /** Exactly the user's columns. */
  items(): Row[];
  /** Gives one column's value in each row, hidden or not. */
  column(name: string): (row: number) => unknown;
}

// Copying an object of the right shape is faster than growing one for each row.
const blankOf = (names: readonly string[]): Row =>
  Object.fromEntries(names.map((name) => [name, null]));

function ofObjects(rows: Row[], hidden: readonly string[]): Rows {
  function withoutHidden(): Row[] {
    const names = Object.keys(rows[0] ?? {}).filter((name) => !hidden.includes(name));
    const blank = blankOf(names);
    return rows.map((row) => {
      const item = { ...blank };
      for (const name of names) item[name] = row[name];
      return item;
    });
  }
  return {
    length: rows.length,
    items: () => (hidden.length > 0 ? withoutHidden() : rows),
    column: (name) => (row) => rows[row]?.[name],
  };
}

function ofArrays({ names, rows, decoders }: RawRows, hidden: readonly string[]): Rows {
  return {
    length: rows.length,
    items() {
      const own = names.slice(0, names.length - hidden.length);
      const blank = blankOf(own);
      return rows.map((row) => {
        const item = { ...blank };
        for (let at = 0; at < own.length; at++) {
          const raw = row[at];
          if (raw !== null) item[own[at] as string] = decoders ? decoders[at]?.(raw) : raw;
        }
        return item;
      });
    },
    column(name) {
      // Ours are found by their place, since a driver may rename them.
      const ours = hidden.indexOf(name);
      const at = ours < 0 ? names.indexOf(name) : names.length - hidden.length + ours;
      return at < 0 ? () => undefined : (row) => rows[row]?.[at] ?? null;
    },
  };
}

/** A builder's select runs on the builder's own connection, which may be in a transaction. */
export async function run(
  { engine, query, signal }: ReadContext,
  select: Select,
  withItems: boolean,
): Promise<Rows> {
  signal?.throwIfAborted();
  const { sql, params, hidden } = select;
  if ("run" in query) {
    const rows = query.run({ sql, params: params as unknown[], extra: hidden, withItems });
    return ofObjects(await abortable(rows as Promise<Row[]>, signal), hidden);
  }
  const rows = await abortable(engine.run(select, signal), signal);
  return Array.isArray(rows) ? ofObjects(rows, hidden) : ofArrays(rows, hidden);
}
