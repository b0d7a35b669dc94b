export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Runs the entrants in turn, round after round, so that all meet the same machine. Gives median ms. */
export async function race<Name extends string>(
  entrants: Record<Name, () => Promise<unknown>>,
  { rounds, warmUp = 1 }: { rounds: number; warmUp?: number },
): Promise<Record<Name, number>> {
  const runs = (Object.keys(entrants) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { name, times } of round % 2 === 0 ? runs : runs.toReversed()) {
      const began = performance.now();
      await entrants[name]();
      if (round >= 0) times.push(performance.now() - began);
    }
  }
  const medians = runs.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
