import type { Ledger } from "./fetcher.js";
import type { Budget, Settings } from "./options.js";
import type { Intake } from "./pass.js";

/** More than a page is expected to weigh: a stdio message ends at 10 MiB. */
const HEAVY_PAGE = 16 * 2 ** 20;

/** What a run has spent of its budget, and which requests that still allows. */
export class Spending {
  /** The items and the pages that count against the budget. */
  items = 0;
  pages = 0;

  constructor(
    private readonly budget: Settings["budget"],
    private readonly ledger: Ledger,
    private readonly clock: { readonly outOfTime: boolean },
  ) {}

  /** A page that only overlapped or made sure of the end is free. */
  charge({ sorted: { fresh }, seen: { page, idle } }: Intake<unknown>): void {
    const stepsOn = page.items.length === 0 && page.more === true;
    const free = idle || (page.numbering !== undefined && fresh.length === 0 && !stepsOn);
    this.pages += Number(!free);
    this.items += fresh.length;
  }

  /** A second pass spends only time and bytes. */
  exhaustedForEvidence(): keyof Budget | undefined {
    if (this.clock.outOfTime) return "timeMs";
    return this.ledger.bytes >= this.budget.bytes ? "bytes" : undefined;
  }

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
