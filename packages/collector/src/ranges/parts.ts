/** A stretch of the range, in steps of its scale. */
export interface Part {
  readonly low: bigint;
  readonly high: bigint;
}

export const within = (inner: Part, outer: Part): boolean =>
  inner.low >= outer.low && inner.high <= outer.high;

/** Whether its pieces can share two steps, and so cover it however the server reads a bound. */
export const isWide = ({ low, high }: Part): boolean => high - low > 2n;

/**
 * Smaller parts, about as many as wanted, or none of a single step. The two halves of a narrow part
 * cover it only if the server's bounds are inclusive enough, which the caller must then check.
 */
export function split(part: Part, wanted: number): Part[] {
  const { low, high } = part;
  if (low === high) return [];
  if (!isWide(part))
    return [
      { low, high: high - 1n },
      { low: low + 1n, high },
    ];
  const span = high - low - 1n;
  const count = Math.min(wanted, Number(span));
  const cut = (index: number): bigint => low + (span * BigInt(index)) / BigInt(count);
  return Array.from({ length: count }, (_, index) => ({
    low: cut(index),
    high: cut(index + 1) + 1n,
  }));
}
