import { setTimeout as sleep } from "node:timers/promises";
import type { PageRead, PageRequest, Pages, Reading, Refusal } from "../pages.js";
import { quote } from "../quote.js";
import { unreadable } from "../read/refusal.js";
import { messageOf } from "../sdk/thrown.js";
import type { Budget, Settings, WalkEvent } from "./options.js";

/** A longer delay overflows, and the timer fires at once. */
export const LONGEST_TIMER = 2 ** 31 - 1;

const lost = (message: string): Refusal => ({
  ok: false,
  code: "network",
  message,
  retryable: true,
});

/** Fetches pages with retries, and keeps the account of what the run has spent. */
export class Fetcher<Item> {
  pages = 0;
  bytes = 0;
  retries = 0;
  private deadline = Infinity;
  private readonly stopped = new AbortController();

  constructor(
    private readonly source: Pages<Item>,
    private readonly settings: Settings,
    private readonly emit: (event: WalkEvent) => void,
  ) {}

  start(): void {
    this.deadline = performance.now() + this.settings.budget.timeMs;
  }

  /** Ends the call or the wait that is under way. */
  stop(): void {
    this.stopped.abort();
  }

  /** The budget that forbids another request, were `bytesToCome` counted already. */
  exhausted(bytesToCome = 0): keyof Budget | undefined {
    const { budget } = this.settings;
    if (this.pages >= budget.pages) return "pages";
    if (this.bytes + bytesToCome >= budget.bytes) return "bytes";
    return performance.now() >= this.deadline ? "timeMs" : undefined;
  }

  /** Counts a page's bytes, and gives its items as JSON. */
  weigh({ items, sent = items }: PageRead): string {
    const json = JSON.stringify(sent);
    this.bytes += Buffer.byteLength(json);
    return json;
  }

  /** Never rejects. */
  async fetch(request: PageRequest): Promise<Reading<Item>> {
    const { retries, baseMs, maxMs } = this.settings.retry;
    const { signal } = this.stopped;
    for (let attempt = 1; ; attempt++) {
      const reading = await this.attempt(request);
      if (reading.ok) return attempt > 1 ? { ...reading, repeated: true } : reading;

      const code = quote(reading.code, [request.token], 60);
      const message = quote(reading.message, [request.token]);
      const refusal = { ...reading, code, message };
      const backoff = Math.min(maxMs, baseMs * 2 ** (attempt - 1)) * (1 - Math.random() / 2);
      const waitMs = Math.ceil((reading.retryAfterMs ?? 0) + backoff);
      const inTime = waitMs < Math.min(LONGEST_TIMER, this.deadline - performance.now());
      if (!reading.retryable || attempt > retries || !inTime || signal.aborted) return refusal;

      this.emit({ type: "retry", attempt, code, message, waitMs });
      if (!(await sleep(waitMs, true, { signal }).catch(() => false))) return refusal;
      this.retries++;
    }
  }

  /** Does not wait for a call that ignores its signal. */
  private async attempt(request: PageRequest): Promise<Reading<Item>> {
    const { callTimeoutMs } = this.settings.retry;
    if (this.stopped.signal.aborted) return lost("The walk was stopped.");
    // One signal a call: the first SDK generation never removes its listener.
    const call = new AbortController();
    const abort = (): void => call.abort();
    const abandoned = new Promise<Refusal>((resolve) => {
      call.signal.addEventListener("abort", () =>
        resolve(lost(`No answer in ${callTimeoutMs} ms.`)),
      );
    });
    const timer = setTimeout(abort, Math.min(callTimeoutMs, LONGEST_TIMER));
    this.stopped.signal.addEventListener("abort", abort);
    try {
      const reading = this.source.read({ ...request, signal: call.signal });
      return await Promise.race([abandoned, reading]);
    } catch (thrown) {
      return unreadable(messageOf(thrown));
    } finally {
      clearTimeout(timer);
      this.stopped.signal.removeEventListener("abort", abort);
    }
  }
}
