// No item is dropped on a guess. A key that comes again is a plain repeat where the previous page ended
// with that very item. Anywhere else the item has moved, or the key names two items, and a second pass
// tells which: only a key that is not unique comes twice again.
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { isProved, lastPosition } from "./chain.js";
import { doubt, finished, type Check, type Evidence, type Report, type Seen } from "./check.js";
import { contract, isFixedSet, isForeign } from "./contract.js";
import { positions } from "./positions.js";
import { canCompare, isSameOrder } from "./second-pass.js";
import { steadyTotal, totalConfirms, totals } from "./totals.js";

const State = z.object({ suspects: z.readonly(z.array(stored.token)), doubtful: stored.flag });
type State = z.infer<typeof State>;

const MOST_SUSPECTS = 1000;

export const NO_KEY = "without a unique key, a repeated item cannot be told from a new one";

/**
 * A server may answer a stale token with its first page. A resumed walk has forgotten those keys and
 * hands the items over again; it only notices once it meets pages of keys that it does remember.
 */
function mayHaveStartedOver({ forgetful, page, counts }: Seen, suspects: number): boolean {
  return forgetful && !page.coverage && suspects > Math.min(counts.longest, MOST_SUSPECTS / 2);
}

/** One page holds no key twice by moving, unless it was put together from several of the upstream's. */
function isTelling(walk: Evidence): boolean {
  const second = finished(walk);
  if (!second) return false;
  const live = walk.stateOf(contract).consistency === "live";
  return second.counts.pages > 1 || live || walk.stateOf(positions).byPosition === true;
}

function judgeRepeats({ suspects }: State, walk: Evidence): Report | undefined {
  if (isFixedSet(walk)) {
    return doubt("no_key", "a key came twice in a fixed set, so it may name two different items");
  }
  const { distinct, mayRepeat } = walk.counts;
  const { stated } = walk.stateOf(totals);
  if (stated?.inexact && distinct < stated.lowest) {
    return doubt("no_key", "without its repeats, it is below every total");
  }
  const filled = stated?.inexact === false && distinct >= stated.highest && !mayRepeat;
  if (suspects.length === 0 || filled || isTelling(walk)) return undefined;
  return { ...doubt("no_key", "a key came twice, and may name two items"), secondPass: true };
}

/** An item without a key that moves comes twice, and can make up for one that the total misses. */
function judgeCount(walk: Evidence): Report | undefined {
  const { keyless, mayRepeat, distinct } = walk.counts;
  const total = steadyTotal(walk);
  if (keyless === 0 || !mayRepeat || total === undefined || !isForeign(walk)) return undefined;
  const second = finished(walk);
  const counted = isProved(walk) === true && lastPosition(walk) >= total;
  if (counted || (second && isSameOrder(walk, second, "items"))) return undefined;
  const why = `without a key, its ${distinct} items may hold repeats`;
  return { ...doubt("no_key", why), secondPass: canCompare(walk) };
}

export const keys: Check<State> = {
  name: "keys",
  stored: State,
  start: { suspects: [] },
  lasting: true,
  compares: true,

  see(state, seen) {
    if (seen.suspects.length === 0 && !seen.doubtful) return state;
    const suspects = [...new Set([...state.suspects, ...seen.suspects])];
    const tooMany = suspects.length > MOST_SUSPECTS || mayHaveStartedOver(seen, suspects.length);
    return {
      suspects: suspects.slice(0, MOST_SUSPECTS),
      doubtful: state.doubtful === true || seen.doubtful || tooMany,
    };
  },

  judge(state, walk) {
    const { received, distinct, keyless } = walk.counts;
    // An item without a key that was edited before a resume is handed over twice.
    if (state.doubtful || (walk.unmatched > 0 && keyless > 0)) {
      return doubt("no_key", NO_KEY);
    }
    if (finished(walk)?.clash) return doubt("no_key", "its key names more than one item");
    const dropped = received > distinct && !totalConfirms(walk);
    return (dropped ? judgeRepeats(state, walk) : undefined) ?? judgeCount(walk);
  },
};
