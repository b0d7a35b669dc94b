// An end is challenged by the page that would follow it: the next position, or a token that stands
// beside `hasMore: false`. If that brings a new item, the walk reads on. A refusal confirms the end only
// after a short page, or where the total agrees. One that speaks of a limit is a gap.
import { following, isPastCap, nameIn, startOf } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { keyOf } from "../key.js";
import { saysNoSuchPage, speaksOfLimit, statedLimit } from "../refusal-words.js";
import { layoutOf, windowOf, type Reply } from "../reply.js";
import * as stored from "../stored.js";
import { isProved } from "./chain.js";
import { doubt, unchallenged, type Check, type Evidence, type Report, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";
import { lossOf } from "./gaps.js";
import { totalConfirms } from "./totals.js";

export const Request = z.object({
  token: stored.token,
  pageSize: z.optional(stored.count),
  received: z.optional(stored.count),
});
type Request = z.infer<typeof Request>;

const State = z.object({
  /** What follows the latest page, and whether that has been asked for. */
  next: z.optional(Request),
  asked: stored.flag,
  /** The list's first item and the latest page's last, by which a page that comes again is known. */
  head: stored.text,
  tail: stored.text,
  /** That page held less than it could. */
  short: stored.flag,
  /** The message with which the walk's last request was refused, and whether a page had claimed the end. */
  refusal: stored.text,
  claimed: stored.flag,
});
type State = z.infer<typeof State>;

export const NEXT_PAGE = "next page";

function requestAfter(seen: Seen): Request | undefined {
  const { numbering, spare, capped, items, size } = seen.page;
  if (capped || seen.request.backward) return undefined;
  if (!numbering) return spare === undefined ? undefined : { token: spare };
  const { longest } = seen.counts;
  const layout = layoutOf(numbering, size);
  const window = following(layout, windowOf(seen, numbering), items.length, longest);
  if (isPastCap(layout, window, longest)) return undefined;
  const received = startOf(layout, window, longest);
  return { token: numbering.first + window.at, pageSize: size, received };
}

const isAt = ({ request, page }: Seen, next: Request | undefined): boolean =>
  page.numbering !== undefined && request.token === next?.token && page.size === next?.pageSize;

function isShort({ page: { items, size }, counts }: Seen): boolean {
  // A size may be clamped, so among several pages only a longer one shows what a page can hold.
  const known = counts.fruitful > 1 ? counts.longest : Infinity;
  return items.length < Math.min(size ?? counts.longest, known);
}

const nameOf = (mark: string | undefined): string | undefined => mark && nameIn(mark);

/** A server may answer a request past its end with its first page or its last, which is no news. */
export function goesOnPast(walk: Evidence): (reply: Reply) => boolean {
  const { head, tail } = walk.stateOf(nextPage);
  return (reply) => {
    const { page, sent, key } = reply;
    const again = nameOf(reply.mark(0)) === head || nameOf(reply.mark(sent.length - 1)) === tail;
    const isNew = (item: unknown): boolean => {
      const id = key && keyOf(item, key);
      return id === undefined || !walk.holds(id);
    };
    // A position past the end that holds any other item was not past the end.
    return !again && (page.numbering ? sent.length > 0 : sent.some(isNew));
  };
}

function judgeRefusal(
  message: string,
  { short, claimed }: State,
  walk: Evidence,
): Report | undefined {
  if (totalConfirms(walk)) return undefined;
  if (speaksOfLimit({ message }) && !(short && statedLimit({ message }) > walk.counts.received)) {
    return lossOf([{ reason: "source_limit", detail: message }]);
  }
  if (short && (claimed === true || saysNoSuchPage({ message }))) return undefined;
  return doubt("no_end_signal", `the page after its last was refused: ${message}`);
}

/** Whether the positions past the end need no challenge. */
export function isNeedless(walk: Evidence): boolean {
  const { distinct, longest, fruitful } = walk.counts;
  // Plain requests overlap only by chance. Otherwise they need a second pass, which makes the challenge.
  const putOff = !walk.overlap && !walk.isSecond && fruitful > 1 && !isProved(walk);
  return putOff || (totalConfirms(walk) && (distinct > longest || distinct === 0));
}

export const nextPage: Check<State> = {
  name: "nextPage",
  stored: State,
  start: {},

  see(before, seen) {
    const { page, sent, taken, gained, challenge } = seen;
    const answered = challenge === NEXT_PAGE || (sent.length === 0 && isAt(seen, before.next));
    const asked = gained.length === 0 && (before.asked === true || answered);
    const state = { ...before, asked };
    if (seen.idle) return state;
    if (!taken || (sent.length === 0 && page.numbering)) return { ...state, refusal: undefined };
    return {
      asked,
      next: requestAfter(seen),
      head: state.head ?? nameOf(seen.mark(0)),
      tail: nameOf(seen.mark(sent.length - 1)) ?? state.tail,
      short: sent.length === 0 || isShort(seen),
      claimed: page.more === false,
    };
  },

  refused(state, { message }, challenge) {
    const isNext = challenge === undefined ? state.next !== undefined : challenge === NEXT_PAGE;
    return isNext
      ? { ...state, refusal: message, asked: state.asked === true || challenge === NEXT_PAGE }
      : state;
  },

  judge(state, walk) {
    const { next: request, asked, refusal } = state;
    if (!claimsEnd(walk)) return undefined;
    if (refusal !== undefined) return judgeRefusal(refusal, state, walk);
    if (!request || asked || (request.received !== undefined && isNeedless(walk))) return undefined;
    return unchallenged({ name: NEXT_PAGE, request, reopens: goesOnPast(walk) });
  },
};
