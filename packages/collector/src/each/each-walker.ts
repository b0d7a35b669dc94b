import { canonicalJson, digest, messageOf, nextTurn } from "@mcp-pagination/lib";
import { quote } from "../quote.js";
import { tell, type WalkOptions } from "../walk/options.js";
import type { Outcome, Verdict } from "../walk/outcome.js";
import type { Row } from "./fill.js";
import { Ledger } from "./ledger.js";
import { RowWalks, type Plan } from "./row-walks.js";
import { verdictOf, type InputOutcome, type Stop } from "./verdict.js";

export interface EachOptions extends WalkOptions {
  /** The most rows that one run calls the tool for. The default is 10,000. */
  readonly maxCalls?: number | undefined;
  /** Told after each row how many are done. */
  readonly onRow?: ((done: number, rows: number) => void) | undefined;
}

export type EachOutcome = Outcome & {
  /** The rows whose calls failed. A resume tries them again. */
  readonly failedRows?: readonly Row[];
};

type Item = Record<string, unknown>;

const AT_ONCE = 6;
const MAX_CALLS = 10_000;
const MAX_BYTES = 2 ** 31;
/** No row is begun while so many results wait for a slow reader. */
const MOST_OWED = 1000;
/** By then it is the server or the arguments that fail, and not the rows. */
const MOST_FAILURES_IN_A_ROW = 25;

/** Walks a few rows at once, and hands their results over. */
export class EachWalker implements AsyncIterator<Item> {
  readonly outcome: Promise<EachOutcome>;
  private settle: (outcome: EachOutcome) => void = () => undefined;
  private readonly ledger: Ledger;
  private readonly walks: RowWalks;
  private readonly left = new AbortController();
  private readonly signal: AbortSignal;
  /** The rows still to begin, the next one last. */
  private readonly waiting: number[];
  private readonly running = new Set<Promise<void>>();
  private stop: Stop | undefined;
  private began: number | undefined;
  private slowestMs = 0;
  private calls = 0;
  private items = 0;
  private over = false;

  constructor(
    private readonly plan: Plan,
    private readonly input: InputOutcome | undefined,
    private readonly options: EachOptions,
  ) {
    this.outcome = new Promise((resolve) => (this.settle = resolve));
    const { name, fingerprint } = plan.pages({ ...plan.args });
    const ledger = new Ledger(digest(canonicalJson([name, fingerprint, plan.rows])));
    const refusal = options.resume === undefined ? undefined : ledger.read(options.resume);
    this.ledger = ledger;
    this.walks = new RowWalks(plan, ledger);
    // Rows that failed go last, or they could use up every run's calls.
    this.waiting = [...plan.rows.keys()]
      .filter((at) => !ledger.ended.has(at))
      .sort((a, b) => Number(ledger.hasFailed(b)) - Number(ledger.hasFailed(a)) || b - a);
    this.signal = AbortSignal.any([this.left.signal, ...(options.signal ? [options.signal] : [])]);
    if (refusal) {
      const summary = `Failed (${refusal.reason}): ${refusal.why} Start a new walk.`;
      this.end({ state: "failed", reason: refusal.reason, summary });
    } else if (this.signal.aborted) void this.cancel();
    else options.signal?.addEventListener("abort", this.onAbort);
  }

  checkpoint(): string | undefined {
    const { ledger, plan } = this;
    const done = this.over && ledger.ended.size === plan.rows.length && ledger.owing === 0;
    return done ? undefined : ledger.write();
  }

  async next(): Promise<IteratorResult<Item, undefined>> {
    const { budget } = this.options;
    while (!this.over && !this.signal.aborted) {
      if (this.items >= (budget?.items ?? Infinity)) {
        this.stop = { reason: "budget", why: "its limit on items was reached" };
        break;
      }
      this.launch();
      const value = this.ledger.hand();
      if (value) {
        this.items++;
        return { done: false, value };
      }
      if (this.running.size === 0) break;
      await Promise.race(this.running);
    }
    return await this.return();
  }

  async return(): Promise<IteratorResult<Item, undefined>> {
    await this.cancel();
    return { done: true, value: undefined };
  }

  private readonly onAbort = (): void => void this.cancel();

  private async cancel(): Promise<void> {
    this.stop ??= { reason: "cancelled", why: "it was cancelled" };
    this.left.abort();
    await Promise.all(this.running);
    const { plan, ledger, input, stop, items } = this;
    const { renamed, notes } = this.walks;
    const facts = { ...plan, ledger, input, stop, items, renamed, notes };
    if (!this.over) this.end(verdictOf(facts), true);
  }

