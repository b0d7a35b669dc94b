import type { Total } from "@mcp-pagination/contract";
import type { UpstreamAnswer } from "./upstream-page.js";

/** The exact totals that an upstream has stated in one walk. */
export interface TotalsSeen {
  readonly latest: number;
  readonly lowest: number;
  /** The sum of the changes from each to the next. */
  readonly moved: number;
}

/** Some APIs count within the page's query, and so say 0 past the end. */
export function totalIn(
  { total, items }: UpstreamAnswer<unknown>,
  seen: number,
): Total | undefined {
  return total?.count === 0 && items.length === 0 && seen > 0 ? undefined : total;
}

export function totalsWith(
  totals: TotalsSeen | undefined,
  total: Total | undefined,
): TotalsSeen | undefined {
  if (!total?.exact) return totals;
  const { count } = total;
  const { latest = count, lowest = count, moved = 0 } = totals ?? {};
  return {
    latest: count,
    lowest: Math.min(lowest, count),
    moved: moved + Math.abs(count - latest),
  };
}

/** How many items are missing at the end, where the totals' movement does not explain it. */
export function shortfall(totals: TotalsSeen | undefined, seen: number): number | undefined {
  return totals && totals.lowest - seen > totals.moved ? totals.lowest - seen : undefined;
}
