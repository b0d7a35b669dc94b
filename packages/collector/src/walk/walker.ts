import { messageOf } from "@mcp-pagination/lib";
import type { Pages, Refusal } from "../pages.js";
import { quote } from "../quote.js";
import { unreadable } from "../read/refusal.js";
import { readCheckpoint } from "./checkpoint.js";
import type { Ledger } from "./fetcher.js";
import type { Ending } from "./judge.js";
import { Leash } from "./leash.js";
import { settingsOf, tell, type WalkEvent, type WalkOptions } from "./options.js";
import type { Outcome } from "./outcome.js";
import { Run, type RunSettings } from "./run.js";

const DONE = { done: true, value: undefined } as const;

/** Hands a run's items over, and ends it exactly once. Not a generator, which costs more an item. */
export class Walker<Item> implements AsyncIterableIterator<Item> {
  readonly outcome: Promise<Outcome>;
  /** Once it is over: the items to take in place of those handed over, if any. */
  revision: Item[] | undefined;
  readonly #run: Run<Item>;
  readonly #plan: RunSettings;
  readonly #ledger: Ledger;
  readonly #leash: Leash;
  #page: Item[] = [];
  #index = 0;
  #started = false;
  #over: Outcome | undefined;
  #filling: Promise<void> | undefined;

  constructor(source: Pages<Item>, options: WalkOptions, revisable: boolean) {
    const settings = settingsOf(revisable ? "collect" : "walk", options);
    const { resume, signal, onEvent } = options;
    const emit = (event: WalkEvent): void => {
      if (!this.#over || event.type === "end") tell(onEvent, event);
    };
    const resumed = resume === undefined ? undefined : readCheckpoint(source, resume);
    const refusal: Refusal | undefined = resumed && "ok" in resumed ? resumed : undefined;
    const from = resumed && "ok" in resumed ? undefined : resumed;
    this.#plan = { ...settings, from, revisable, emit };
    this.#run = new Run(source, this.#plan);
    this.#ledger = this.#run.ledger;
    this.#leash = new Leash(this, this.#ledger, signal);
    this.outcome = this.#leash.outcome;
    if (refusal) this.#end({ by: "failure", refusal });
    else if (signal?.aborted) this.interrupt({ by: "cancelled" });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<Item, undefined>> {
    if (this.#over) return Promise.resolve(DONE);
    if (this.#available() === 0) return this.#fill().then(() => this.next());
    this.#ledger.items++;
    return Promise.resolve({ done: false, value: this.#page[this.#index++] as Item });
  }

  return(): Promise<IteratorResult<Item, undefined>> {
    this.interrupt({ by: "cancelled" });
    return Promise.resolve(DONE);
  }

  /** Takes every item, a page at a time. */
  async drain(): Promise<Item[]> {
    const items: Item[] = [];
    while (!this.#over) {
      const count = this.#available();
      for (let taken = 0; taken < count; taken++) items.push(this.#page[this.#index++] as Item);
      this.#ledger.items += count;
      await this.#fill();
    }
    return items;
  }

  checkpoint(): string | undefined {
    return this.#over ? this.#over.checkpoint : this.#run.checkpoint(this.#index);
  }

  /** A stop that comes after the last item has cut nothing off. */
  interrupt(ending: Ending): void {
    this.#end((this.#index === this.#page.length ? this.#run.ending : undefined) ?? ending);
  }

  #available(): number {
    return Math.min(
      this.#page.length - this.#index,
      Math.floor(this.#plan.budget.items) - this.#ledger.items,
    );
  }

  #fill(): Promise<void> {
    return (this.#filling ??= this.#read()
      .catch((thrown: unknown) => {
        this.#end({ by: "failure", refusal: unreadable(quote(messageOf(thrown))) }, false);
      })
      .finally(() => (this.#filling = undefined)));
  }

  async #read(): Promise<void> {
    if (this.#index < this.#page.length) {
      this.#end({ by: "budget", limit: "items" });
      return;
    }
    if (!this.#started) {
      this.#started = true;
      this.#run.fetcher.start();
      this.#leash.startClock(this.#plan.budget.timeMs);
    }
    const page = await this.#run.fetch();
    if (this.#over) return;
    if ("by" in page) {
      this.#end(page);
      return;
    }
    this.#page = this.#run.accept(page);
    this.#index = 0;
    this.#run.report();
  }

  /** Not `resumable` where a page broke off half taken in, which leaves the place unknown. */
  #end(ending: Ending, resumable = true): void {
    if (this.#over) return;
    const outcome = this.#run.outcome(
      ending,
      this.#index < this.#page.length ? this.#index : undefined,
    );
    const { checkpoint, ...shown } = outcome;
    this.revision = this.#run.revision(ending);
    this.#over = resumable ? outcome : shown;
    this.#run.fetcher.stop();
    this.#leash.release(this.#over);
    this.#plan.emit({ type: "end", outcome: shown });
  }
}
