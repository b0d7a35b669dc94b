// An empty page may be a window whose items were all filtered out. So where one ends a walk by position,
// the positions after it are asked for too, until more than a whole page of them has shown nothing.
import { covering, following, isPastCap, startOf, widthOf } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Numbering } from "../pages.js";
import { layoutOf, windowOf } from "../reply.js";
import * as stored from "../stored.js";
import { lastPosition } from "./chain.js";
import { unchallenged, type Check, type Seen } from "./check.js";
import { claimsEnd } from "./contract.js";
import { goesOnPast, isNeedless, nextPage, Request } from "./next-page.js";

const State = z.object({
  /** The positions up to `reach` were empty, and `request` asks for those after them. */
  empty: z.optional(z.object({ reach: stored.count, width: stored.count, request: Request })),
  asked: stored.flag,
});
type State = z.infer<typeof State>;

const NAME = "after the empty page";

/** The windows share this many positions, in case a deletion draws an item back between the requests. */
const marginOf = (width: number): number => Math.min(6, width >> 1);

function emptyAt(seen: Seen, numbering: Numbering): State["empty"] {
  const { longest, size, fruitful } = seen.counts;
  const at = windowOf(seen, numbering);
  const layout = layoutOf(numbering, size);
  // By number, pages of another size have worked. A first page that is short may have been filtered.
  const varies = numbering.by === "page" && at.size !== size;
  const width = Math.max(1, (varies || longest === 0) && fruitful < 2 ? (size ?? 0) : longest);
  const reach = startOf(layout, at, width) + widthOf(at, width);
  const overlaps = varies || (numbering.by === "offset" && longest > 0);
  const shared = overlaps ? covering(layout, width, reach - marginOf(width), reach) : undefined;
  const window = shared ?? following(layout, at, 0, width);
  if (isPastCap(layout, window, width)) return undefined;
  const received = startOf(layout, window, width);
  const pageSize = numbering.by === "page" ? window.size : undefined;
  return { reach, width, request: { token: numbering.first + window.at, pageSize, received } };
}

export const emptyPage: Check<State> = {
  name: "emptyPage",
  stored: State,
  start: {},

  see(state, seen) {
    const { page, sent, gained, challenge, idle } = seen;
    const { numbering, more } = page;
    if (!numbering || gained.length > 0) return {};
    const isEmpty = sent.length === 0 && more !== true;
    if (challenge === NAME)
      return idle && isEmpty ? { empty: emptyAt(seen, numbering), asked: true } : {};
    return isEmpty && !idle ? { empty: emptyAt(seen, numbering) } : state;
  },

  refused: (state, _, challenge) => (challenge === NAME ? {} : state),

  judge({ empty, asked }, walk) {
    if (!empty || !claimsEnd(walk) || isNeedless(walk) || walk.stateOf(nextPage).claimed)
      return undefined;
    const { reach, width, request } = empty;
    if (asked && reach >= lastPosition(walk) + width + marginOf(width)) return undefined;
    return unchallenged({ name: NAME, request, reopens: goesOnPast(walk) });
  },
};
