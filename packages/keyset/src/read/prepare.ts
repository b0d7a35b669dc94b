import { abortable } from "../abort.js";
import { partsOf, type KeysetDatabase } from "../database.js";
import { KeysetError } from "../error.js";
import type { KeysetOptions } from "../options.js";
import { keyFields, orderOf } from "../plan/order.js";
import { learnShape } from "../plan/shape.js";
import type { Reading } from "./run.js";

export interface Prepared {
  /** The query's text and order, but not its parameters, which may change during a walk. */
  readonly fingerprint: string;
  readonly use: <Result>(
    signal: AbortSignal | undefined,
    work: (reading: Reading) => Promise<Result>,
  ) => Promise<Result>;
}

const MAX_SHAPES = 200;

const isSplitValue = (value: unknown): boolean =>
  value === null ||
  Number.isFinite(value) ||
  ["string", "bigint", "boolean"].includes(typeof value);

/** A forgotten list of values must not pass for an empty set. */
function checkOptions({ query, orderBy = [], splitBy }: Partial<KeysetOptions<unknown>>): void {
  const refuse = (message: string): never => {
    throw new KeysetError("invalid_options", message);
  };
  if (typeof query?.sql !== "string") {
    refuse("query must be { sql, params }, or a select passed through fromKysely or fromDrizzle.");
  }
  if (!Array.isArray(orderBy)) refuse('orderBy must be a list, such as ["created_at"].');
  if (!splitBy) return;
  const { column, values } = splitBy;
  if (typeof column !== "string" || !Array.isArray(values) || !values.every(isSplitValue)) {
    refuse("splitBy needs a column, and values that are strings, numbers, booleans or null.");
  }
}

/** Checks the options now, and asks the database about the query when it is first read. */
export function prepare(database: KeysetDatabase, options: KeysetOptions<unknown>): Prepared {
  const { engine, shapes } = partsOf(database);
  checkOptions(options);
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
