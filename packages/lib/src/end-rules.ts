/** The usual caps of search APIs, which their totals often stop at too. */
const CAPPED_TOTALS = [1000, 10_000];

/**
 * Whether a list may have stopped at a cap that nobody stated. `total` is an exact one, and `caps` are
 * those that its vendor documents.
 */
export function isRoundEnd(count: number, total?: number, caps: readonly number[] = []): boolean {
  if (caps.includes(count) && count !== total) return true;
  if (count === 0 || count % 1000 !== 0) return false;
  return total !== count || CAPPED_TOTALS.includes(count);
}

/** Whether a total that equals `count` is more than the length of one full page of `size`. */
export function isTotalTelling(count: number, longestPage: number, size = Infinity): boolean {
  return count > longestPage || longestPage < size;
}
