import type { Batch, Lookup, Source, WholeSet } from "@mcp-pagination/contract";
import type { KeysetDatabase } from "./database.js";
import { KeysetError } from "./error.js";
import type { KeysetOptions } from "./options.js";
import { prepare } from "./read/prepare.js";
import { countRows, lookUp, readWhole } from "./read/read-keys.js";
import { readPage } from "./read/read-page.js";

/** A source that can also be frozen, and that can find a frozen set's rows again. */
export type Keyset<Row> = Required<Source<Row>> & Lookup<Row>;

/** A limit is written into the statement, so it must be a number and nothing else. */
function checkLimit(limit: number): number {
  if (Number.isSafeInteger(limit) && limit > 0) return limit;
  throw new KeysetError("invalid_options", "limit must be a whole number above 0.");
}

/** Pages a query by the values of its sort columns. It is cheap: make one for each page. */
export function keyset<Row = Record<string, unknown>>(
  database: KeysetDatabase,
  options: KeysetOptions<Row>,
): Keyset<Row> {
  const { fingerprint, use } = prepare(database, options);
  return {
    fingerprint,
    consistency: "live",

    read: ({ after, limit, signal }) =>
      use(signal, async (reading) => {
        const batch = (await readPage(
          reading,
          after ?? undefined,
          checkLimit(limit),
        )) as Batch<Row>;
        if (!options.total) return batch;
        return { ...batch, total: { count: await countRows(reading), exact: true } };
      }),

    readAll: ({ limit, withItems, signal }) =>
      use(
        signal,
        (reading) => readWhole(reading, withItems, checkLimit(limit)) as Promise<WholeSet<Row>>,
      ),

    lookup: ({ keys, signal }) =>
      use(signal, (reading) => lookUp(reading, keys) as Promise<(Row | undefined)[]>),
  };
}
