import type { ItemKey, Lookup, Position, Source } from "@mcp-pagination/contract";

type Field<Item> = keyof Item & string;

export interface ArraySourceOptions<Item> {
  /** Unique and never null. It ends the order. */
  readonly key: Field<Item> | readonly Field<Item>[];
  /** Text sorts by code unit, and null first. By default items come in the order of their keys. */
  readonly orderBy?:
    | readonly (Field<Item> | { readonly field: Field<Item>; readonly direction: "asc" | "desc" })[]
    | undefined;
}

type Part = Position[number];

function partOf(value: unknown, field: string): Part {
  if (value == null || typeof value === "string") return value ?? null;
  const plain = value instanceof Date || typeof value === "boolean" ? Number(value) : value;
  if (typeof plain === "number" && Number.isFinite(plain)) return plain;
  throw new TypeError(`Cannot order by "${field}": use text, a number, a boolean or a Date.`);
}

function compareParts(a: Part = null, b: Part = null): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? -1 : 1;
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return a < b ? -1 : 1;
}

/**
 * Pages an array, which may change between pages. It is sorted, because only an order says where
 * to resume when the last item sent is gone.
 */
export function arraySource<Item extends object>(
  items: readonly Item[],
  { key, orderBy = [] }: ArraySourceOptions<Item>,
): Source<Item> & Lookup<Item> {
  const keyFields = typeof key === "string" ? [key] : key;
  const order = [...orderBy, ...keyFields].map((entry) =>
    typeof entry === "string" ? { field: entry, direction: "asc" } : entry,
  );
  const keyOf = (item: Item): ItemKey =>
    keyFields.map((field) => {
      const part = partOf(item[field], field);
      if (part === null) throw new TypeError(`An item has no value for the key "${field}".`);
      return part;
    });

  function compare(a: Position, b: Position): number {
    for (const [at, { direction }] of order.entries()) {
      const result = compareParts(a[at], b[at]);
      if (result !== 0) return direction === "desc" ? -result : result;
    }
    return 0;
  }

  function byKey(): Map<string, Item> {
    const found = new Map(items.map((item) => [JSON.stringify(keyOf(item)), item]));
    if (found.size === items.length) return found;
    throw new TypeError(`The key ${JSON.stringify(key)} is not unique. Add a field to it.`);
  }

  const positionOf = (item: Item): Position => order.map(({ field }) => partOf(item[field], field));

  function sorted(after?: Position): Item[] {
    return Array.from(byKey().values(), (item) => ({ item, position: positionOf(item) }))
      .filter(({ position }) => !after || compare(position, after) > 0)
      .sort((a, b) => compare(a.position, b.position))
      .map(({ item }) => item);
  }

  // Each method runs in `then`, so that a bad item rejects and does not throw.
  return {
    consistency: "live",
    fingerprint: JSON.stringify(order.map(({ field, direction }) => [field, direction])),

    read: ({ after, limit }) =>
      Promise.resolve().then(() => {
        const rest = sorted(after);
        const batch = rest.slice(0, limit);
        const positions = batch.map(positionOf);
        const positionAfter = (index: number): Position => positions[index] as Position;
        return {
          items: batch,
          positionAfter,
          next: rest.length > limit ? positionAfter(limit - 1) : null,
          total: { count: items.length, exact: true },
        };
      }),

    readAll: ({ limit, withItems }) =>
      Promise.resolve().then(() => {
        const all = sorted().slice(0, limit);
        return {
          keys: all.map(keyOf),
          items: withItems ? all : undefined,
          more: items.length > limit,
        };
      }),

    lookup: ({ keys }) =>
      Promise.resolve().then(() => {
        const found = byKey();
        return keys.map((wanted) => found.get(JSON.stringify(wanted)));
      }),
  };
}
