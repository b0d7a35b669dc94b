// A page with no token leaves nothing to ask for after it, so the token that fetched it is sent again.
// An empty page may be a failure that the server swallowed. Any other is asked for a row shorter, which
// must bring a token: `length === limit` gives none after a filter. A full page may have lost its token
// to a count that is one off, so there the shorter page's token is followed.
import { nameIn } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Reply } from "../reply.js";
import * as stored from "../stored.js";
import { doubt, unchallenged, type Check, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";
import { goesOnPast } from "./next-page.js";
import { totalConfirms } from "./totals.js";

/** The last page: what fetched it, its length and its last item. */
const Last = z.object({
  token: stored.token,
  length: stored.count,
  tail: z.string(),
  full: z.boolean(),
  /** The shorter page's token. */
  after: z.optional(stored.token),
});
type Last = z.infer<typeof Last>;

const State = z.object({ last: z.optional(Last), refuted: stored.flag });
type State = z.infer<typeof State>;

const EMPTY_AGAIN = "empty page again";
const SHORTER = "last page shorter";
const AFTER_SHORTER = "after the shorter page";

function lastIn(seen: Seen): Last | undefined {
  const { token, backward } = seen.request;
  const { next, spare, numbering, byOffset, capped, takesSize } = seen.page;
  const { length } = seen.sent;
  if (token === undefined || (next ?? spare) !== undefined || numbering || backward || capped)
    return;
  // Where tokens are positions, a second pass reads the empty page again.
  if (length === 0 ? byOffset : length === 1 || !takesSize) return;
  const full = length >= seen.counts.longest;
  return { token, length, tail: nameIn(seen.mark(length - 1)), full };
}

function afterAnswer(last: Last, seen: Seen): State {
  const { next = seen.page.spare, more } = seen.page;
  const names = seen.sent.map((_, at) => nameIn(seen.mark(at)));
  const hasTail = names.includes(last.tail);
  if (seen.challenge === AFTER_SHORTER) return { refuted: hasTail && names.at(-1) !== last.tail };
  if (hasTail || names.length === 0) return {};
  if (next !== undefined) return last.full ? { last: { ...last, after: next } } : {};
  // A server that gives a token only beside its usual length has lost nothing at that length.
  return { refuted: more !== true && (last.full || names.length < last.length - 1) };
}

export const tokenEnd: Check<State> = {
  name: "tokenEnd",
  stored: State,
  start: {},
  compares: true,
  alone: [SHORTER, AFTER_SHORTER],

  see(state, seen) {
    const { idle, challenge } = seen;
    if (!idle) return { last: lastIn(seen) };
    if (challenge === EMPTY_AGAIN) return {};
    const isOwn = challenge === SHORTER || challenge === AFTER_SHORTER;
    return state.last && isOwn ? afterAnswer(state.last, seen) : state;
  },

  refused: (state, _, challenge = "") =>
    [EMPTY_AGAIN, SHORTER, AFTER_SHORTER].includes(challenge) ? {} : state,

  judge({ last, refuted }, walk) {
    if (refuted) return doubt("no_end_signal", "its list ends elsewhere at another page size");
    if (!last || !claimsEnd(walk) || totalConfirms(walk)) return undefined;
    const { token, length, after } = last;
    const request = { token, direct: true, received: walk.counts.received - length };
    if (after !== undefined)
      return unchallenged({ name: AFTER_SHORTER, request: { ...request, token: after } });
    if (length > 0)
      return unchallenged({ name: SHORTER, request: { ...request, pageSize: length - 1 } });
    // A token that never changes has moved on, past the page that failed.
    const reopens = (reply: Reply): boolean => reply.page.next !== token && goesOnPast(walk)(reply);
    return unchallenged({ name: EMPTY_AGAIN, request, reopens });
  },
};
