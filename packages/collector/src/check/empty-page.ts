// An empty page may be a window whose items were all filtered out. So where one ends a walk by position,
// the positions after it are asked for too, until more than a whole page of them has shown nothing.
// If no item came at all, the first page is then read again: a deletion may have drawn one back onto it.
import { covering, following, isPastCap, startOf, widthOf } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Numbering } from "../pages.js";
import { layoutOf, windowOf } from "../reply.js";
import * as stored from "../stored.js";
import { lastPosition } from "./chain.js";
import { unchallenged, type Check, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";
import { SMALLEST_CLAMP } from "./lone-page.js";
import { goesOnPast, isNeedless, NEXT_PAGE, nextPage, Request } from "./next-page.js";

/** What a page is taken to hold, and whether a request can start anywhere. */
const Pages = z.object({ width: stored.count, overlap: z.boolean() });
type Pages = z.infer<typeof Pages>;

const State = z.object({
  /** The positions up to `reach` held nothing new, and `request` asks for those after them. */
  empty: z.optional(z.extend(Pages, { reach: stored.count, request: Request })),
  /** Once the positions after the empty page have been asked for: the request for the first page. */
  first: z.optional(Request),
});
type State = z.infer<typeof State>;

const NAME = "after the empty page";
const FIRST_AGAIN = "first page again";

/** The windows share this many positions, in case a deletion draws an item back between the requests. */
const marginOf = (width: number): number => Math.min(6, width >> 1);

function pagesIn({ counts: { longest, size, distinct }, page }: Seen, { by }: Numbering): Pages {
  const resized = by === "page" && page.size !== size;
  // A short first page may have been filtered. Its length is no clamp if it is too low for one.
  const unclamped = longest < SMALLEST_CLAMP || (resized && distinct < 2 * longest);
  const width = unclamped ? (size ?? longest) : longest;
  return { width: Math.max(1, width), overlap: resized || (by === "offset" && longest > 0) };
}

function emptyAt(seen: Seen, numbering: Numbering, { width, overlap }: Pages): State["empty"] {
  const at = windowOf(seen, numbering);
  const layout = layoutOf(numbering, seen.counts.size);
  const reach = startOf(layout, at, width) + widthOf(at, width);
  const shared = overlap ? covering(layout, width, reach - marginOf(width), reach) : undefined;
  const window = shared ?? following(layout, at, 0, width);
  const received = startOf(layout, window, width);
  const further = received + widthOf(window, width) > reach;
  if (!further || isPastCap(layout, window, width)) return undefined;
  const pageSize = numbering.by === "page" ? window.size : undefined;
  return {
    width,
    overlap,
    reach,
    request: { token: numbering.first + window.at, pageSize, received },
  };
}

export const emptyPage: Check<State> = {
  name: "emptyPage",
  stored: State,
  start: {},

  see(state, seen) {
    const { page, sent, gained, challenge, idle } = seen;
    const { numbering, more } = page;
    if (!numbering || challenge === FIRST_AGAIN) return {};
    if (challenge === NAME) {
      if (!idle || !state.empty) return {};
      const first = { token: numbering.first, pageSize: page.size, received: 0 };
      return { empty: emptyAt(seen, numbering, state.empty), first };
    }
    // After an insertion, the next page holds the last item, and is empty from there on.
    const ends = more !== true && (idle ? challenge === NEXT_PAGE : sent.length === 0);
    if (ends) return { empty: emptyAt(seen, numbering, pagesIn(seen, numbering)) };
    return gained.length > 0 ? {} : state;
  },

  refused: (state, _, challenge) => (challenge === NAME || challenge === FIRST_AGAIN ? {} : state),

  judge({ empty, first }, walk) {
    // After a flag, the empty page was the challenge.
    if (!empty || !claimsEnd(walk) || isNeedless(walk) || walk.stateOf(nextPage).claimed)
      return undefined;
    const { reach, width, request } = empty;
    const enough = lastPosition(walk) + width + marginOf(width);
    const reopens = goesOnPast(walk);
    if (first && lastPosition(walk) === 0)
      return unchallenged({ name: FIRST_AGAIN, request: first, reopens });
    return first && reach >= enough ? undefined : unchallenged({ name: NAME, request, reopens });
  },
};
