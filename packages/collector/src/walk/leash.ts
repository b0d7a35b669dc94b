import { backgroundTimer, LONGEST_TIMER_MS } from "@mcp-pagination/lib";
import type { Ledger } from "./fetcher.js";
import { judge, type Ending } from "./judge.js";
import type { Outcome } from "./outcome.js";
import { START } from "./progress.js";
import { outcomeOf } from "./report.js";

interface Interruptible {
  interrupt(ending: Ending): void;
}

/**
 * Stops a walk when its signal fires or its time is up. The signal and the timer outlive a walk
 * that is left lying, so they hold only this, and this holds the walk weakly.
 */
export class Leash {
  readonly outcome: Promise<Outcome>;
  readonly #walk: WeakRef<Interruptible>;
  #settle!: (outcome: Outcome) => void;
  #stopTimer: (() => void) | undefined;
  readonly #ledger: Ledger;
  readonly #signal: AbortSignal | undefined;

  constructor(walk: Interruptible, ledger: Ledger, signal: AbortSignal | undefined) {
    this.#ledger = ledger;
    this.#signal = signal;
    this.#walk = new WeakRef(walk);
    this.outcome = new Promise((resolve) => (this.#settle = resolve));
    signal?.addEventListener("abort", this.#cancel);
  }

  startClock(timeMs: number): void {
    if (timeMs > LONGEST_TIMER_MS) return;
    this.#stopTimer = backgroundTimer(timeMs, () => this.#pull({ by: "budget", limit: "timeMs" }));
  }

  release(outcome: Outcome): void {
    this.#stopTimer?.();
    this.#signal?.removeEventListener("abort", this.#cancel);
    this.#settle(outcome);
  }

  readonly #cancel = (): void => this.#pull({ by: "cancelled" });

  #pull(ending: Ending): void {
    const walk = this.#walk.deref();
    if (walk) {
      walk.interrupt(ending);
      return;
    }
    // Someone may still wait for the outcome of a walk that nobody can iterate any more.
    const judgement = judge({ ending, progress: START });
    this.release(outcomeOf(judgement, ending, START, { ledger: this.#ledger }));
  }
}
