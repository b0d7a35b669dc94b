// A second pass reads everything again and hands nothing over. This check keeps what the passes are
// compared by, and answers for the second one: it confirms nothing if it has a problem of its own.
import { canonicalJson, digest } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { keyOf, type Key } from "../key.js";
import * as stored from "../stored.js";
import {
  finished,
  loss,
  type Check,
  type Evidence,
  type Report,
  type SecondPass,
  type Seen,
} from "./check.js";
import { isFixed } from "./contract.js";
import { extended, NO_SEQUENCE } from "./sequence.js";
import { describeCount, shortfall } from "./totals.js";

const Sequence = z.optional(z.readonly(z.tuple([z.number(), z.number()])));

const State = z.object({
  /** Of the items in their order. Absent where no second pass can be compared with this one. */
  items: Sequence,
  /** Of the keys that came again. */
  repeats: Sequence,
  /** The server's, of all that it read for this walk. */
  checksum: stored.text,
});
type State = z.infer<typeof State>;

/** Items without keys are costly to digest, so that is done only where a second pass is likely. */
function itemsAfter({ items }: State, { page, gained, key, counts }: Seen): State["items"] {
  if (!items || isFixed(page.coverage?.consistency)) return undefined;
  const keys = gained.map((item) => key && keyOf(item, key));
  if (!keys.includes(undefined)) return extended(items, keys as Key[]);
  const likely = [page.byOffset, page.numbering, page.cap, page.total, counts.fruitful > 1].some(
    Boolean,
  );
  const names = likely && keys.map((each, at) => each ?? canonicalJson(gained[at]));
  return names ? extended(items, names) : undefined;
}

/** It holds half of its total or less, and nothing new. */
function farShort(second: SecondPass): Report | undefined {
  const { distinct } = second.counts;
  if (distinct < 2 || shortfall(second) < distinct || second.unseen) return undefined;
  return loss("count_mismatch", describeCount(second));
}

export const secondPass: Check<State> = {
  name: "secondPass",
  stored: State,
  start: { items: NO_SEQUENCE },
  compares: true,

  see(state, seen) {
    const { page, dropped, key, idle } = seen;
    if (idle) return state;
    const again = dropped.map((item) => (key && keyOf(item, key)) ?? "");
    return {
      items: itemsAfter(state, seen),
      repeats: again.length > 0 ? extended(state.repeats ?? NO_SEQUENCE, again) : state.repeats,
      checksum: page.coverage?.checksum && digest(page.coverage.checksum),
    };
  },

  judge(_, walk) {
    const { second, confirm } = walk;
    // A loss in a pass that nobody asked for only leaves the doubt that it was to settle.
    const asked = confirm && shortfall(walk) === 0;
    const whole = finished(walk);
    const problem = (asked && whole ? farShort(whole) : undefined) ?? second?.problem;
    if (!problem || !(whole || asked)) return undefined;
    const why = `the second pass could not confirm them: ${problem.why}`;
    return { ...problem, why, challenge: undefined, ofSecondPass: true };
  },
};

export const canCompare = (walk: Evidence): boolean => walk.stateOf(secondPass).items !== undefined;

/**
 * An item is skipped where one that was read leaves its place. The next pass then lacks that one, or has
 * it elsewhere. So the same `items` must come in the same order, and for `all` the same repeats too.
 */
export function isSameOrder(first: Evidence, second: Evidence, what: "items" | "all"): boolean {
  const [one, other] = [first.stateOf(secondPass), second.stateOf(secondPass)];
  const sameItems = canCompare(first) && one.items?.join() === other.items?.join();
  if (!sameItems || first.counts.distinct !== second.counts.distinct) return false;
  const sameRepeats =
    first.counts.received === second.counts.received &&
    one.repeats?.join() === other.repeats?.join();
  return what === "items" || (sameRepeats && one.checksum === other.checksum);
}
