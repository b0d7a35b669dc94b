import type {
  Batch,
  ItemKey,
  Lookup,
  Position,
  ReadAllRequest,
  ReadRequest,
  Source,
  WholeSet,
} from "@mcp-pagination/contract";
import { chunks } from "./chunks.js";
import { duplicateKey, invalidOptions, KeysetError } from "./error.js";

/** A source that can also be frozen, and that can find a frozen set's rows again. */
export type Keyset<Row> = Required<Source<Row>> & Lookup<Row>;

/** Rows, and the key of each. */
export interface KeyedRows<Row> {
  readonly keys: ItemKey[];
  readonly items: Row[];
}

/** What SQL, Prisma and MongoDB each do in their own way. */
export interface Reader<Row> {
  readonly fingerprint: string;
  /** The fields of a position, and those of a key. */
  readonly order: readonly { readonly field: string; readonly isKey: boolean }[];
  readonly key: readonly { readonly field: string }[];
  readonly keysPerLookup: number;
  page(request: ReadRequest): Promise<Batch<Row>>;
  count(signal: AbortSignal | undefined): Promise<number>;
  /** The first `limit` rows as of one instant. */
  first(request: ReadAllRequest): Promise<KeyedRows<Row>>;
  find(keys: readonly ItemKey[], signal: AbortSignal | undefined): Promise<KeyedRows<Row>>;
}

export const identity = (key: Position): unknown =>
  key.length === 1 ? key[0] : JSON.stringify(key);

/** Ids that rise, as they mostly do in time order, are distinct without the cost of a Set. */
function distinct(keys: readonly ItemKey[]): boolean {
  let last = -Infinity;
  for (const key of keys) {
    const id = key[0];
    if (typeof id !== "number" || id <= last)
      return new Set(keys.map(identity)).size === keys.length;
    last = id;
  }
  return true;
}

/** A limit is written into the statement, so it must be a number and nothing else. */
function checkLimit(limit: number): void {
  if (!Number.isSafeInteger(limit) || limit < 1)
    throw invalidOptions("limit must be a whole number above 0.");
}

export const invalidPosition = (): KeysetError =>
  new KeysetError("invalid_position", "This position is not one of this order's.");

function checkPosition(order: Reader<unknown>["order"], position: Position): void {
  const fits = (value: unknown, at: number): boolean =>
    typeof value === "string" || Number.isFinite(value) || (value === null && !order[at]?.isKey);
  if (position.length !== order.length || !position.every(fits)) throw invalidPosition();
}

/** The batch of `rows`, which holds one more than the limit unless it is the last. */
export function batchOf<Row>(
  rows: Row[],
  limit: number,
  positionAt: (index: number) => Position | undefined,
): Batch<Row> {
  function positionAfter(index: number): Position {
    const position = Number.isInteger(index) && index >= 0 && index < limit && positionAt(index);
    if (position) return position;
    throw new RangeError(`This batch has no item ${index}.`);
  }
  const more = rows.length > limit;
  if (more) rows.length = limit;
  return { items: rows, positionAfter, next: more ? positionAfter(limit - 1) : null };
}

/** Counts on a walk's first read, and again only to explain an end that is at odds with that count. */
async function withTotal<Row>(reader: Reader<Row>, request: ReadRequest): Promise<Batch<Row>> {
  const { counted, signal } = request;
  const batch = await reader.page(request);
  const { length } = batch.items;
  if (counted && (batch.next || counted.delivered + length === counted.total)) return batch;

  const count = await reader.count(signal);
  const total = { count, exact: !counted || count === counted.total };
  if (total.exact || length === 0) return { ...batch, total };
  // A total that moved no longer vouches for the end, and a driver may cap an answer's rows.
  const after = batch.positionAfter(length - 1);
  const beyond = await reader.page({ after, limit: 1, signal });
  return beyond.items.length > 0 ? { ...batch, next: after } : { ...batch, total };
}

export function sourceOf<Row>(reader: Reader<Row>, total: boolean | undefined): Keyset<Row> {
  return {
    fingerprint: reader.fingerprint,
    consistency: "live",

    async read(given) {
      const request = { ...given, after: given.after ?? undefined };
      checkLimit(request.limit);
      if (request.after) checkPosition(reader.order, request.after);
      return total ? withTotal(reader, request) : reader.page(request);
    },

    async readAll({ limit, withItems, signal }): Promise<WholeSet<Row>> {
      checkLimit(limit);
      const found = await reader.first({ limit: limit + 1, withItems, signal });
      const keys = found.keys.slice(0, limit);
      if (!distinct(keys)) throw duplicateKey(reader.key);
      const items = withItems ? found.items.slice(0, limit) : undefined;
      return { keys, items, more: found.keys.length > limit };
    },

    async lookup({ keys, signal }) {
      if (keys.some((key) => key.length !== reader.key.length)) {
        throw new KeysetError(
          "invalid_position",
          "A lookup needs the same key as the source that was frozen.",
        );
      }
      const answers: (Row | undefined)[] = [];
      for (const some of chunks(keys, reader.keysPerLookup)) {
        const found = await reader.find(some, signal);
        const byKey = new Map(found.keys.map((key, row) => [identity(key), found.items[row]]));
        if (byKey.size < found.keys.length) throw duplicateKey(reader.key);
        answers.push(...some.map((key) => byKey.get(identity(key))));
      }
      return answers;
    },
  };
}
