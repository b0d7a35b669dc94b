import type { ItemKey, Lookup } from "@mcp-pagination/contract";
import type { Definition } from "../tool/definition.js";
import type { Item } from "../tool/items.js";

const spelling = (parts: readonly unknown[]): string => parts.map(String).sort().join("\0");

/** Whether these are the rows of these keys in another order, as a bare `WHERE id IN` gives them. */
function shuffled(
  { key }: Definition,
  keys: readonly ItemKey[],
  rows: readonly unknown[],
): boolean {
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
export async function lookUp(
  tool: Definition,
  lookup: Lookup<unknown>,
  keys: readonly ItemKey[],
  signal: AbortSignal | undefined,
): Promise<unknown[]> {
  if (keys.length === 0) return [];
  const rows = await lookup.lookup({ keys, signal });
  if (rows.length === keys.length && !shuffled(tool, keys, rows)) return rows;
  throw new TypeError(
    "A lookup must return one entry for each key, in the keys' order, and undefined where it has none. Its key must be the tool's.",
  );
}
