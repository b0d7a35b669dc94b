import { PaginationError, type ItemKey, type Position } from "@mcp-pagination/contract";
import type { Runtime } from "../runtime.js";
import type { Definition } from "../tool/definition.js";
import { checkDistinct, parseItems, type Item } from "../tool/items.js";
import type { Size } from "../tool/limits.js";
import type { Walk } from "../tool/open-walk.js";
import type { Reader } from "../tool/reader.js";
import { parseChunk } from "./chunks.js";
import { freeze, storedSet, type FrozenSet } from "./frozen-set.js";
import { lookUp } from "./look-up.js";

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

/** Pages through a frozen set, asking the lookup on every page what is still there and readable. */
export async function frozenReader(
  runtime: Runtime,
  tool: Definition,
  walk: Walk,
  { bytes }: Size,
): Promise<Reader> {
  const set =
    walk.progress.page === 0 ? await freeze(runtime, tool, walk) : storedSet(runtime, walk);
  const { chunks = 0, total } = set.progress;
  const lookup = await tool.options.lookup?.(walk.context);

  return {
    progress: set.progress,
    retain: set.retain,
    async read({ after = [], limit, signal }) {
      const entries = await readEntries(set, after, { items: limit, bytes });
      const rows = lookup
        ? await lookUp(
            tool,
            lookup,
            entries.map(({ key }) => key),
            signal,
          )
        : entries;
      const present = entries.filter((_, index) => rows[index] != null);
      const items =
        walk.consistency === "snapshot"
          ? present.map(({ item }) => item as Item)
          : await parseItems(
              tool,
              rows.filter((row) => row != null),
            );
      checkDistinct(tool, items);
      const next = entries.at(-1)?.next;
      const missing = entries.length - present.length;
      return {
        items,
        positionAfter: (index) => (present[index] as Entry).next,
        next: next && next[0] < chunks ? next : null,
        total: total === undefined ? undefined : { count: total, exact: true },
        gaps: missing > 0 ? [{ reason: "unavailable", count: missing }] : [],
      };
    },
  };
}