  private get leftMs(): number {
    const now = performance.now();
    return (this.began ??= now) + (this.options.budget?.timeMs ?? Infinity) - now;
  }

  /** A call that time cuts off must be made again, so none begins that is likely to be. */
  private get isLate(): boolean {
    const { timeMs = Infinity } = this.options.budget ?? {};
    return this.leftMs <= Math.min(3 * this.slowestMs, timeMs / 4);
  }

  /** Why no further row may begin, if none may. */
  private limit(): string | undefined {
    const { budget = {}, maxCalls = MAX_CALLS } = this.options;
    const { counts, failuresInARow } = this.walks;
    if (this.isLate) return "its time ran out";
    if (this.calls >= maxCalls) return `one run calls the tool for at most ${maxCalls} rows`;
    if (counts.pages >= (budget.pages ?? Infinity)) return "its limit on pages was reached";
    if (counts.bytes >= (budget.bytes ?? MAX_BYTES)) return "its limit on bytes was reached";
    return failuresInARow >= MOST_FAILURES_IN_A_ROW ? "one call after another failed" : undefined;
  }

  private launch(): void {
    const { concurrency = AT_ONCE } = this.options;
    while (this.running.size < concurrency && this.ledger.owing < MOST_OWED) {
      const at = this.waiting.at(-1);
      if (at === undefined || this.stop) return;
      const why = this.limit();
      if (why !== undefined) {
        this.stop = { reason: "budget", why };
        return;
      }
      this.waiting.pop();
      this.calls++;
      const walking = this.walkRow(at, concurrency).finally(() => this.running.delete(walking));
      this.running.add(walking);
    }
  }

  private async walkRow(at: number, atOnce: number): Promise<void> {
    const { ledger, walks, signal, plan } = this;
    const { budget = {}, onEvent, onRow, maxCalls, concurrency, resume, ...shared } = this.options;
    let askedAt = performance.now();
    const mayGoOn = (): boolean => {
      this.slowestMs = Math.max(this.slowestMs, performance.now() - askedAt);
      askedAt = performance.now();
      return !this.isLate;
    };
    // A row's results are held until its walk ends, so the rows under way share the bytes.
    const bytes = (budget.bytes ?? MAX_BYTES) / atOnce;
    const pages = budget.pages && budget.pages - walks.counts.pages;
    const own: WalkOptions = {
      ...shared,
      // No range can be given beside the rows.
      names: { ...shared.names, range: false },
      signal,
      budget: { bytes, pages, timeMs: budget.timeMs && this.leftMs },
      onEvent: (event) => event.type === "retry" && onEvent?.(event),
    };
    try {
      await walks.walk(at, own, mayGoOn);
      const paused = !ledger.ended.has(at) && !ledger.hasFailed(at);
      if (paused) this.stop ??= { reason: "budget", why: this.limit() ?? "one row's list is long" };
      onRow?.(ledger.ended.size, plan.rows.length);
    } catch (thrown) {
      if (!ledger.ended.has(at)) {
        ledger.mark(at, {
          state: "failed",
          reason: "unreadable",
          summary: quote(messageOf(thrown)),
        });
      }
    }
    // A tool in this process answers at once, and would keep timers and signals from being heard.
    await nextTurn();
  }

  private end(verdict: Verdict & { readonly summary: string }, resumable = false): void {
    const { ledger, plan, walks, items, options } = this;
    this.over = true;
    options.signal?.removeEventListener("abort", this.onAbort);
    const checkpoint = resumable ? this.checkpoint() : undefined;
    const failedRows = plan.rows.filter((_, at) => ledger.hasFailed(at));
    const untried = this.stop?.reason === "budget" && walks.failuresInARow < MOST_FAILURES_IN_A_ROW;
    const retryable = untried || walks.error?.retryable === true;
    const outcome: EachOutcome = {
      ...verdict,
      ...walks.counts,
      items,
      gaps: walks.gaps,
      ...(ledger.handed > items && { itemsBefore: ledger.handed - items }),
      ...(walks.notes.size > 0 && { notes: [...walks.notes] }),
      ...(failedRows.length > 0 && { failedRows }),
      ...(verdict.state === "failed" && {
        error: { message: walks.error?.message ?? verdict.summary, retryable },
      }),
      ...(checkpoint !== undefined && { checkpoint }),
    };
    tell(options.onEvent, { type: "end", outcome });
    this.settle(outcome);
  }
}
