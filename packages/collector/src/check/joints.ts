// A token may step past rows: those trimmed from its page, or the one that it names. Unless the pages
// rule that out, one of them is asked for a row shorter. The page after it then spans the joint.
import { nameIn } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, isHeld, unchallenged, type Check, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";
import {
  countsTooHigh,
  Edge,
  edgeOf,
  HINT,
  namesAbsentKey,
  NOTHING,
  TRACE,
} from "./joint-traces.js";
import { totalConfirms } from "./totals.js";

/** A page that gave a token: what fetched it, its length and its last item. */
const Page = z.object({
  token: z.optional(stored.token),
  length: stored.count,
  tail: z.string(),
  takesSize: stored.flag,
});
const Joint = z.extend(Page, { following: z.string() });
type Joint = z.infer<typeof Joint>;

const State = z.object({
  /** The latest page, until another follows it. */
  open: z.optional(
    z.object({ page: Page, next: stored.token, edge: Edge, read: stored.count, cut: stored.flag }),
  ),
  joints: stored.count,
  /** What every joint has shown of a key that never came, and of a count that is too high. */
  absentKey: stored.count,
  tooHigh: stored.count,
  /** The first joint, that after the shortest page marked as cut, and the longest page not so marked. */
  first: z.optional(Joint),
  cut: z.optional(Joint),
  uncut: stored.count,
  /** The shorter page's token, and what the challenge showed. */
  across: z.optional(stored.token),
  found: z.optional(z.enum(["closed", "skipped", "nothing"])),
});
type State = z.infer<typeof State>;

const SHORTER_PAGE = "shorter page";
const ACROSS_JOINT = "across the joint";

function withJoint(state: State, seen: Seen): State {
  const { open, cut, absentKey } = state;
  if (!open) return state;
  const { page, next, edge, read } = open;
  const joints = state.joints + 1;
  const joint = { ...page, following: nameIn(seen.mark(0)) };
  return {
    ...state,
    joints,
    absentKey: absentKey && Math.min(absentKey, namesAbsentKey(next, edge, seen)),
    tooHigh: state.tooHigh && countsTooHigh(next, read, joints),
    first: state.first ?? joint,
    cut: open.cut && page.length < (cut?.length ?? Infinity) ? joint : cut,
    uncut: open.cut ? state.uncut : Math.max(state.uncut, page.length),
  };
}

function openAfter({ absentKey }: State, seen: Seen): State["open"] {
  const { request, page, sent, counts } = seen;
  const { next = page.spare, size, takesSize, markedCut } = page;
  if (next === undefined || request.backward) return undefined;
  const { length } = sent;
  return {
    page: { token: request.token, length, tail: nameIn(seen.mark(length - 1)), takesSize },
    next,
    edge: absentKey ? edgeOf(seen) : {},
    read: counts.received,
    cut: markedCut === true && length < (size ?? Infinity),
  };
}

function foundAcross({ tail, following }: Joint, seen: Seen): State["found"] {
  const names = seen.sent.map((_, at) => nameIn(seen.mark(at)));
  const [from, to] = [names.indexOf(tail), names.indexOf(following)];
  if (from < 0 && to < 0) return "nothing";
  const beside = from < 0 ? to - 1 : from + 1;
  if (from >= 0 && beside === to) return "closed";
  return beside in names && !isHeld(seen, beside) ? "skipped" : "nothing";
}

const suspectOf = ({ cut, first }: State): Joint | undefined => cut ?? first;

function suspicionOf({ joints, absentKey, tooHigh, cut, uncut }: State): number {
  // Where only the last page lacks it, `truncated` may just say that more follows.
  const trimmed = cut ? (cut.length < uncut ? TRACE : HINT) : NOTHING;
  return joints === 0 ? NOTHING : Math.max(absentKey, tooHigh, trimmed);
}

export const joints: Check<State> = {
  name: "joints",
  stored: State,
  start: { joints: 0, absentKey: TRACE, tooHigh: TRACE, uncut: 0 },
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
    // A first page that is asked for again follows nothing.
    const joined = seen.request.token === undefined ? state : withJoint(state, seen);
    return { ...joined, open: openAfter(joined, seen) };
  },

  refused: (state, _, challenge) =>
    challenge === SHORTER_PAGE || challenge === ACROSS_JOINT
      ? { ...state, found: "nothing" }
      : state,

  judge(state, walk) {
    const { found, across } = state;
    const [suspect, suspicion] = [suspectOf(state), suspicionOf(state)];
    if (!suspect || !suspicion || !claimsEnd(walk) || totalConfirms(walk)) return undefined;
    const { token, length, takesSize } = suspect;
    if (!found && takesSize && length > 1) {
      const [name, ask] =
        across === undefined
          ? [SHORTER_PAGE, { token, pageSize: length - 1 }]
          : [ACROSS_JOINT, { token: across }];
      return unchallenged({ name, request: { ...ask, direct: true, received: 0 } });
    }
    return found === "skipped" || (suspicion === TRACE && found !== "closed")
      ? doubt("offset_paging", "its token seems to step past items between two pages")
      : undefined;
  },
};
