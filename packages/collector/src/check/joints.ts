// A token may step past rows: those trimmed from its page, or the one that it names. Unless a total rules
// that out, the most suspect page is asked for a row shorter. The page after it then spans the joint.
import { nameIn } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { USUAL_SIZE } from "../usual-size.js";
import { doubt, isHeld, unchallenged, type Challenge, type Check, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";
import { Edge, edgeOf, keyAsToken, leadsBack, tracesOf } from "./joint-traces.js";
import { tokenEnd } from "./token-end.js";
import { totalConfirms } from "./totals.js";

/** A page that gave a token, and the first item after it. */
const Joint = z.object({
  /** What fetched the page, its length and its last item. */
  token: z.optional(stored.token),
  length: stored.count,
  tail: z.string(),
  takesSize: stored.flag,
  /** It held less than was asked for, and may have been trimmed in silence. */
  short: stored.flag,
  /** It may be short, and says `truncated`. */
  cut: stored.flag,
  following: stored.text,
  /** Its token looks like the key of a row that never came, or led back. */
  astray: stored.flag,
  /** Where no size can be set: a token of our own that may span the joint. */
  own: z.optional(stored.token),
});
type Joint = z.infer<typeof Joint>;

const State = z.object({
  /** The latest page, until another follows it. It `led` on if no flag called it the last. */
  open: z.optional(z.object({ page: Joint, edge: Edge, read: stored.count, led: stored.flag })),
  joints: stored.count,
  /** Each token has counted one row more than came. Offsets from 1 do so only at the first joint. */
  runsAhead: stored.flag,
  suspect: z.optional(Joint),
  /** The longest page that is not marked as cut. */
  uncut: stored.count,
  /** The shorter page's token, and what the challenge showed. */
  across: z.optional(stored.token),
  found: z.optional(z.enum(["closed", "skipped", "nothing"])),
});
type State = z.infer<typeof State>;

const SHORTER_PAGE = "shorter page";
const ACROSS_JOINT = "across the joint";

const rankOf = ({ astray, cut, length }: Joint): number =>
  astray ? 3 : cut ? 2 : Number(length > 1);

/** Of two that show the same, the shorter page is the likelier to have been trimmed. */
const isMoreSuspect = (joint: Joint, other: Joint): boolean =>
  (rankOf(joint) - rankOf(other) || other.length - joint.length) > 0;

function withJoint(state: State, seen: Seen): State {
  const { open, suspect, runsAhead = true } = state;
  const { token } = seen.request;
  // A first page that is asked for again follows nothing.
  if (!open || token === undefined) return state;
  const { page, edge, read } = open;
  const joints = state.joints + 1;
  const { plain, absentKey, counts } = tracesOf(token, edge, read, seen);
  const own = plain || page.takesSize ? undefined : keyAsToken(token, edge);
  const astray = absentKey || leadsBack(seen);
  const joint = { ...page, following: nameIn(seen.mark(0)), astray, own };
  return {
    ...state,
    joints,
    runsAhead: runsAhead && !plain && !counts.includes(read) && counts.includes(read + joints),
    suspect: !suspect || isMoreSuspect(joint, suspect) ? joint : suspect,
    uncut: page.cut ? state.uncut : Math.max(state.uncut, page.length),
  };
}

function openAfter(seen: Seen): State["open"] {
  const { request, page, sent, counts } = seen;
  const { next, spare, size, takesSize, markedCut } = page;
  if ((next ?? spare) === undefined || request.backward) return undefined;
  const { length } = sent;
  const cut = markedCut === true && length < (size ?? Infinity);
  const short = cut || length < (size ?? Math.max(USUAL_SIZE, counts.longest));
  const tail = nameIn(seen.mark(length - 1));
  return {
    page: { token: request.token, length, tail, takesSize, short, cut },
    edge: edgeOf(seen),
    read: counts.received,
    led: next !== undefined,
  };
}

/** Where the only token led to an empty page, the row that it skipped may be the list's last. */
const suspectOf = ({ suspect, open }: State): Joint | undefined =>
  suspect ?? (open?.led ? open.page : undefined);

/** Where only the last page lacks it, `truncated` may just say that more follows. */
const isTraced = ({ runsAhead, uncut }: State, { astray, cut, length }: Joint): boolean =>
  [astray, runsAhead, cut && length < uncut].includes(true);

function foundAcross({ tail, following }: Joint, seen: Seen): State["found"] {
  const names = seen.sent.map((_, at) => nameIn(seen.mark(at)));
  const meet = names.some((name, at) => name === tail && names[at + 1] === following);
  if (meet || tail === following) return "closed";
  const [from, to] = [names.indexOf(tail), names.findIndex((name) => name === following)];
  const beside = from >= 0 ? from + 1 : to >= 0 ? to - 1 : 0;
  return beside in names && !isHeld(seen, beside) ? "skipped" : "nothing";
}

function challengeOf(
  { token, length, takesSize, own }: Joint,
  across = own,
): Challenge | undefined {
  const plain = { direct: true, received: 0 };
  if (across !== undefined)
    return { name: ACROSS_JOINT, request: { ...plain, token: across }, madeUp: across === own };
  if (!takesSize || length < 2) return undefined;
  return { name: SHORTER_PAGE, request: { ...plain, token, pageSize: length - 1 } };
}

export const joints: Check<State> = {
  name: "joints",
  stored: State,
  start: { joints: 0, uncut: 0 },
  compares: true,
  alone: [SHORTER_PAGE, ACROSS_JOINT],

  see(state, seen) {
    const { page, challenge, idle, gained } = seen;
    if (challenge === SHORTER_PAGE) {
      const across = page.next ?? page.spare;
      return { ...state, across, found: across === undefined ? "nothing" : undefined };
    }
    const suspect = suspectOf(state);
    if (suspect && challenge === ACROSS_JOINT)
      return { ...state, found: foundAcross(suspect, seen) };
    if (idle || gained.length === 0 || page.numbering || page.byKey || page.coverage) return state;
    return { ...withJoint(state, seen), open: openAfter(seen) };
  },

  refused: (state, _, challenge) =>
    challenge === SHORTER_PAGE || challenge === ACROSS_JOINT
      ? { ...state, found: "nothing" }
      : state,

  judge(state, walk) {
    const { found, across } = state;
    const suspect = suspectOf(state);
    if (!suspect || !claimsEnd(walk) || totalConfirms(walk)) return undefined;
    const traced = isTraced(state, suspect);
    // The last page's challenge may have tested a token already.
    if (!traced && !suspect.short && walk.stateOf(tokenEnd).exact) return undefined;
    const challenge = found ? undefined : challengeOf(suspect, across);
    if (challenge) return unchallenged(challenge);
    return found === "skipped" || (found !== "closed" && traced)
      ? doubt("offset_paging", "its token seems to step past items between two pages")
      : undefined;
  },
};
