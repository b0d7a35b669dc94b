import { PaginationError } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/cursor";
import { ownerOf } from "../caller.js";
import { allowance } from "../quotas.js";
import type { Runtime } from "../runtime.js";
import type { Progress } from "../tool/advance.js";
import type { Definition } from "../tool/definition.js";
import { checkDistinct, parseItems } from "../tool/items.js";
import type { Walk } from "../tool/open-walk.js";
import { toChunks, type Chunk } from "./chunks.js";

export interface FrozenSet {
  /** The walk's progress, with the set's size. */
  readonly progress: Progress;
  record(index: number): Promise<Uint8Array | undefined>;
  readonly retain?: () => Promise<void>;
}

const PUTS_AT_ONCE = 32;

/** The owner is part of the key, so no other caller's token can reach the set. */
function recordKey({ progress, context }: Walk, index: number): string {
  const owner = digest(ownerOf(context.caller));
  return `frozen:1:${owner}:${progress.walk}:${progress.expiresAt}:${index}`;
}

async function readWhole(tool: Definition, walk: Walk): Promise<Chunk & { more: boolean }> {
  const { source, consistency, context } = walk;
  if (!source.readAll) {
    throw new TypeError(
      `The source of ${tool.name} cannot be frozen, because it has no readAll. Use consistency: "live".`,
    );
  }
  const withItems = consistency === "snapshot";
  const limit = tool.limits.frozen.items;
  const { keys, items, more } = await source.readAll({ limit, withItems, signal: context.signal });
  if (typeof more !== "boolean" || (withItems && items?.length !== keys.length)) {
    throw new TypeError("readAll must return keys, more and, where asked, one item for each key.");
  }
  const parsed = withItems && items ? await parseItems(tool, items.slice(0, limit)) : undefined;
  if (parsed) checkDistinct(tool, parsed);
  return { keys: keys.slice(0, limit), items: parsed, more: more || keys.length > limit };
}

/** Takes the set for page 1. It is stored only if a second page will need it. */
export async function freeze(runtime: Runtime, tool: Definition, walk: Walk): Promise<FrozenSet> {
  const { progress, context } = walk;
  const quota = allowance(runtime, "frozenBytes", context.caller, progress);
  const whole = await readWhole(tool, walk);
  // A set above the quota could never be admitted, however long the caller waited.
  const maxBytes = Math.min(tool.limits.frozen.bytes, quota.ceiling);
  const { records, count, bytes } = toChunks(whole, maxBytes);
  const capped = whole.more || count < whole.keys.length;
  const gap = { reason: "walk_limit", detail: `Only the first ${count} items could be frozen.` };

  async function retain(): Promise<void> {
    const store = runtime.store("frozen sets");
    const options = {
      owner: ownerOf(context.caller),
      ttlMs: Math.max(1, progress.expiresAt - Date.now()),
    };
    await quota.take(bytes);
    try {
      for (let at = 0; at < records.length; at += PUTS_AT_ONCE) {
        const run = records.slice(at, at + PUTS_AT_ONCE);
        await Promise.all(
          run.map((record, i) => store.put(recordKey(walk, at + i), record, options)),
        );
      }
    } catch (error) {
      await quota.release();
      throw error;
    }
    // A bounded store makes room by dropping this owner's oldest records, which may be these.
    if (!(await store.get(recordKey(walk, 0)))) {
      await quota.release();
      throw new PaginationError(
        "source_failed",
        `The store cannot hold a frozen set of ${bytes} bytes. Lower limits.frozen, or enlarge it.`,
      );
    }
  }

  return {
    progress: {
      ...progress,
      chunks: records.length,
      ...(capped ? { gaps: [gap] } : { total: count }),
    },
    record: (index) => Promise.resolve(records[index]),
    retain,
  };
}

export function storedSet(runtime: Runtime, walk: Walk): FrozenSet {
  const store = runtime.store("frozen sets");
  return { progress: walk.progress, record: (index) => store.get(recordKey(walk, index)) };
}
