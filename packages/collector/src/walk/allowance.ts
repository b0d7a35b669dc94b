import type { Ledger } from "./fetcher.js";
import type { Budget, Settings } from "./options.js";

/** More than a page is expected to weigh: a stdio message ends at 10 MiB. */
const HEAVY_PAGE = 16 * 2 ** 20;

/** Says which requests a run's budget still allows. */
export class Allowance {
  /** The items and the pages that count against the budget. */
  items = 0;
  pages = 0;

  constructor(
    private readonly budget: Settings["budget"],
    private readonly ledger: Ledger,
    private readonly clock: { readonly outOfTime: boolean },
  ) {}

  /** The budget that forbids another request, were so much more spent already. */
  exhausted(pages = 0, items = 0, bytes = 0): keyof Budget | undefined {
    const { budget } = this;
    if (this.clock.outOfTime) return "timeMs";
    if (this.items + items >= budget.items) return "items";
    if (this.pages + pages >= budget.pages) return "pages";
    return this.ledger.bytes + bytes >= budget.bytes ? "bytes" : undefined;
  }

  /** Whether a request may follow a page of so many items, which has not been weighed yet. */
  allowsAfter(items: number): boolean {
    return !this.exhausted(1, items, HEAVY_PAGE);
  }

  /** How many pages after the next one it is sure to allow, up to `most`. */
  roomAhead(most: number, longest: number): number {
    const weight = this.ledger.bytes / Math.max(1, this.ledger.pages);
    let ahead = most;
    while (ahead > 0 && this.exhausted(ahead, ahead * longest, ahead * weight)) ahead--;
    return ahead;
  }
}
