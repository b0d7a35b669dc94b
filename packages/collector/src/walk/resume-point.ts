import type { Ending } from "./judge.js";
import type { Pass, Place } from "./pass.js";

/** After these, the same token can never work. */
const DEAD_ENDS = new Set([
  "invalid_arguments",
  "invalid_continuation",
  "expired",
  "arguments_changed",
  "access_changed",
]);

export interface Stop {
  readonly ending: Ending;
  /** Where the latest page was handed over only in part: how many items were, and all as JSON. */
  readonly cut: { readonly count: number; readonly json: string } | undefined;
  /** The next page had been asked for, and was not taken in. */
  readonly asked: boolean;
}

/** Where a stopped walk can go on without passing over an item, if anywhere. */
export function resumePoint(pass: Pass, { ending, cut, asked }: Stop): Place | undefined {
  // Every item was handed over, and only the second pass was cut short.
  if (pass.ending && !cut) return undefined;
  if (ending.by === "failure") {
    if (DEAD_ENDS.has(ending.refusal.code)) return undefined;
    if (pass.progress.pages === 0 && pass.sieve.awaited().length === 0) return undefined;
  } else if (ending.by !== "budget" && ending.by !== "cancelled") {
    return undefined;
  }
  if (!cut && !asked) return pass.place;

  // The server has served a page that we need again, and behind a constant token it has moved on.
  if (pass.progress.tokens === "constant") return undefined;
  const place = cut ? pass.placeWithin(JSON.parse(cut.json) as unknown[], cut.count) : pass.place;
  const repeated = place.progress.repeated || place.token !== undefined;
  return { ...place, progress: { ...place.progress, repeated } };
}
