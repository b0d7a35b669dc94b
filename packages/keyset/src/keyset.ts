import { partsOf, type KeysetDatabase } from "./database.js";
import type { KeysetOptions } from "./options.js";
import { keyFields } from "./plan/order.js";
import { lookupSelect, wholeSelect } from "./plan/statements.js";
import { prepare } from "./read/prepare.js";
import { countRows, readKeyed } from "./read/read-keys.js";
import { readPage } from "./read/read-page.js";
import { sourceOf, type Keyset } from "./source.js";

/** Under SQLite's limit on the depth of an expression. */
const KEYS_PER_STATEMENT = 500;

/** Pages a query by the values of its sort columns. It is cheap: make one for each page. */
export function keyset<Row = Record<string, unknown>>(
  database: KeysetDatabase,
  options: KeysetOptions<Row>,
): Keyset<Row> {
  const { fingerprint, order, use } = prepare("keyset", database, options);
  const source = sourceOf(
    {
      fingerprint,
      order,
      key: keyFields(options).map((field) => ({ field })),
      keysPerLookup: partsOf(database).engine.dialect.limits?.keys ?? KEYS_PER_STATEMENT,
      page: ({ after, limit, signal }) => use(signal, (context) => readPage(context, after, limit)),
      count: (signal) => use(signal, countRows),
      // One statement sees one instant, on every engine.
      first: ({ limit, withItems, signal }) =>
        use(signal, (context) =>
          readKeyed(context, (target) => wholeSelect(target, withItems, limit), withItems),
        ),
      find: (keys, signal) =>
        use(signal, (context) => readKeyed(context, (target) => lookupSelect(target, keys), true)),
    },
    options.total,
  );
  return source as Keyset<Row>;
}
