import type { Prisma } from "@prisma/client/extension";
import { abortable } from "../abort.js";
import type { KeyedRows, Keyset } from "../reader.js";
import { sourceOf } from "../source.js";
import { hasKey } from "./filters.js";
import { find, type Found, type Query } from "./find.js";
import { firstOfAll } from "./milliseconds.js";
import { delegateOf, typed, withOptional } from "./model.js";
import { keyOf, orderOf, type Fields, type Given, type PrismaKeysetOptions } from "./options.js";
import { rowsPerQuery } from "./parameters.js";
import { readPage } from "./read-page.js";

const keyed = (rows: readonly Found[]): KeyedRows<Fields> => ({
  keys: rows.map(({ key }) => key),
  items: rows.map(({ item }) => item),
});

/** Pages a model's `findMany` by the values of its sort fields. It is cheap: make one for each page. */
export function prismaKeyset<Model, Options = object>(
  model: Model,
  options?: Prisma.Exact<Options, PrismaKeysetOptions<Model>>,
): Keyset<Prisma.Result<Model, Options, "findFirstOrThrow">>;
export function prismaKeyset(given: unknown, options: Given = {}): Keyset<unknown> {
  const model = delegateOf(given);
  const order = orderOf(options).map((wanted) => typed(model, wanted));
  const keyFields = keyOf(options);
  const sorts = order.map(({ field, descending, nullsFirst }) => [field, descending, nullsFirst]);

  async function queryOf(signal: AbortSignal | undefined): Promise<Query> {
    signal?.throwIfAborted();
    const known = await abortable(
      Promise.all(order.map((sort) => withOptional(model, sort))),
      signal,
    );
    const key = keyFields.flatMap((name) => known.filter(({ field }) => field === name));
    return { model, options, order: known, key, signal };
  }

  return sourceOf(
    {
      fingerprint: JSON.stringify(["prisma", model.$name, sorts, keyFields]),
      order,
      key: keyFields.map((field) => ({ field })),
      keysPerLookup: rowsPerQuery(model, options, keyFields.length),
      page: async ({ after, limit, signal }) => readPage(await queryOf(signal), after, limit),
      count: (signal) => abortable(model.count({ where: options.where ?? {} }), signal),
      first: async ({ limit, withItems, signal }) =>
        keyed(await firstOfAll(await queryOf(signal), limit, withItems)),
      async find(keys, signal) {
        const query = await queryOf(signal);
        const range = { where: [hasKey(query.key, keys)], sorts: [] };
        return keyed(await find(query, range, { take: keys.length, withItems: true }));
      },
    },
    options.total,
  );
}
