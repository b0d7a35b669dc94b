import type { Batch, Lookup, Position, ReadRequest, Source } from "@mcp-pagination/contract";
import { mayChange, movedRowDoubt, refuseUnknown } from "@mcp-pagination/lib";
import { bisect } from "../bisect.js";
import { isExact, type CoreSource } from "../walk/read-batch.js";
import {
  compare,
  keyOf,
  lastSorted,
  mapKey,
  sortedNow,
  unchanged,
  type Order,
  type Row,
  type Sorted,
} from "./array-order.js";

type Field<Item> = keyof Item & string;

export interface ArraySourceOptions<Item> {
  /** Unique and never null. It ends the order. */
  readonly key: Field<Item> | readonly Field<Item>[];
  /** Text sorts by code unit, and null first. By default items come in the order of their keys. */
  readonly orderBy?:
    | readonly (Field<Item> | { readonly field: Field<Item>; readonly direction: "asc" | "desc" })[]
    | undefined;
}

// An array this small is checked whole for each page, which costs less than the page.
const FEW_PAGES = 20;
const FEW_ROWS = 999;

/** Runs in `then`, so that a bad item rejects and does not throw. */
const soon = <Result>(work: () => Result): Promise<Result> => Promise.resolve().then(work);

/**
 * The sort values, and then the sorting that they came from. A position may hold no number above
 * 2^53, so values with one are repeated as JSON. A first release's position has the values alone.
 */
function positionOf({ values }: Row, { id, version }: Sorted): Position {
  const exact = values.map((value) =>
    typeof value === "number" && !isExact(value) ? null : value,
  );
  const whole = exact.every((value, at) => value === values[at]);
  return [...exact, id, version, ...(whole ? [] : [JSON.stringify(values)])];
}

function doubtAtEnd(
  { fields, key }: Order,
  { counted }: ReadRequest,
  sent: number,
  total: number,
): string | undefined {
  const moves = fields.some(({ field }) => !key.includes(field) && mayChange(field));
  if (!counted || !moves) return undefined;
  return movedRowDoubt(counted.delivered + sent, Math.min(counted.lowest ?? counted.total, total));
}

function readSorted(items: readonly object[], order: Order, request: ReadRequest): Batch<object> {
  const { after, limit, counted } = request;
  const [id, version, json] = after?.slice(order.fields.length) ?? [];
  const from = typeof json === "string" ? (JSON.parse(json) as Position) : after;

  function cut(sorted: Sorted): { sorted: Sorted; rows: Row[]; more: boolean } {
    const start = from ? bisect(sorted.rows, (row) => compare(order, row.values, from) > 0) : 0;
    const rows = sorted.rows.slice(start, start + limit);
    return { sorted, rows, more: start + limit < sorted.rows.length };
  }

  // A sorting that this walk has met is no older than the walk, so it has every row that stayed.
  // Between the first page and the last, it is then enough to check the rows that are sent.
  const large = items.length > Math.max(FEW_ROWS, FEW_PAGES * limit);
  const last = large ? lastSorted(items, order) : undefined;
  const met = last && last.id === id && last.version === version;
  const quick = met && last.rows.length === items.length ? cut(last) : undefined;
  const { sorted, rows, more } =
    quick?.more && unchanged(items, order, quick.rows) ? quick : cut(sortedNow(items, order));

  const positionAfter = (index: number): Position => positionOf(rows[index] as Row, sorted);
  // Rows that came and went excuse a shortfall. One that moved is still there, and is missed.
  const replaced =
    sorted.id === id && sorted.version !== version && sorted.moved <= Number(version);
  const changed = replaced || (counted !== undefined && counted.total !== items.length);
  const stoodStill = sorted.id === id && sorted.moved === 0;
  return {
    items: rows.map(({ item }) => item),
    positionAfter,
    next: more ? positionAfter(limit - 1) : null,
    total: { count: items.length, exact: !changed },
    doubt: more || stoodStill ? undefined : doubtAtEnd(order, request, rows.length, items.length),
  };
}

function byKey(items: readonly object[], order: Order): Source<object> & Lookup<object> {
  return {
    consistency: "live",
    fingerprint: JSON.stringify(order.fields.map(({ field, direction }) => [field, direction])),
    read: (request) => soon(() => readSorted(items, order, request)),

    readAll: ({ limit, withItems }) =>
      soon(() => {
        const rows = sortedNow(items, order).rows.slice(0, limit);
        return {
          keys: rows.map((row) => keyOf(order, row)),
          items: withItems ? rows.map(({ item }) => item) : undefined,
          more: items.length > limit,
        };
      }),

    lookup: ({ keys }) =>
      soon(() => {
        const last = lastSorted(items, order);
        const rows = keys.map((key) => last?.byKey().get(mapKey(key)));
        // An old sorting can show that a row is there, but not that it is gone.
        const found = rows.every((row) => row !== undefined) && unchanged(items, order, rows);
        const sorted = last && found ? last : sortedNow(items, order);
        return keys.map((key) => sorted.byKey().get(mapKey(key))?.item);
      }),
  };
}

/** Without a key there is only the index to resume by, and a deletion shifts it. */
function byPlace(items: readonly unknown[]): CoreSource {
  return {
    consistency: "best-effort",
    keyless: true,
    read: ({ after, limit }) =>
      soon(() => {
        const start = Number(after?.[0] ?? 0);
        return {
          items: items.slice(start, start + limit),
          positionAfter: (index) => [start + index + 1],
          next: start + limit < items.length ? [start + limit] : null,
          total: { count: items.length, exact: true },
        };
      }),
    readAll: ({ limit, withItems }) =>
      soon(() => {
        const all = items.slice(0, limit);
        // A bare index would be some other row's id to a lookup.
        const keys = all.map((_, index) => ["#", index]);
        return { keys, items: withItems ? all : undefined, more: items.length > limit };
      }),
  };
}

function orderOf({ key, orderBy = [] }: ArraySourceOptions<Record<string, unknown>>): Order {
  const keyFields: unknown[] = [key].flat();
  if (keyFields.length === 0 || !keyFields.every((field) => typeof field === "string")) {
    throw new TypeError(
      "The key of arraySource must name a field. To keep the rows' own order, give no options.",
    );
  }
  const fields = [...[orderBy].flat(), ...keyFields].map((entry) => {
    if (typeof entry === "string") return { field: entry, direction: "asc" } as const;
    refuseUnknown("orderBy", entry, ["field", "direction"]);
    const { field, direction } = entry;
    if ("field" in entry && ["asc", "desc", undefined].includes(direction)) {
      return { field, direction };
    }
    throw new TypeError('orderBy takes names, and { field, direction: "asc" or "desc" }.');
  });
  return { fields, key: keyFields };
}

/** Pages rows that have no key, in their own order. Give the tool `consistency: "snapshot"`. */
export function arraySource<Item>(items: readonly Item[]): Source<Item>;
/**
 * Pages an array, which may change between pages. It is sorted, because only an order says where
 * to resume when the last item sent is gone. The same array object is sorted only once.
 */
export function arraySource<Item extends object>(
  items: readonly Item[],
  input: ArraySourceOptions<Item>,
): Source<Item> & Lookup<Item>;
export function arraySource(items: readonly object[], options?: object): Source<unknown> {
  if (Object.keys(options ?? {}).length === 0) return byPlace(items);
  refuseUnknown("arraySource", options, ["key", "orderBy"]);
  return byKey(items, orderOf(options as ArraySourceOptions<Record<string, unknown>>));
}
