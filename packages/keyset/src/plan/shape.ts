import type { Codec, ColumnInfo, Engine, Statement } from "../dialect.js";
import { duplicateColumn, KeysetError } from "../error.js";
import type { KeysetOptions } from "../options.js";
import { keyFields, type Sort } from "./order.js";
import { ownOrder, wrappable } from "./sql-text.js";

export interface Column extends Sort {
  /** In the query's result, plain and quoted. */
  readonly name: string;
  readonly sql: string;
  readonly codec: Codec;
  /** Only trusted for keys, where a stale answer cannot hide a valid row. */
  readonly neverNull: boolean;
}

export interface SplitColumn extends Pick<ColumnInfo, "collation" | "splitAsRange"> {
  readonly sql: string;
}

/** What the database has told us of a query and its order. */
export interface Shape {
  readonly sql: string;
  readonly columns: readonly Column[];
  /** In the order that the user gave them. */
  readonly keys: readonly Column[];
  readonly split: SplitColumn | undefined;
  readonly staleAt: number;
  /** Whether the driver's own values have so far been exact, so that no hidden column is needed. */
  direct: boolean;
}

/** A walk starts with the columns as they are. It notices a later migration within this time. */
const SHAPE_MS = 60_000;

function findColumn(infos: readonly ColumnInfo[], field: string, name: string): ColumnInfo {
  const found =
    infos.find((info) => info.name === name) ??
    infos.find((info) => info.alias === name) ??
    infos.find((info) => info.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw new KeysetError(
    "missing_column",
    `The query does not select "${field}". Add it to the select list, which has: ${infos.map((info) => info.name).join(", ")}.`,
  );
}

export async function learnShape(
  engine: Engine,
  options: KeysetOptions<unknown>,
  order: readonly Sort[],
): Promise<Shape> {
  const { query, splitBy } = options;
  const { dialect } = engine;
  const statement: Statement = { sql: wrappable(query.sql, dialect), params: query.params ?? [] };
  const own = options.orderBy ? undefined : ownOrder(statement.sql, dialect);
  if (
    own !== undefined &&
    own.replace(/["`]|\w+\.|\s+asc\b|\s/gi, "") !== keyFields(options).join()
  ) {
    throw new KeysetError(
      "invalid_options",
      "The query's ORDER BY would be ignored. Move it into orderBy.",
    );
  }
  const infos = await engine.describe(statement);
  const names = infos.map(({ name }) => name);
  const twin = names.find((name, at) => names.indexOf(name) < at || /^keyset\d+$/i.test(name));
  if (twin !== undefined) throw duplicateColumn(twin);

  const infoOf = (field: string): ColumnInfo =>
    findColumn(infos, field, "columnOf" in query ? query.columnOf(field) : field);
  const columns: Column[] = [];
  for (const sort of order) {
    const info = infoOf(sort.field);
    const { name, notNull = false } = info;
    const codec = await info.codec();
    columns.push({
      ...sort,
      name,
      sql: info.expression ?? dialect.quote(name),
      codec,
      neverNull: notNull && sort.isKey,
    });
  }
  const split = splitBy && infoOf(splitBy.column);
  return {
    sql: columns.find(({ codec }) => codec.fence)?.codec.fence?.(statement.sql) ?? statement.sql,
    columns,
    keys: keyFields(options).flatMap((key) => columns.filter(({ field }) => field === key)),
    split: split && { ...split, sql: dialect.quote(split.name) },
    staleAt: order.some(({ field }) => infoOf(field).volatile) ? 0 : Date.now() + SHAPE_MS,
    direct: !("run" in query) && !engine.altersValues,
  };
}
