import { canonicalJson, digest } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import type { PageRead, Pages } from "../pages.js";
import type { Profile } from "../profiles/profile.js";
import type { WalkEvent, WalkOptions } from "../walk/options.js";
import { walk, type ResumableWalk } from "../walk/walk.js";
import type { Gate } from "./gate.js";
import type { PartResult } from "./plan.js";

/** How many items a part may hold while the parts before it are still being handed over. */
const READ_AHEAD = 2000;

export interface PartOptions extends WalkOptions {
  readonly gate: Gate;
  /** What an earlier part detected. */
  readonly profile: Profile | undefined;
  /** A first page whose total is above this ends the walk. */
  readonly cap: number;
}

/** The walk of one part of a range, which can start before its turn. */
export class PartWalk<Item> {
  /** The fields that identify an item, and what this walk has spent. */
  key: readonly string[] | undefined;
  spent = { pages: 0, bytes: 0, duplicates: 0 };
  total: number | undefined;
  readonly #walk: ResumableWalk<Item>;
  readonly #items: AsyncIterator<Item>;
  readonly #stop = new AbortController();
  readonly #unparsed = new WeakMap<object, unknown>();
  #ahead: Promise<IteratorResult<Item>>[] | undefined;
  #inTurn = false;
  #atStart: boolean;
  #oversize = false;
  #signature: string | undefined;

  constructor(pages: Pages<Item>, { gate, profile, cap, ...options }: PartOptions) {
    this.#atStart = options.resume === undefined;
    const read: Pages<Item>["read"] = async (request = {}) => {
      const asked = { ...request, profile: request.profile ?? profile };
      const reading = await gate.pass(() => pages.read(asked), request.signal);
      if (reading.ok) this.#see(reading, cap);
      return reading;
    };
    const onEvent = (event: WalkEvent): void => {
      if (event.type === "page") this.spent = event;
      if (event.type === "retry" && event.code === "rate_limited") gate.pause(event.waitMs);
      options.onEvent?.(event);
    };
    const { kind, name, fingerprint } = pages;
    this.#walk = walk(
      { kind, name, fingerprint, read },
      { ...options, onEvent, signal: this.#stop.signal },
    );
    this.#items = this.#walk[Symbol.asyncIterator]();
  }

  #see({ items, sent, key, total, next }: PageRead<Item>, cap: number): void {
    this.key = key ?? this.key;
    this.total = total ?? this.total;
    for (const [index, item] of sent ? items.entries() : []) {
      if (typeof item === "object" && item !== null) this.#unparsed.set(item, sent?.[index]);
    }
    if (!this.#atStart) return;
    this.#atStart = false;
    if (items.length === 0) return;
    const ids = (sent ?? items).map((item) => (key && keyOf(item, key)) ?? item);
    this.#signature = digest(canonicalJson([ids, total]));
    this.#oversize = next !== undefined && (total ?? 0) > cap;
    if (this.#oversize) this.stop();
  }

  /** The item as it arrived, since a schema may have dropped or changed its key. */
  asSent(item: Item): unknown {
    return this.#unparsed.get(item as object) ?? item;
  }

  async readAhead(): Promise<void> {
    const ahead = (this.#ahead = [] as Promise<IteratorResult<Item>>[]);
    while (!this.#inTurn && ahead.length < READ_AHEAD) {
      const result = this.#items.next();
      ahead.push(result);
      if ((await result).done) return;
    }
  }

  next(): Promise<IteratorResult<Item>> {
    this.#inTurn = true;
    return this.#ahead?.shift() ?? this.#items.next();
  }

  /** None where it has read ahead of what was handed over. The part is then read again. */
  checkpoint(): string | undefined {
    return this.#ahead ? undefined : this.#walk.checkpoint();
  }

  stop(): void {
    this.#stop.abort();
  }

  async finding(): Promise<PartResult> {
    const outcome = await this.#walk.outcome;
    const total = outcome.total ?? this.total;
    return { outcome, total, oversize: this.#oversize, signature: this.#signature };
  }
}
