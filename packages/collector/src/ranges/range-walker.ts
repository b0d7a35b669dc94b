import { canonicalJson, digest, messageOf } from "@mcp-pagination/lib";
import type { Pages } from "../pages.js";
import { quote } from "../quote.js";
import { tell, type WalkEvent, type WalkOptions } from "../walk/options.js";
import type { Outcome, Verdict } from "../walk/outcome.js";
import { readRangeCheckpoint, writeRangeCheckpoint } from "./checkpoint.js";
import { merge, summarise, type Merged } from "./merge.js";
import type { PartWalk } from "./part-walk.js";
import { PartWalks } from "./part-walks.js";
import type { Part } from "./parts.js";
import { afterAudit, afterPart, halts, startPlan, type RangePlan, type Task } from "./plan.js";
import { Repeats } from "./repeats.js";
import type { Scale } from "./scale.js";

const DONE = { done: true, value: undefined } as const;

/** Hands over the items of a range's parts, each once, and ends with one outcome. */
export class RangeWalker<Item> implements AsyncIterableIterator<Item> {
  readonly outcome: Promise<Outcome>;
  readonly #walks: PartWalks<Item>;
  readonly #fingerprint: string;
  readonly #items = this.#read();
  #settle!: (outcome: Outcome) => void;
  #plan: RangePlan;
  #repeats = new Repeats([]);
  /** The walk of the plan's first part, or else where it is to resume. */
  #current: PartWalk<Item> | undefined;
  #inner: string | undefined;
  #counts = { items: 0, itemsBefore: 0, duplicates: 0, parts: 0 };
  #awaited: PartWalk<Item> | undefined;
  #cancelled = false;
  #resumable = true;
  #over = false;

