import type { ItemKey, Position } from "@mcp-pagination/contract";
import { newWalkId } from "@mcp-pagination/cursor";

export interface Order {
  /** The sort fields, and then the key's. */
  readonly fields: readonly { readonly field: string; readonly direction?: "asc" | "desc" }[];
  readonly key: readonly string[];
}

export interface Row {
  readonly item: object;
  /** Its index in the array. */
  readonly at: number;
  readonly values: Position;
}

/** An array as it was when it was sorted. */
export interface Sorted {
  /** The same for every sorting of one array in one order, in this process. */
  readonly id: string;
  /** How often the array has been found changed. */
  readonly version: number;
  /** The last version in which a row kept its key and changed its sort values. */
  readonly moved: number;
  readonly rows: readonly Row[];
  /** The same rows in the array's order, in which memory is read much faster. */
  readonly unsorted: readonly Row[];
  readonly byKey: () => ReadonlyMap<unknown, Row>;
}

type Value = Position[number];

function valueOf(item: object, field: string): Value {
  const value = (item as Record<string, unknown>)[field];
  if (value == null || typeof value === "string") return value ?? null;
  const plain = value instanceof Date || typeof value === "boolean" ? Number(value) : value;
  if (typeof plain === "number" && Number.isFinite(plain)) return plain;
  throw new TypeError(`Cannot order by "${field}": use text, a number, a boolean or a Date.`);
}

function compareValues(a: Value = null, b: Value = null): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? -1 : 1;
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return a < b ? -1 : 1;
}

export function compare({ fields }: Order, a: Position, b: Position): number {
  for (let at = 0; at < fields.length; at++) {
    const result = compareValues(a[at], b[at]);
    if (result !== 0) return fields[at]?.direction === "desc" ? -result : result;
  }
  return 0;
}

export const keyOf = ({ key }: Order, { values }: Row): ItemKey =>
  values.slice(-key.length) as ItemKey;

export const mapKey = (key: ItemKey): unknown => (key.length === 1 ? key[0] : JSON.stringify(key));

/** Whether these rows are still in the array, and still sort as they did. */
export function unchanged(
  items: readonly object[],
  { fields }: Order,
  rows: readonly Row[],
): boolean {
  // Plain loops, since this runs over the whole array at least twice in a walk.
  for (const { item, at, values } of rows) {
    if (items[at] !== item) return false;
    let part = 0;
    for (const { field } of fields) if (valueOf(item, field) !== values[part++]) return false;
  }
  return true;
}

function sort(items: readonly object[], order: Order): Pick<Sorted, "rows" | "unsorted" | "byKey"> {
  const { fields, key } = order;
  const keyAt = fields.length - key.length;
  const unsorted = items.map((item, at) => {
    const values = fields.map(({ field }) => valueOf(item, field));
    const empty = fields[values.indexOf(null, keyAt)]?.field;
    if (empty !== undefined) throw new TypeError(`An item has no value for the key "${empty}".`);
    return { item, at, values };
  });
  let index: Map<unknown, Row> | undefined;
  const byKey = (): Map<unknown, Row> =>
    (index ??= new Map(unsorted.map((row) => [mapKey(keyOf(order, row)), row])));

  // A sort compares every pair of neighbours. Where the key is the whole order, that finds a repeat.
  let tied = false as boolean;
  const rows = unsorted.toSorted((a, b) => {
    const result = compare(order, a.values, b.values);
    tied ||= result === 0 && a !== b;
    return result;
  });
  if (tied || (keyAt > 0 && byKey().size !== items.length)) {
    throw new TypeError(`The key ${key.join(", ")} is not unique. Add a field to it.`);
  }
  return { rows, unsorted, byKey };
}

// A source is built again for each page, so its sorting is kept with the array.
const sortings = new WeakMap<object, Map<string, Sorted>>();
/** Callers may choose the order, and each sorting is as large as the array. */
const MAX_ORDERS = 8;

/** The last sorting of this array, which may be out of date. */
export function lastSorted(items: readonly object[], order: Order): Sorted | undefined {
  return sortings.get(items)?.get(JSON.stringify(order));
}

/** The array's sorting as of now. It looks at every row, and sorts again if one has changed. */
export function sortedNow(items: readonly object[], order: Order): Sorted {
  const last = lastSorted(items, order);
  if (last?.rows.length === items.length && unchanged(items, order, last.unsorted)) return last;
  const { rows, unsorted, byKey } = sort(items, order);
  const version = last ? last.version + 1 : 0;
  const hasMoved = (row: Row): boolean =>
    compare(order, row.values, (byKey().get(mapKey(keyOf(order, row))) ?? row).values) !== 0;
  const moved = last?.unsorted.some(hasMoved) ? version : (last?.moved ?? 0);
  const sorted = { id: last?.id ?? newWalkId(), version, moved, rows, unsorted, byKey };
  const known = sortings.get(items) ?? new Map<string, Sorted>();
  sortings.set(items, known.set(JSON.stringify(order), sorted));
  const [oldest = ""] = known.keys();
  if (known.size > MAX_ORDERS) known.delete(oldest);
  return sorted;
}
