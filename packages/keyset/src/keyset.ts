import { abortable } from "./abort.js";
import { checkOptions } from "./check-options.js";
import { PARTS, type KeysetDatabase, type Parts } from "./database.js";
import type { Dialect } from "./dialect.js";
import { invalidOptions } from "./error.js";
import type { KeysetOptions } from "./options.js";
import { keyFields, orderOf, type Sort } from "./plan/order.js";
import { lookupSelect, wholeSelect } from "./plan/set-selects.js";
import { learnShape } from "./plan/shape.js";
import { countRows, readKeyed } from "./read/read-keys.js";
import { readPage } from "./read/read-page.js";
import type { ReadContext } from "./read/run.js";
import type { Keyset } from "./reader.js";
import type { Reading } from "./shapes.js";
import { sourceOf } from "./source.js";

interface Prepared {
  readonly dialect: Dialect;
  /** The query's text and order, but not its parameters, which may change during a walk. */
  readonly fingerprint: string;
  readonly order: readonly Sort[];
  readonly use: <Result>(
    reading: Reading,
    work: (context: ReadContext) => Promise<Result>,
  ) => Promise<Result>;
}

/** Checks the options now, and asks the database about the query when it is first read. */
export function prepare(
  caller: string,
  database: KeysetDatabase,
  options: KeysetOptions<unknown>,
): Prepared {
  const parts = (database as { [PARTS]?: Parts })[PARTS];
  if (!parts)
    throw invalidOptions(
      "Wrap the connection first: postgres(pool), mysql(pool) or sqlite(database).",
    );
  const { engine, shapes } = parts;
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
    dialect,
    fingerprint,
    order,
    async use(reading, work) {
      const { signal } = reading;
      signal?.throwIfAborted();
      const shape = await shapes.of(cacheKey, reading, () =>
        abortable(learnShape(engine, options, order), signal),
      );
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
        shapes.forget(cacheKey);
        throw error;
      }
    },
  };
}

/** Under SQLite's limit on the depth of an expression. */
const KEYS_PER_STATEMENT = 500;

/** Pages a query by the values of its sort columns. It is cheap: make one for each page. */
export function keyset<Row = Record<string, unknown>>(
  database: KeysetDatabase,
  options: KeysetOptions<Row>,
): Keyset<Row> {
  const { dialect, fingerprint, order, use } = prepare("keyset", database, options);
  const source = sourceOf(
    {
      fingerprint,
      order,
      key: keyFields(options).map((field) => ({ field })),
      keysPerLookup: dialect.limits?.keys ?? KEYS_PER_STATEMENT,
      page: ({ after, limit, signal, walk }) =>
        use({ signal, walk, starts: !after }, (context) => readPage(context, after, limit)),
      count: (signal) => use({ signal }, countRows),
      // One statement sees one instant, on every engine.
      first: ({ limit, withItems, signal }) =>
        use({ signal, starts: true }, (context) =>
          readKeyed(context, (target) => wholeSelect(target, withItems, limit), withItems),
        ),
      find: (keys, signal) =>
        use({ signal }, (context) =>
          readKeyed(context, (target) => lookupSelect(target, keys), true),
        ),
    },
    options.total,
  );
  return source as Keyset<Row>;
}
