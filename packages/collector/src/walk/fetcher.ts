import { LONGEST_TIMER_MS, messageOf, retryWait, sleep } from "@mcp-pagination/lib";
import type { PageRequest, Pages, Reading, Refusal } from "../pages.js";
import { quote } from "../quote.js";
import { unreadable } from "../read/refusal.js";
import type { Settings, WalkEvent } from "./options.js";

/** What a run has spent and found so far. */
export interface Ledger {
  /** Items handed over. */
  items: number;
  pages: number;
  duplicates: number;
  retries: number;
  restarts: number;
  bytes: number;
}

export const emptyLedger = (): Ledger => ({
  items: 0,
  pages: 0,
  duplicates: 0,
  retries: 0,
  restarts: 0,
  bytes: 0,
});

/** A request under way. */
export interface Flight<Item> {
  /** Never rejects. */
  readonly reading: Promise<Reading<Item>>;
  abort(): void;
}

const lost = (message: string): Refusal => ({
  ok: false,
  code: "network",
  message,
  retryable: true,
});

/** Fetches pages with retries. A rate limit that one request meets holds them all back. */
export class Fetcher<Item> {
  #deadline = Infinity;
  #pausedUntil = 0;
  #stopped = false;
  readonly #flights = new Set<AbortController>();
  readonly #source: Pages<Item>;
  readonly #settings: Settings;
  readonly #ledger: Ledger;
  readonly #emit: (event: WalkEvent) => void;

  constructor(
    source: Pages<Item>,
    settings: Settings,
    ledger: Ledger,
    emit: (event: WalkEvent) => void,
  ) {
    this.#source = source;
    this.#settings = settings;
    this.#ledger = ledger;
    this.#emit = emit;
  }

  get outOfTime(): boolean {
    return performance.now() >= this.#deadline;
  }

  /** The time budget runs from the first call. */
  start(): void {
    this.#deadline = Math.min(this.#deadline, performance.now() + this.#settings.budget.timeMs);
  }

  /** Ends the calls and the waits that are under way. */
  stop(): void {
    this.#stopped = true;
    for (const flight of this.#flights) flight.abort();
  }

  send(request: PageRequest): Flight<Item> {
    const flight = new AbortController();
    if (this.#stopped) flight.abort();
    this.#flights.add(flight);
    const reading = this.#fetch(request, flight.signal).finally(() => this.#flights.delete(flight));
    return { reading, abort: () => flight.abort() };
  }

  async #fetch(request: PageRequest, signal: AbortSignal): Promise<Reading<Item>> {
    const { retry } = this.#settings;
    for (let attempt = 1; ; attempt++) {
      while (this.#pausedUntil > performance.now() && !signal.aborted) {
        await sleep(this.#pausedUntil - performance.now(), signal);
      }
      const reading = await this.#attempt(request, signal);
      if (reading.ok) return attempt > 1 ? { ...reading, repeated: true } : reading;

      const code = quote(reading.code, [request.token], 60);
      const message = quote(reading.message, [request.token]);
      const refusal = { ...reading, code, message };
      const waitMs = retryWait(attempt, retry, reading.retryAfterMs);
      const inTime = waitMs < Math.min(LONGEST_TIMER_MS, this.#deadline - performance.now());
      if (!reading.retryable || attempt > retry.retries || !inTime || signal.aborted)
        return refusal;

      if (code === "rate_limited" || reading.retryAfterMs !== undefined) {
        this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + waitMs);
      }
      this.#emit({ type: "retry", attempt, code, message, waitMs });
      await sleep(waitMs, signal);
      if (signal.aborted as boolean) return refusal;
      this.#ledger.retries++;
    }
  }

  /** Does not wait for a call that ignores its signal. */
  async #attempt(request: PageRequest, signal: AbortSignal): Promise<Reading<Item>> {
    const { callTimeoutMs } = this.#settings.retry;
    if (signal.aborted) return lost("The walk was stopped.");
    // One signal a call: the first SDK generation never removes its listener.
    const call = new AbortController();
    const abort = (): void => call.abort();
    const abandoned = new Promise<Refusal>((resolve) => {
      call.signal.addEventListener("abort", () =>
        resolve(lost(`No answer in ${callTimeoutMs} ms.`)),
      );
    });
    const timer = setTimeout(abort, Math.min(callTimeoutMs, LONGEST_TIMER_MS));
    signal.addEventListener("abort", abort);
    try {
      const reading = this.#source.read({ ...request, signal: call.signal });
      return await Promise.race([abandoned, reading]);
    } catch (thrown) {
      return unreadable(messageOf(thrown));
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    }
  }
}
