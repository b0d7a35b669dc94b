// An offset must count items. One request at offset 1 shows three ways in which it may not, and that a
// second pass would only repeat: it counts pages, it is applied inside the limit, or it is ignored. A page number
// may be ignored too.
import { nameIn } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { isForStart } from "../reply.js";
import * as stored from "../stored.js";
import { isProved } from "./chain.js";
import { doubt, unchallenged, type Check, type Evidence, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";
import { SMALLEST_CLAMP } from "./lone-page.js";
import { totalConfirms } from "./totals.js";

const State = z.object({
  /** The token of offset 0, and the first two items there. */
  first: z.optional(z.number()),
  head: stored.texts,
  byPage: stored.flag,
  /** A later position was answered with those items. */
  again: stored.flag,
  asked: stored.texts,
  refuted: stored.flag,
});
type State = z.infer<typeof State>;

const INSIDE_LIMIT = "offset inside the limit";
const COUNTS_PAGES = "offset in pages";
const IGNORED = "offset ignored";
const CHALLENGES: readonly string[] = [INSIDE_LIMIT, COUNTS_PAGES, IGNORED];

const startsWithHead = ({ head }: State, seen: Seen): boolean =>
  head.length === 2 && head.every((name, index) => name === nameIn(seen.mark(index)));

/** The list is one page, of a length to which a server may clamp it. */
function mayBeClamped(walk: Evidence): boolean {
  const { distinct, longest, size = Infinity } = walk.counts;
  return distinct === longest && longest >= SMALLEST_CLAMP && longest <= size;
}

function dueOf({ head, again, byPage }: State, walk: Evidence): string[] {
  if (again && mayBeClamped(walk) && !totalConfirms(walk)) return [IGNORED];
  if (byPage) return [];
  const { received, size = 0 } = walk.counts;
  // A server that fetches `limit` items and then skips `offset` of them ends just at the size.
  const atSize = size > 1 && received === size;
  // Overlap would have shown it, and so would a total.
  const unshown = walk.isSecond && head.length === 2 && !isProved(walk) && !totalConfirms(walk);
  return [...(atSize ? [INSIDE_LIMIT] : []), ...(unshown ? [COUNTS_PAGES] : [])];
}

function refutes(state: State, seen: Seen): boolean {
  // Where the size is ignored too, page 2 lies past the end.
  const isInside = !state.byPage || seen.sent.length === 2;
  if (seen.challenge === IGNORED) return isInside && startsWithHead(state, seen);
  const first = seen.mark(0);
  if (seen.challenge === INSIDE_LIMIT) return first === undefined && !seen.page.more;
  return seen.challenge === COUNTS_PAGES && !state.head.includes(nameIn(first));
}

const withAsked = (state: State, challenge: string | undefined): State =>
  challenge !== undefined && CHALLENGES.includes(challenge)
    ? { ...state, asked: [...state.asked, challenge] }
    : state;

export const offsets: Check<State> = {
  name: "offsets",
  stored: State,
  start: { head: [], asked: [] },

  see(before, seen) {
    const { numbering } = seen.page;
    const again = !isForStart(seen) && startsWithHead(before, seen);
    const state = again ? { ...before, again } : before;
    if (seen.idle) {
      const refuted = state.refuted === true || refutes(state, seen);
      return { ...withAsked(state, seen.challenge), refuted };
    }
    if (!numbering || seen.counts.pages > 1) return state;
    const head = [0, 1].flatMap((index) => seen.mark(index) ?? []).map(nameIn);
    return { ...state, first: numbering.first, head, byPage: numbering.by === "page" };
  },

  refused: (state, _, challenge) => withAsked(state, challenge),

  judge(state, walk) {
    const { first, asked, refuted, byPage } = state;
    if (refuted && byPage) return doubt("offset_paging", "its page number seems to be ignored");
    if (refuted) return doubt("offset_paging", "its offset does not seem to count items");
    if (first === undefined || !claimsEnd(walk)) return undefined;
    const name = dueOf(state, walk).find((each) => !asked.includes(each));
    const pageSize = name === INSIDE_LIMIT ? 1 : byPage ? 2 : undefined;
    const request = { token: first + 1, pageSize, received: pageSize ?? 1 };
    return name === undefined ? undefined : unchallenged({ name, request });
  },
};
