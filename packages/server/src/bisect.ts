/** The index of the first element that passes, in a list where all after it pass too. */
export function bisect<Element>(
  sorted: readonly Element[],
  passes: (element: Element) => boolean,
): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(sorted[middle] as Element)) high = middle;
    else low = middle + 1;
  }
  return low;
}
