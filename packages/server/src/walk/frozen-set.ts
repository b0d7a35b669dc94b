import { PaginationError, type ItemKey } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/cursor";
import type { Progress } from "../page/advance.js";
import { checkDistinct, parseItems, type ItemRules } from "../page/items.js";
import type { Size } from "../page/limits.js";
import { ownerOf, type Caller } from "./caller.js";
import { toChunks, type Chunk } from "./chunks.js";
import { allowance } from "./quotas.js";
import type { CoreSource } from "./read-batch.js";
import type { Runtime } from "./runtime.js";

interface Freezing {
  readonly source: CoreSource;
  readonly rules: ItemRules;
  /** Whether the values are frozen as well as the keys. */
  readonly snapshot: boolean;
  readonly limit: Size;
  readonly signal: AbortSignal | undefined;
}

export interface FrozenSet {
  /** The walk's progress, with the set's size. */
  readonly progress: Progress;
  record(index: number): Promise<Uint8Array | undefined>;
  readonly retain?: () => Promise<void>;
}

const PUTS_AT_ONCE = 32;

/** The owner is part of the key, so no other caller's token can reach the set. */
function recordKey(caller: Caller, { walk, expiresAt }: Progress, index: number): string {
  return `frozen:1:${digest(ownerOf(caller))}:${walk}:${expiresAt}:${index}`;
}

async function readWhole(freezing: Freezing): Promise<Chunk & { more: boolean }> {
  const { source, rules, snapshot, signal } = freezing;
  if (!source.readAll) {
    throw new TypeError(
      `The source of ${rules.name} cannot be frozen, because it has no readAll. Use consistency: "live".`,
    );
  }
  // A lookup is asked by the tool's key, which such a source does not know.
  const ownKey = source.keyless ? rules.key : undefined;
  const withItems = snapshot || ownKey !== undefined;
  const limit = freezing.limit.items;
  const { keys, items, more } = await source.readAll({ limit, withItems, signal });
  if (typeof more !== "boolean" || (withItems && items?.length !== keys.length)) {
    throw new TypeError("readAll must return keys, more and, where asked, one item for each key.");
  }
  const parsed = withItems && items ? await parseItems(rules, items.slice(0, limit)) : [];
  checkDistinct(rules, parsed);
  return {
    keys: ownKey
      ? parsed.map((item) => ownKey.map((field) => item[field]) as ItemKey)
      : keys.slice(0, limit),
    items: snapshot ? parsed : undefined,
    more: more || keys.length > limit,
  };
}

/** Takes the set for page 1. It is stored only if a second page will need it. */
export async function freeze(
  runtime: Runtime,
  caller: Caller,
  progress: Progress,
  freezing: Freezing,
): Promise<FrozenSet> {
  const quota = allowance(runtime, "frozenBytes", caller, progress);
  const whole = await readWhole(freezing);
  // A set above the quota could never be admitted, however long the caller waited.
  const maxBytes = Math.min(freezing.limit.bytes, quota.ceiling);
  const { records, count, bytes } = toChunks(whole, maxBytes);
  const capped = whole.more || count < whole.keys.length;
  const gap = { reason: "walk_limit", detail: `Only the first ${count} items could be frozen.` };

  async function retain(): Promise<void> {
    const store = runtime.store("frozen sets");
    const options = {
      owner: ownerOf(caller),
      ttlMs: Math.max(1, progress.expiresAt - Date.now()),
    };
    await quota.take(bytes);
    try {
      for (let at = 0; at < records.length; at += PUTS_AT_ONCE) {
        const run = records.slice(at, at + PUTS_AT_ONCE);
        await Promise.all(
          run.map((record, i) => store.put(recordKey(caller, progress, at + i), record, options)),
        );
      }
    } catch (error) {
      await quota.release();
      throw error;
    }
    // A bounded store makes room by dropping this owner's oldest records, which may be these.
    if (!(await store.get(recordKey(caller, progress, 0)))) {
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

export function storedSet(runtime: Runtime, caller: Caller, progress: Progress): FrozenSet {
  const store = runtime.store("frozen sets");
  return { progress, record: (index) => store.get(recordKey(caller, progress, index)) };
}
