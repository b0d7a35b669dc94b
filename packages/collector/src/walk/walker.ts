import type { Pages, Refusal } from "../pages.js";
import { quote } from "../quote.js";
import { unreadable } from "../read/refusal.js";
import { messageOf } from "../sdk/thrown.js";
import { readCheckpoint } from "./checkpoint.js";
import { LONGEST_TIMER } from "./fetcher.js";
import type { Ending } from "./judge.js";
import { settingsOf, type WalkEvent, type WalkOptions } from "./options.js";
import type { Outcome } from "./outcome.js";
import { Run, type Plan } from "./run.js";

const DONE = { done: true, value: undefined } as const;

/** Hands a run's items over, and ends it exactly once. Not a generator, which costs more an item. */
export class Walker<Item> implements AsyncIterableIterator<Item> {
  readonly outcome: Promise<Outcome>;
  /** Once it is over: the items to take in place of those handed over, if any. */
  revision: Item[] | undefined;
  private readonly run: Run<Item>;
  private readonly plan: Plan;
  private readonly signal: AbortSignal | undefined;
  private settle!: (outcome: Outcome) => void;
  private page: Item[] = [];
  private index = 0;
  private handed = 0;
  private over = false;
  private filling: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(source: Pages<Item>, options: WalkOptions, revisable: boolean) {
    const { resume, signal, confirm = false, onEvent } = options;
    const emit = (event: WalkEvent): void => {
      if (this.over && event.type !== "end") return;
      try {
        onEvent?.(event);
      } catch {
        // A listener's fault must not cost the items or the outcome.
      }
    };
    const resumed = resume === undefined ? undefined : readCheckpoint(source, resume);
    const refusal: Refusal | undefined = resumed && "ok" in resumed ? resumed : undefined;
    const from = resumed && "ok" in resumed ? undefined : resumed;
    this.plan = { ...settingsOf(options), from, confirm, revisable, emit };
    this.run = new Run(source, this.plan);
    this.outcome = new Promise((resolve) => (this.settle = resolve));
    this.signal = signal;
    signal?.addEventListener("abort", this.cancel);
    if (refusal) this.end({ by: "failure", refusal });
    else if (signal?.aborted) this.cancel();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<Item, undefined>> {
    if (this.over) return Promise.resolve(DONE);
    if (this.available() === 0) return this.fill().then(() => this.next());
    this.handed++;
    return Promise.resolve({ done: false, value: this.page[this.index++] as Item });
  }

  return(): Promise<IteratorResult<Item, undefined>> {
    this.cancel();
    return Promise.resolve(DONE);
  }

  /** Takes every item, a page at a time. */
  async drain(): Promise<Item[]> {
    const items: Item[] = [];
    while (!this.over) {
      const count = this.available();
      for (let taken = 0; taken < count; taken++) items.push(this.page[this.index++] as Item);
      this.handed += count;
      await this.fill();
    }
    return items;
  }

  private readonly cancel = (): void => this.interrupt({ by: "cancelled" });

  private available(): number {
    return Math.min(
      this.page.length - this.index,
      Math.floor(this.plan.budget.items) - this.handed,
    );
  }

  private fill(): Promise<void> {
    return (this.filling ??= this.read()
      .catch((thrown: unknown) => {
        this.end({ by: "failure", refusal: unreadable(quote(messageOf(thrown))) }, false);
      })
      .finally(() => (this.filling = undefined)));
  }

  private async read(): Promise<void> {
    if (this.index < this.page.length) {
      this.end({ by: "budget", limit: "items" });
      return;
    }
    this.timer ??= this.startClock();
    const page = await this.run.fetch();
    if (this.over) return;
    if ("by" in page) {
      this.end(page);
      return;
    }
    this.page = this.run.accept(page);
    this.index = 0;
    this.run.report();
  }

  /** Unreferenced, so that a walk which is left lying does not keep the process alive. */
  private startClock(): NodeJS.Timeout {
    const { timeMs } = this.plan.budget;
    this.run.fetcher.start();
    return setTimeout(
      () => {
        if (timeMs <= LONGEST_TIMER) this.interrupt({ by: "budget", limit: "timeMs" });
      },
      Math.min(timeMs, LONGEST_TIMER),
    ).unref();
  }

  /** A stop that comes after the last item has cut nothing off. */
  private interrupt(ending: Ending): void {
    this.end((this.index === this.page.length ? this.run.ending : undefined) ?? ending);
  }

  /** Not `resumable` where a page broke off half taken in, which leaves the place unknown. */
  private end(ending: Ending, resumable = true): void {
    if (this.over) return;
    const cutAfter = this.index < this.page.length ? this.index : undefined;
    const outcome = this.run.outcome(ending, this.handed, cutAfter);
    const { checkpoint, ...shown } = outcome;
    this.revision = this.run.revision(ending);
    this.over = true;
    clearTimeout(this.timer);
    this.signal?.removeEventListener("abort", this.cancel);
    this.run.fetcher.stop();
    this.settle(resumable ? outcome : shown);
    this.plan.emit({ type: "end", outcome: shown });
  }
}
