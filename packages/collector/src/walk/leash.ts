import { backgroundTimer } from "@mcp-pagination/lib";
import { LONGEST_TIMER, type Ledger } from "./fetcher.js";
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
  private readonly walk: WeakRef<Interruptible>;
  private settle!: (outcome: Outcome) => void;
  private stopTimer: (() => void) | undefined;

  constructor(
    walk: Interruptible,
    private readonly ledger: Ledger,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.walk = new WeakRef(walk);
    this.outcome = new Promise((resolve) => (this.settle = resolve));
    signal?.addEventListener("abort", this.cancel);
  }

  startClock(timeMs: number): void {
    if (timeMs > LONGEST_TIMER) return;
    this.stopTimer = backgroundTimer(timeMs, () => this.pull({ by: "budget", limit: "timeMs" }));
  }

  release(outcome: Outcome): void {
    this.stopTimer?.();
    this.signal?.removeEventListener("abort", this.cancel);
    this.settle(outcome);
  }

  private readonly cancel = (): void => this.pull({ by: "cancelled" });

  private pull(ending: Ending): void {
    const walk = this.walk.deref();
    if (walk) {
      walk.interrupt(ending);
      return;
    }
    // Someone may still wait for the outcome of a walk that nobody can iterate any more.
    const judgement = judge({ ending, progress: START });
    this.release(outcomeOf(judgement, ending, START, { ledger: this.ledger }));
  }
}
