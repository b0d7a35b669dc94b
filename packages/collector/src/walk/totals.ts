import { shortOf, totalsWith, type TotalsSeen } from "@mcp-pagination/lib";
import type { PageRead } from "../pages.js";

/** What the pages of a walk have said about the size of the whole set. */
export interface Totals extends TotalsSeen {
  readonly highest: number;
  /** A source marks a total that moved as inexact, and then checks the shortfall itself. */
  readonly inexact: boolean;
}

export function totalsAfter(before: Totals | undefined, page: PageRead): Totals | undefined {
  const latest = page.total ?? page.coverage?.total?.count;
  // Some APIs count within the page's query, and so say 0 past the end.
  if (latest === undefined || (before && latest === 0 && page.items.length === 0)) return before;
  return {
    ...totalsWith(before, latest),
    highest: Math.max(before?.highest ?? latest, latest),
    inexact: before?.inexact === true || page.total === undefined,
  };
}

/** A total that came on page 1 alone may have moved unseen, as far as a later pass shows. */
export function widened(first: Totals, later: Totals): Totals {
  const lowest = Math.min(first.lowest, later.lowest);
  const highest = Math.max(first.highest, later.highest);
  return { ...first, lowest, highest, moved: Math.max(first.moved, highest - lowest) };
}

export const exactTotal = (totals: Totals | undefined): number | undefined =>
  totals?.inexact === false ? totals.latest : undefined;

export const steadyTotal = (totals: Totals | undefined): number | undefined =>
  totals?.moved === 0 ? exactTotal(totals) : undefined;

export const shortOfExact = (totals: Totals | undefined, count: number): number =>
  totals?.inexact === false ? shortOf(totals, count) : 0;
