import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  chance(odds: number): boolean;
  pick<const Value>(values: readonly Value[]): Value;
}

/** Each `stream` of a seed is its own sequence, so that one part's draws do not shift another's. */
export function randomOf(seed: number, stream: string): Random {
  // Neighbouring seeds would otherwise begin alike.
  const generator = xoroshiro128plus(
    createHash("md5").update(`${stream} ${seed}`).digest().readInt32BE(),
  );
  const between = (low: number, high: number): number => uniformInt(generator, low, high);
  return {
    between,
    chance: (odds) => between(0, 9999) < odds * 10_000,
    pick: (values) => values[between(0, values.length - 1)] as (typeof values)[number],
  };
}
