import type { ItemKey, Lookup, ReadAllRequest, WholeSet } from "@mcp-pagination/contract";
import { chunks } from "./chunks.js";
import { duplicateKey, KeysetError } from "./error.js";
import { identity } from "./position.js";
import type { Reader } from "./reader.js";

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

export async function freeze<Row>(
  reader: Reader<Row>,
  { limit, withItems, signal }: ReadAllRequest,
): Promise<WholeSet<Row>> {
  const found = await reader.first({ limit: limit + 1, withItems, signal });
  const keys = found.keys.slice(0, limit);
  if (!distinct(keys)) throw duplicateKey(reader.key);
  const items = withItems ? found.items.slice(0, limit) : undefined;
  return { keys, items, more: found.keys.length > limit };
}

/** Finds a frozen set's rows again. */
export async function lookUp<Row>(
  reader: Reader<Row>,
  { keys, signal }: Parameters<Lookup<Row>["lookup"]>[0],
): Promise<(Row | undefined)[]> {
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
}
