// A first page that claims to be the last may do so by its length alone: `hasMore` is often
// `length === limit`, which is wrong under a clamp. So it is asked for again in other sizes. An empty
// one is asked for with every paging argument, since some servers need them all.
import { isKeyed } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { isForStart, type Reply } from "../reply.js";
import * as stored from "../stored.js";
import { USUAL_SIZE } from "../usual-size.js";
import { doubt, unchallenged, type Challenge, type Check, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";

const Lone = z.object({
  count: stored.count,
  size: z.optional(stored.count),
  total: z.optional(z.number()),
  takesSize: stored.flag,
  /** Where it has one, the token of the first position. */
  first: z.optional(z.number()),
  blank: stored.flag,
  /** The mark of its last item. */
  tail: stored.text,
  asked: stored.texts,
});
type Lone = z.infer<typeof Lone>;

const State = z.object({
  /** The page, while the walk has taken no other. */
  lone: z.optional(Lone),
  /** A challenge got an answer that the claim does not explain. */
  refuted: stored.flag,
  /** A longer answer did not start with the shorter one, and no key shows which items are new. */
  shifted: stored.flag,
});
type State = z.infer<typeof State>;

/** Clamps are not set lower than this. */
export const SMALLEST_CLAMP = 10;

const isFull = ({ count, size }: Lone): boolean => count === size;

/** The sizes to ask for, by the name of their challenge. */
type Sizes = Record<string, number | undefined>;

function sizesForEmpty({ size, takesSize, first, blank }: Lone): Sizes {
  if (takesSize) return { "all arguments": size ?? USUAL_SIZE };
  return blank === true || first !== undefined ? { "all arguments": undefined } : {};
}

function sizesFor(lone: Lone): Sizes {
  const { count, size, total, takesSize } = lone;
  if (count === 0) return sizesForEmpty(lone);
  const full = isFull(lone);
  const counted = total === count && count < (size ?? 0);
  if (!takesSize || counted || count > (size ?? count)) return {};
  const mayBeCut = count >= (full ? 2 : SMALLEST_CLAMP);
  return {
    ...((full || size === undefined) && { "larger page": Math.max(USUAL_SIZE, 2 * count) }),
    ...(!full && { "same page": count }),
    ...(mayBeCut && { "smaller page": Math.ceil(count / 2) }),
  };
}

function challengeOf(lone: Lone): Challenge | undefined {
  const due = Object.entries(sizesFor(lone)).find(([name]) => !lone.asked.includes(name));
  if (!due) return undefined;
  const [name, pageSize] = due;
  const reopens = ({ page: { items, next, numbering } }: Reply): boolean =>
    name !== "smaller page" && (items.length > lone.count || (next !== undefined && !numbering));
  return { name, request: { direct: true, token: lone.first, pageSize, received: 0 }, reopens };
}

/** At its own length the page must not say that more follows, and at half of it, it must. */
function refutes(lone: Lone, { challenge, page }: Seen): boolean {
  const { items, next, more, total = 0 } = page;
  if (challenge === "same page") return more === true;
  const showsMore = next !== undefined || more === true || total > items.length;
  const sizeIgnored = items.length >= lone.count && !isFull(lone);
  return challenge === "smaller page" && !showsMore && !sizeIgnored;
}

function loneIn(seen: Seen, asked: readonly string[]): Lone {
  const { items, size, total, takesSize = size !== undefined, numbering, shape } = seen.page;
  const [count, first, blank] = [items.length, numbering?.first, shape === "blank"];
  return { count, size, total, takesSize, first, blank, tail: seen.mark(count - 1), asked };
}

function hasShifted({ count, tail }: Lone, seen: Seen): boolean {
  const unknown = seen.forgetful || !isKeyed(tail ?? "");
  return unknown && seen.sent.length > count && count > 0 && seen.mark(count - 1) !== tail;
}

const withAsked = (lone: Lone, challenge: string | undefined): readonly string[] =>
  challenge === undefined ? lone.asked : [...lone.asked, challenge];

export const lonePage: Check<State> = {
  name: "lonePage",
  stored: State,
  start: {},

  see(state, seen) {
    const { lone } = state;
    if (lone && seen.idle) {
      const refuted = state.refuted === true || refutes(lone, seen);
      return { ...state, refuted, lone: { ...lone, asked: withAsked(lone, seen.challenge) } };
    }
    if (seen.idle || !seen.taken) return state;
    if (!isForStart(seen) || (seen.page.numbering && seen.counts.received > 0))
      return { shifted: state.shifted };
    const shifted = state.shifted === true || (lone && hasShifted(lone, seen));
    const asked = lone && seen.gained.length === 0 ? withAsked(lone, seen.challenge) : [];
    return { lone: loneIn(seen, asked), shifted };
  },

  refused(state, _, challenge) {
    const { lone } = state;
    if (!lone) return state;
    const refuted = state.refuted === true || (challenge === "smaller page" && isFull(lone));
    return { ...state, refuted, lone: { ...lone, asked: withAsked(lone, challenge) } };
  },

  judge({ lone, refuted, shifted }, walk) {
    const challenge = lone && claimsEnd(walk) && challengeOf(lone);
    if (challenge) return unchallenged(challenge);
    if (refuted) return doubt("no_end_signal", "its only page may have been cut to a size");
    return shifted
      ? doubt("no_key", "its items changed as the page was asked for again")
      : undefined;
  },
};
