// Every item seen counts. If a probe, a challenge or a second pass shows one that the walk lacks, the
// walk is not complete, unless the item has plainly come or gone in the meantime.
import * as z from "zod/v4-mini";
import { keyOf, type Key } from "../key.js";
import * as stored from "../stored.js";
import { isProved } from "./chain.js";
import {
  doubt,
  finished,
  foundOnlyBy,
  type Check,
  type Evidence,
  type Report,
  type Seen,
} from "./check.js";
import { contract } from "./contract.js";
import { isSameOrder } from "./second-pass.js";
import { totalConfirms } from "./totals.js";

/** For each answer that the walk did not take: how many keys it held, and those that are still lacking. */
const State = z.readonly(z.array(z.object({ held: stored.count, lacking: z.array(stored.token) })));
type State = z.infer<typeof State>;

const MOST_KEYS = 1000;

function untakenIn({ page, sent, key, challenge, taken, forgetful }: Seen): State {
  if (!key || forgetful) return [];
  return [...(page.probed ?? []), ...(challenge && !taken ? [sent] : [])].map((items) => {
    const lacking = items.slice(0, MOST_KEYS).flatMap((item): Key | [] => keyOf(item, key) ?? []);
    return { held: lacking.length, lacking };
  });
}

function judgeProbes(probes: State, walk: Evidence): Report | undefined {
  if (probes.length === 0 || totalConfirms(walk)) return undefined;
  const lacks = doubt("no_end_signal", "another request showed items that its pages lack");
  if (probes.some(({ held, lacking }) => lacking.length > held / 2)) return lacks;
  // A few among others that did come were deleted, if a second pass lacks them too.
  const second = finished(walk);
  const gone = second && probes.every(({ lacking }) => !lacking.some(second.holds));
  return gone ? undefined : { ...lacks, secondPass: true };
}

/** Without a proof or the contract's promise, a new item cannot be told from one that was missed. */
function judgeSecondPass(walk: Evidence): Report | undefined {
  const second = finished(walk);
  if (!second || isProved(walk) || walk.stateOf(contract).speaks) return undefined;
  if (foundOnlyBy(second, walk) > 0)
    return doubt("offset_paging", "a second pass gave other items");
  const repeats = [walk, second].every(({ counts }) => counts.received > counts.distinct);
  if (!repeats || totalConfirms(walk) || isSameOrder(walk, second, "items")) return undefined;
  return doubt("offset_paging", "the order of its items keeps changing");
}

export const rowsSeen: Check<State> = {
  name: "rowsSeen",
  stored: State,
  start: [],
  // Probes come with page 1, and are not made again when that is read again.
  lasting: true,
  compares: true,

  see: (probes, seen) =>
    [...probes, ...untakenIn(seen)]
      .map(({ held, lacking }) => ({ held, lacking: lacking.filter((key) => !seen.holds(key)) }))
      .filter(({ lacking }) => lacking.length > 0),

  judge: (probes, walk) => judgeProbes(probes, walk) ?? judgeSecondPass(walk),
};
