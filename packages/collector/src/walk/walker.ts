import { messageOf } from "@mcp-pagination/lib";
import type { Ending } from "../check/check.js";
import type { Refusal } from "../pages.js";
import { quote } from "../quote.js";
import { unreadable } from "../read/refusal.js";
import type { Ledger } from "./fetcher.js";
import { tell, type Settings, type WalkEvent, type WalkOptions } from "./options.js";
import type { Outcome } from "./outcome.js";
import { StopSignal } from "./stop-signal.js";

/** Where a walker gets its items: one list, or the parts of a range. */
export interface Supply<Item> {
  readonly ledger: Ledger;
  /** Why it cannot start, such as a wrong checkpoint. */
  readonly refusal: Refusal | undefined;
  /** Whether an item is at hand, which `take` then gives. */
  ready(): boolean;
  take(): Item;
  /** Makes at most one request. It gives an ending once there is nothing more to read. */
  advance(): Promise<Ending | undefined>;
  /** Resumes after the items taken so far. */
  checkpoint(): string | undefined;
  close(ending: Ending): Outcome;
}

export type Emit = (event: WalkEvent) => void;

const DONE = { done: true, value: undefined } as const;

/** The one loop. It hands items over, and ends exactly once. Not a generator, which costs more an item. */
export class Walker<
  Item,
  From extends Supply<Item> = Supply<Item>,
> implements AsyncIterableIterator<Item> {
  readonly outcome: Promise<Outcome>;
  readonly supply: From;
  readonly #stopSignal: StopSignal;
  readonly #emit: Emit;
  #over: Outcome | undefined;
  #filling: Promise<void> | undefined;

  constructor(
    private readonly budget: Settings["budget"],
    { signal, onEvent }: WalkOptions,
    open: (emit: Emit) => From,
  ) {
    this.#emit = (event) => {
      if (!this.#over || event.type === "end") tell(onEvent, event);
    };
    this.supply = open(this.#emit);
    const { ledger, refusal } = this.supply;
    this.#stopSignal = new StopSignal(this, ledger, signal);
    this.outcome = this.#stopSignal.outcome;
    if (refusal) this.end({ by: "failure", refusal });
    else if (signal?.aborted) this.end({ by: "cancelled" });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<Item, undefined>> {
    if (this.#canTake()) return Promise.resolve({ done: false, value: this.supply.take() });
    return this.#over ? Promise.resolve(DONE) : this.#fill().then(() => this.next());
  }

  return(): Promise<IteratorResult<Item, undefined>> {
    this.end({ by: "cancelled" });
    return Promise.resolve(DONE);
  }

  /** Takes every item. */
  async drain(): Promise<Item[]> {
    const items: Item[] = [];
    while (!this.#over) {
      while (this.#canTake()) items.push(this.supply.take());
      await this.#fill();
    }
    return items;
  }

  checkpoint(): string | undefined {
    return this.#over ? this.#over.checkpoint : this.supply.checkpoint();
  }

  /** Not `resumable` where a page broke off half taken in, which leaves the place unknown. */
  end(ending: Ending, resumable = true): void {
    if (this.#over) return;
    const outcome = this.supply.close(ending);
    const { checkpoint, ...shown } = outcome;
    this.#over = resumable ? outcome : shown;
    this.#stopSignal.release(this.#over);
    this.#emit({ type: "end", outcome: shown });
  }

  #canTake(): boolean {
    return !this.#over && this.supply.ledger.items + 1 <= this.budget.items && this.supply.ready();
  }

  #fill(): Promise<void> {
    return (this.#filling ??= this.#read()
      .catch((thrown: unknown) => {
        this.end({ by: "failure", refusal: unreadable(quote(messageOf(thrown))) }, false);
      })
      .finally(() => (this.#filling = undefined)));
  }

  async #read(): Promise<void> {
    this.#stopSignal.startClock(this.budget.timeMs);
    while (!this.#over && !this.#canTake()) {
      const ending: Ending | undefined = this.supply.ready()
        ? { by: "budget", limit: "items" }
        : await this.supply.advance();
      if (ending) this.end(ending);
    }
  }
}
