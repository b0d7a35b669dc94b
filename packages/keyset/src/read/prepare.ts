import { refuseMisspelt } from "@mcp-pagination/lib";
import { abortable } from "../abort.js";
import { partsOf, type KeysetDatabase } from "../database.js";
import { asKeysetError, invalidOptions } from "../error.js";
import type { KeysetOptions } from "../options.js";
import { keyFields, orderOf, type Sort } from "../plan/order.js";
import { learnShape } from "../plan/shape.js";
import type { ReadContext } from "./run.js";

export interface Prepared {
  /** The query's text and order, but not its parameters, which may change during a walk. */
  readonly fingerprint: string;
  readonly order: readonly Sort[];
  readonly use: <Result>(
    signal: AbortSignal | undefined,
    work: (context: ReadContext) => Promise<Result>,
  ) => Promise<Result>;
}

const MAX_SHAPES = 200;

const MEANT = { order: "orderBy", sort: "orderBy", sortBy: "orderBy", split: "splitBy" };
const MEANT_IN_QUERY = { args: "params", values: "params", parameters: "params", text: "sql" };
const MEANT_IN_ORDER = {
  col: "column",
  field: "column",
  dir: "direction",
  order: "direction",
  sort: "direction",
  desc: "direction",
  descending: "direction",
  nullsFirst: "nulls",
  nullsLast: "nulls",
};

const isSplitValue = (value: unknown): boolean =>
  value === null ||
  Number.isFinite(value) ||
  ["string", "bigint", "boolean"].includes(typeof value);

/** A forgotten or misspelt `splitBy` must not pass for an empty set, or for the whole table. */
function checkOptions(caller: string, options: Partial<KeysetOptions<unknown>>): void {
  const { query, orderBy = [], splitBy } = options;
  asKeysetError(() => {
    refuseMisspelt(caller, options, ["query", "orderBy", "key", "splitBy", "total"], MEANT);
    refuseMisspelt("query", query, ["sql", "params"], MEANT_IN_QUERY);
    refuseMisspelt("splitBy", splitBy, ["column", "values"]);
    for (const entry of [orderBy].flat())
      refuseMisspelt("orderBy", entry, ["column", "direction", "nulls"], MEANT_IN_ORDER);
  });
  if (typeof query?.sql !== "string") {
    throw invalidOptions(
      "query must be { sql, params }, or a select passed through fromKysely, fromDrizzle or fromKnex.",
    );
  }
  if (!Array.isArray(orderBy))
    throw invalidOptions('orderBy must be a list, such as ["created_at"].');
  if (!splitBy) return;
  const { column, values } = splitBy;
  if (typeof column !== "string" || !Array.isArray(values) || !values.every(isSplitValue)) {
    throw invalidOptions(
      "splitBy needs a column, and values that are strings, numbers, booleans or null.",
    );
  }
}

/** Checks the options now, and asks the database about the query when it is first read. */
export function prepare(
  caller: string,
  database: KeysetDatabase,
  options: KeysetOptions<unknown>,
): Prepared {
  const { engine, shapes } = partsOf(database);
  checkOptions(caller, options);
  const { dialect } = engine;
  const { query, splitBy } = options;
  const order = orderOf(options, dialect);
  const sorts = order.map(({ field, descending, nullsFirst }) => [field, descending, nullsFirst]);
  const fingerprint = JSON.stringify([
    dialect.name,
    query.sql,
    sorts,
    keyFields(options),
    splitBy?.column,
  ]);
  const cacheKey = `${"run" in query ? "builder" : "sql"}${fingerprint}`;

  return {
    fingerprint,
    order,
    async use(signal, work) {
      signal?.throwIfAborted();
      let shape = shapes.get(cacheKey);
      if (!shape || shape.staleAt <= Date.now()) {
        shape = await abortable(learnShape(engine, options, order), signal);
        if (shapes.size >= MAX_SHAPES) shapes.delete(shapes.keys().next().value as string);
        shapes.set(cacheKey, shape);
      }
      const params = query.params ?? [];
      try {
        return await work({
          engine,
          dialect,
          shape,
          query,
          params,
          splitValues: splitBy?.values ?? [],
          signal,
        });
      } catch (error) {
        shapes.delete(cacheKey);
        throw error;
      }
    },
  };
}
