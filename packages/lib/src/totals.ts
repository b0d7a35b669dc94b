/** The totals that a list has stated in one walk. */
export interface TotalsSeen {
  readonly latest: number;
  readonly lowest: number;
  /** The sum of the changes from each to the next, up or down. */
  readonly moved: number;
}

export function totalsWith(before: TotalsSeen | undefined, count: number): TotalsSeen {
  const { latest = count, lowest = count, moved = 0 } = before ?? {};
  return {
    latest: count,
    lowest: Math.min(lowest, count),
    moved: moved + Math.abs(count - latest),
  };
}

/** By how much a count falls short of the lowest total, beyond what the total's movement explains. */
export function shortOf({ lowest, moved }: TotalsSeen, count: number): number {
  return Math.max(0, lowest - moved - count);
}

/** How many items are missing from the lowest total, or 0 where the total's movement explains it. */
export const missingFrom = (totals: TotalsSeen, count: number): number =>
  shortOf(totals, count) > 0 ? totals.lowest - count : 0;
