// A profile or a definition may count from 1 where the server counts from 0, and the walk then starts too
// late. So position 0 is asked for. A server that counts from 1 refuses it, or sends nothing that is new.
import { nameIn } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, isHeld, unchallenged, type Check, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";
import { totalConfirms } from "./totals.js";

const State = z.object({
  /** Until position 0 has been asked for: the walk's first items, its last, and the size of page 1. */
  due: z.optional(
    z.object({ head: stored.texts, tail: stored.text, size: z.optional(stored.count) }),
  ),
  refuted: stored.flag,
});
type State = z.infer<typeof State>;

const POSITION_ZERO = "position zero";

function liesBefore({ head, tail }: NonNullable<State["due"]>, seen: Seen): boolean {
  const { sent, page } = seen;
  // Some servers answer any number that is out of range with their last page.
  if (
    sent.length === 0 ||
    (nameIn(seen.mark(sent.length - 1)) === tail && page.numbering?.by === "page")
  )
    return false;
  const known = sent.findIndex((_, at) => isHeld(seen, at) || head.includes(nameIn(seen.mark(at))));
  // Page 0 is mostly new, or offset 0 holds one item before ours. Anything else may be insertions since.
  return known < 0 || (page.numbering?.by === "page" ? known > sent.length / 2 : known === 1);
}

export const positionZero: Check<State> = {
  name: "positionZero",
  stored: State,
  start: {},
  compares: true,
  alone: [POSITION_ZERO],

  see(state, seen) {
    const { page, sent, challenge, counts, gained } = seen;
    const { due } = state;
    if (due && challenge === POSITION_ZERO) return { refuted: liesBefore(due, seen) };
    const tail = gained.length > 0 ? nameIn(seen.mark(sent.length - 1)) : due?.tail;
    if (due) return { due: { ...due, tail } };
    if (page.numbering?.first !== 1 || counts.pages > 1) return state;
    const head = sent.slice(0, 5).map((_, at) => nameIn(seen.mark(at)));
    return { due: { head, tail, size: page.size } };
  },

  refused: (state, _, challenge) => (challenge === POSITION_ZERO ? {} : state),

  judge({ due, refuted }, walk) {
    if (refuted) {
      return doubt("offset_paging", "the server seems to count from 0, and the profile from 1");
    }
    // Some APIs state a total of 0 past their end.
    if (!due || !claimsEnd(walk) || (totalConfirms(walk) && walk.counts.distinct > 0))
      return undefined;
    const request = { token: 0, pageSize: due.size };
    return unchallenged({ name: POSITION_ZERO, request, madeUp: true });
  },
};
