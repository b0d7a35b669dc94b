import { backgroundTimer, LONGEST_TIMER_MS } from "@mcp-pagination/lib";
import type { Ending } from "../check/check.js";
import type { Ledger } from "./fetcher.js";
import type { Outcome } from "./outcome.js";
import { bareOutcome } from "./report.js";

interface Stoppable {
  end(ending: Ending): void;
}

/**
 * Stops a walk when its signal fires or its time is up. The signal and the timer outlive a walk
 * that is left lying, so they hold only this, and this holds the walk weakly.
 */
export class StopSignal {
  readonly outcome: Promise<Outcome>;
  readonly #walk: WeakRef<Stoppable>;
  #settle!: (outcome: Outcome) => void;
  #stopTimer: (() => void) | undefined;

  constructor(
    walk: Stoppable,
    private readonly ledger: Ledger,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.#walk = new WeakRef(walk);
    this.outcome = new Promise((resolve) => (this.#settle = resolve));
    signal?.addEventListener("abort", this.#cancel);
  }

  startClock(timeMs: number): void {
    if (timeMs > LONGEST_TIMER_MS) return;
    this.#stopTimer ??= backgroundTimer(timeMs, () =>
      this.#stop({ by: "budget", limit: "timeMs" }),
    );
  }

  release(outcome: Outcome): void {
    this.#stopTimer?.();
    this.signal?.removeEventListener("abort", this.#cancel);
    this.#settle(outcome);
  }

  readonly #cancel = (): void => this.#stop({ by: "cancelled" });

  #stop(ending: Ending): void {
    const walk = this.#walk.deref();
    if (walk) walk.end(ending);
    // Someone may still wait for the outcome of a walk that nobody can iterate any more.
    else this.release(bareOutcome(ending, this.ledger));
  }
}
