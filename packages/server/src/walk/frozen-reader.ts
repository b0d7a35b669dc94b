import {
  PaginationError,
  type ItemKey,
  type Lookup,
  type Position,
} from "@mcp-pagination/contract";
import type { Read } from "../page/fill.js";
import { checkDistinct, parseItems, type Item, type ItemRules } from "../page/items.js";
import type { Size } from "../page/limits.js";
import { parseChunk } from "./chunks.js";
import type { FrozenSet } from "./frozen-set.js";

interface Entry {
  readonly key: ItemKey;
  readonly item: Item | undefined;
  /** The chunk and the offset of the entry that follows. */
  readonly next: readonly [number, number];
}

/** Loads only the chunks that a page of this size can use. */
async function readEntries(set: FrozenSet, after: Position, size: Size): Promise<Entry[]> {
  let [index = 0, offset = 0] = after as readonly number[];
  const entries: Entry[] = [];
  let bytes = 0;
  while (index < (set.progress.chunks ?? 0) && entries.length < size.items && bytes < size.bytes) {
    const record = await set.record(index);
    if (!record) throw new PaginationError("expired", "The frozen set is no longer in the store.");
    const { keys, items } = parseChunk(record);
    const wanted = keys.slice(offset, offset + size.items - entries.length);
    for (const [at, key] of wanted.entries()) {
      const following = offset + at + 1;
      const next =
        following < keys.length ? ([index, following] as const) : ([index + 1, 0] as const);
      entries.push({ key, item: items?.[offset + at], next });
    }
    // A chunk that was entered in the middle says little about how full the page is.
    if (items && offset === 0) bytes += record.length;
    index += 1;
    offset = 0;
  }
  return entries;
}

const spelling = (parts: readonly unknown[]): string => parts.map(String).sort().join("\0");

/** Whether these are the rows of these keys in another order, as a bare `WHERE id IN` gives them. */
function shuffled({ key }: ItemRules, keys: readonly ItemKey[], rows: readonly unknown[]): boolean {
  if (!key) return false;
  const wanted = keys.map(spelling);
  const given = rows.map((row) =>
    row == null ? undefined : spelling(key.map((field) => (row as Item)[field])),
  );
  if (given.every((text, at) => text === undefined || text === wanted[at])) return false;
  // A source may spell its keys in a way of its own, and then there is nothing to compare.
  const all = new Set(wanted);
  return given.every((text) => text === undefined || all.has(text));
}

/** A row in the wrong place would be skipped or sent twice where the page is cut. */
async function lookUp(
  rules: ItemRules,
  lookup: Lookup<unknown>,
  keys: readonly ItemKey[],
  signal: AbortSignal | undefined,
): Promise<unknown[]> {
  if (keys.length === 0) return [];
  const rows = await lookup.lookup({ keys, signal });
  if (rows.length === keys.length && !shuffled(rules, keys, rows)) return rows;
  throw new TypeError(
    "A lookup must return one entry for each key, in the keys' order, and undefined where it has none. Its key must be the tool's.",
  );
}

/** Pages through a frozen set, asking the lookup on every page what is still there and readable. */
export function frozenReader(
  set: FrozenSet,
  rules: ItemRules,
  lookup: Lookup<unknown> | undefined,
  bytes: number,
): Read {
  const { chunks = 0, total } = set.progress;
  return async ({ after = [], limit, signal }) => {
    const entries = await readEntries(set, after, { items: limit, bytes });
    const keys = entries.map(({ key }) => key);
    const rows = lookup ? await lookUp(rules, lookup, keys, signal) : entries;
    const present = entries.filter((_, index) => rows[index] != null);
    const found = rows.filter((row) => row != null);
    // A snapshot's items were parsed when it was taken.
    const items = present.every(({ item }) => item !== undefined)
      ? present.map(({ item }) => item as Item)
      : await parseItems(rules, found);
    checkDistinct(rules, items);
    const next = entries.at(-1)?.next;
    const missing = entries.length - present.length;
    return {
      items,
      positionAfter: (index) => (present[index] as Entry).next,
      next: next && next[0] < chunks ? next : null,
      total: total === undefined ? undefined : { count: total, exact: true },
      gaps: missing > 0 ? [{ reason: "unavailable", count: missing }] : [],
    };
  };
}
