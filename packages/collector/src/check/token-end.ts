// A page with no token leaves nothing to ask for after it, so the token that fetched it is sent again.
// An empty page may be a failure that the server swallowed. Any other is asked for a row shorter. That
// must bring a token, which `length === limit` does not after a filter, and the token must lead to the
// last row and no further.
import { nameIn } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Reply } from "../reply.js";
import * as stored from "../stored.js";
import {
  doubt,
  unchallenged,
  type Challenge,
  type Check,
  type Evidence,
  type Seen,
} from "./check.js";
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
  /** That token led on, as far as this item. It is new only if the last page now reaches it too. */
  beyond: stored.text,
});
type Last = z.infer<typeof Last>;

const State = z.object({
  last: z.optional(Last),
  refuted: stored.flag,
  /** The shorter page's token led to the last item, and so skipped none. */
  exact: stored.flag,
});
type State = z.infer<typeof State>;

const EMPTY_AGAIN = "empty page again";
const SHORTER = "last page shorter";
const AFTER_SHORTER = "after the shorter page";
const LAST_AGAIN = "last token again";
const ALONE = [SHORTER, AFTER_SHORTER, LAST_AGAIN];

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
  const { next, spare, more } = seen.page;
  const names = seen.sent.map((_, at) => nameIn(seen.mark(at)));
  const [hasTail, end] = [names.includes(last.tail), names.at(-1)];
  if (seen.challenge === LAST_AGAIN)
    return { refuted: next === undefined && !names.includes(last.beyond ?? "") };
  if (seen.challenge === AFTER_SHORTER)
    return hasTail && end !== last.tail ? { last: { ...last, beyond: end } } : { exact: hasTail };
  if (hasTail || names.length === 0) return {};
  if ((next ?? spare) !== undefined) return { last: { ...last, after: next ?? spare } };
  // A server that gives a token only beside its usual length has lost nothing at that length.
  return { refuted: more !== true && (last.full || names.length < last.length - 1) };
}

function challengeOf({ token, length, after, beyond }: Last, walk: Evidence): Challenge {
  const request = { token, direct: true, received: walk.counts.received - length };
  if (beyond !== undefined) return { name: LAST_AGAIN, request };
  if (after !== undefined) return { name: AFTER_SHORTER, request: { ...request, token: after } };
  if (length > 0) return { name: SHORTER, request: { ...request, pageSize: length - 1 } };
  // A token that never changes has moved on, past the page that failed.
  const reopens = (reply: Reply): boolean => reply.page.next !== token && goesOnPast(walk)(reply);
  return { name: EMPTY_AGAIN, request, reopens };
}

export const tokenEnd: Check<State> = {
  name: "tokenEnd",
  stored: State,
  start: {},
  compares: true,
  alone: ALONE,

  see(state, seen) {
    const { idle, challenge = "" } = seen;
    if (!idle) return { last: lastIn(seen) };
    if (challenge === EMPTY_AGAIN) return {};
    return state.last && ALONE.includes(challenge) ? afterAnswer(state.last, seen) : state;
  },

  refused: (state, _, challenge = "") =>
    [EMPTY_AGAIN, ...ALONE].includes(challenge) ? { refuted: challenge === LAST_AGAIN } : state,

  judge({ last, refuted }, walk) {
    if (refuted) return doubt("no_end_signal", "its list ends elsewhere at another page size");
    if (!last || !claimsEnd(walk) || totalConfirms(walk)) return undefined;
    return unchallenged(challengeOf(last, walk));
  },
};
