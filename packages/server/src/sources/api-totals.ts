import type { Total } from "@mcp-pagination/contract";
import { shortOf, totalsWith, type TotalsSeen } from "@mcp-pagination/lib";
import type { ApiPlace } from "./api-place.js";
import type { UpstreamAnswer } from "./upstream-page.js";

/** Some APIs count within the page's query, and so say 0 past the end. */
export function totalIn(
  { total, items }: UpstreamAnswer<unknown>,
  seen: number,
): Total | undefined {
  return total?.count === 0 && items.length === 0 && seen > 0 ? undefined : total;
}

/** Only exact totals are evidence. */
export function totalsAfter(
  totals: TotalsSeen | undefined,
  total: Total | undefined,
): TotalsSeen | undefined {
  return total?.exact ? totalsWith(totals, total.count) : totals;
}

/** How many items are missing at the end, where the totals' movement does not explain it. */
export function shortfall(totals: TotalsSeen | undefined, seen: number): number | undefined {
  return totals && shortOf(totals, seen) > 0 ? totals.lowest - seen : undefined;
}

/**
 * Once a filtered walk has met the upstream's total, its own is known. An unstable order sends row 4
 * twice and row 9 never, and meets the total too: only the reader, who keeps every key, can see that.
 */
export function totalAfterFilter({ totals, seen, passed }: ApiPlace): Total | undefined {
  if (!totals || passed === undefined) return undefined;
  return { count: passed, exact: totals.moved === 0 && totals.latest === seen };
}
