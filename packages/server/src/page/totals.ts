import type { ReadRequest, Total } from "@mcp-pagination/contract";
import type { WalkState } from "@mcp-pagination/cursor";
import { missingFrom, totalsWith, type TotalsSeen } from "@mcp-pagination/lib";

/** What a walk remembers of its source's totals. It has none unless the first was exact. */
export type Totals = Pick<WalkState, "total" | "drift">;

function seenIn({ total: latest = 0, drift }: Totals): TotalsSeen {
  const [lowest, moved] = drift ?? [latest, 0];
  return { latest, lowest, moved };
}

export function totalsAfter(first: boolean, before: Totals, stated: Total | undefined): Totals {
  if (first) return { total: stated?.exact ? stated.count : undefined };
  const { total, drift } = before;
  if (total === undefined || !stated || (stated.exact && stated.count === total)) {
    return { total, drift };
  }
  const { lowest, moved } = totalsWith(seenIn(before), stated.count);
  // By "inexact" a source vouches for changes that no total shows. That excuses half the set at most.
  const excused = stated.exact ? moved : Math.max(moved, Math.ceil(lowest / 2));
  return { total: stated.count, drift: [lowest, excused] };
}

/** How far a walk ended below its lowest total, where changes to the set cannot explain it. */
export function shortfall(totals: Totals, arrived: number): number {
  return missingFrom(seenIn(totals), arrived);
}

/** What a source is told of the totals that it has stated. */
export function countedOf({ total, drift }: Totals, delivered: number): ReadRequest["counted"] {
  return total === undefined ? undefined : { total, delivered, ...(drift && { lowest: drift[0] }) };
}
