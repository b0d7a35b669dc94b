import type { PageRead } from "../pages.js";

/** What the pages of a walk have said about the size of the whole set. */
export interface Totals {
  readonly lowest: number;
  readonly highest: number;
  readonly latest: number;
  /** The sum of its changes, up or down. */
  readonly moved: number;
  /** A source marks a total that moved as inexact, and then checks the shortfall itself. */
  readonly inexact: boolean;
}

export function totalsAfter(before: Totals | undefined, page: PageRead): Totals | undefined {
  const latest = page.total ?? page.coverage?.total?.count;
  const inexact = page.total === undefined;
  // Some APIs count within the page's query, and so say 0 past the end.
  if (latest === undefined || (before && latest === 0 && page.items.length === 0)) return before;
  if (!before) return { lowest: latest, highest: latest, latest, moved: 0, inexact };
  return {
    lowest: Math.min(before.lowest, latest),
    highest: Math.max(before.highest, latest),
    latest,
    moved: before.moved + Math.abs(latest - before.latest),
    inexact: before.inexact || inexact,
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

/** By how much a count falls short of the lowest total, beyond what the total's movement explains. */
export function shortOf(totals: Totals | undefined, count: number): number {
  return totals?.inexact === false ? Math.max(0, totals.lowest - totals.moved - count) : 0;
}