  constructor(
    private readonly scale: Scale,
    pagesOf: (part: Part) => Pages<Item>,
    private readonly options: WalkOptions,
  ) {
    const { name, fingerprint } = pagesOf({ low: 0n, high: scale.last });
    this.#fingerprint = digest(canonicalJson([name, fingerprint]));
    this.#plan = startPlan(scale.last);
    this.#walks = new PartWalks(pagesOf, options, (event) => this.#relay(event));
    this.outcome = new Promise((resolve) => (this.#settle = resolve));
    if (options.resume !== undefined) this.#resume(options.resume);
    if (options.signal?.aborted) this.#cancel();
    else if (!this.#over) options.signal?.addEventListener("abort", this.#cancel);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<Item, undefined>> {
    return this.#over ? Promise.resolve(DONE) : this.#items.next();
  }

  return(): Promise<IteratorResult<Item, undefined>> {
    this.#cancel();
    return Promise.resolve(DONE);
  }

  checkpoint(): string | undefined {
    if (!this.#resumable) return undefined;
    return writeRangeCheckpoint({
      fingerprint: this.#fingerprint,
      plan: this.#plan,
      inner: this.#current ? this.#current.checkpoint() : this.#inner,
      items: this.#distinct,
      remembered: this.#repeats.remembered(),
      doubtful: this.#repeats.doubtful,
      profile: this.#walks.profile,
    });
  }

  get #distinct(): number {
    return this.#counts.items + this.#counts.itemsBefore;
  }

  #resume(text: string): void {
    const stored = readRangeCheckpoint(text, this.#fingerprint);
    if ("ok" in stored) {
      this.#fail(stored.code, stored.message);
      return;
    }
    this.#plan = stored.plan;
    this.#inner = stored.inner;
    this.#counts.itemsBefore = stored.items;
    this.#repeats = new Repeats(stored.remembered);
    this.#repeats.doubtful = stored.doubtful;
    this.#walks.profile = stored.profile;
  }

  async *#read(): AsyncGenerator<Item, undefined> {
    try {
      for (let task; !this.#ended() && (task = this.#plan.pending[0]);) {
        if (task.audit) this.#plan = afterAudit(this.#plan, task, this.#repeats.census(task));
        else yield* this.#readPart(task);
        if (!this.#ended()) this.#repeats.keepFor(this.#plan.pending);
      }
      if (!this.#ended()) await this.#finish();
    } catch (thrown) {
      this.#fail("unreadable", quote(messageOf(thrown)));
    }
  }

  async *#readPart(task: Task): AsyncGenerator<Item, undefined> {
    const part = (this.#current = this.#walks.open(this.#plan, task, this.#inner));
    this.#counts.parts++;
    for (let done = false; !done;) {
      if (this.#counts.items >= this.#walks.budget.items)
        this.#halt("budget", "the budget of items ran out.");
      if (this.#ended()) return;
      this.#awaited = part;
      const result = await part.next();
      this.#awaited = undefined;
      done = result.done === true;
      const fresh = !result.done && this.#repeats.isNew(part.asSent(result.value), part.key, task);
      if (!done) this.#counts[fresh ? "items" : "duplicates"]++;
      if (this.#cancelled) this.#cancel();
      if (fresh) yield result.value;
    }
    if (this.#ended()) return;
    const finding = await this.#walks.close(task, part);
    if (halts(task, finding)) {
      this.#haltIn(task, finding.outcome);
      return;
    }
    this.#plan = afterPart(this.#plan, task, finding);
    this.#current = this.#inner = undefined;
  }

  /** It can end at any `await` or `yield`. */
  #ended(): boolean {
    return this.#over;
  }

  async #finish(): Promise<void> {
    const harvest = { distinct: this.#distinct, doubtfulRepeat: this.#repeats.doubtful };
    // Rows deleted in the meantime would explain a shortfall.
    const short = harvest.distinct < (this.#plan.total ?? 0);
    const finalTotal = short
      ? await this.#walks.totalOf({ low: 0n, high: this.scale.last })
      : undefined;
    this.#end(
      merge(this.#plan, { ...harvest, finalTotal }, (part) => this.#name(part)),
      false,
    );
  }

  #name({ low, high }: Part): string {
    return `${this.scale.spell(low)}..${this.scale.spell(high)}`;
  }

  /** A part's checkpoint may already cover the item that is awaited, so that is handed over first. */
  readonly #cancel = (): void => {
    this.#cancelled = true;
    if (this.#awaited) this.#awaited.stop();
    else this.#halt("cancelled", "the walk was cancelled.");
  };

  #halt(reason: "budget" | "cancelled", why: string): void {
    this.#end({ verdict: { state: "partial", reason }, why, gaps: this.#plan.gaps }, true);
  }

  #haltIn(part: Part, { state, reason, error }: Outcome): void {
    const why = error
      ? `the part ${this.#name(part)} failed: ${error.message}`
      : "the budget ran out.";
    this.#end({ verdict: { state, reason } as Verdict, why, gaps: this.#plan.gaps }, true, error);
  }

  #fail(reason: string, message: string): void {
    this.#resumable = false;
    const merged = {
      verdict: { state: "failed", reason } as const,
      why: `it cannot go on: ${message}`,
      gaps: [],
    };
    this.#end(merged, false, { message, retryable: false });
  }

  #progress(): Pick<Outcome, "items" | "pages" | "bytes" | "duplicates" | "retries" | "total"> {
    const { spent } = this.#walks;
    const { items, duplicates } = this.#counts;
    const total = this.#plan.walked > 0 ? this.#plan.total : this.#current?.total;
    return {
      ...spent,
      items,
      duplicates: duplicates + spent.duplicates,
      ...(total !== undefined && { total }),
    };
  }

  #relay(event: WalkEvent): void {
    if (this.#over || event.type === "end") return;
    const { retries, ...progress } = this.#progress();
    tell(this.options.onEvent, event.type === "page" ? { type: "page", ...progress } : event);
  }

  #end(merged: Merged, unfinished: boolean, error?: Outcome["error"]): void {
    if (this.#over) return;
    const checkpoint = unfinished ? this.checkpoint() : undefined;
    const progress = this.#progress();
    const { itemsBefore } = this.#counts;
    const { profile, warnings } = this.#walks;
    const outcome: Outcome = {
      ...merged.verdict,
      summary: summarise(merged, { ...this.#counts, pages: progress.pages }),
      ...progress,
      ...(this.options.resume !== undefined && { itemsBefore }),
      restarts: 0,
      gaps: merged.gaps,
      ...(profile && { profile }),
      ...(warnings.size > 0 && { warnings: [...warnings] }),
      ...(error && { error }),
    };
    this.#over = true;
    this.options.signal?.removeEventListener("abort", this.#cancel);
    this.#walks.stop();
    this.#settle({ ...outcome, ...(checkpoint !== undefined && { checkpoint }) });
    tell(this.options.onEvent, { type: "end", outcome });
  }
}
