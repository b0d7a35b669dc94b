// Where a flag is worked out after a filter, a short page claims the end too early. The next position
// refutes that, unless a deletion has just drawn the last items back. So that page is then read again.
import * as z from "zod/v4-mini";
import { isForStart } from "../reply.js";
import { unchallenged, type Check } from "./check.js";
import { claimsEnd } from "./contract.js";
import { goesOnPast, isNeedless, nextPage, Request } from "./next-page.js";

/** The request for such a page, until it has been sent again. */
const State = z.object({ request: z.optional(Request) });

const NAME = "last page again";

export const lastPage: Check<z.infer<typeof State>> = {
  name: "lastPage",
  stored: State,
  start: {},

  see(state, seen) {
    const { request, page, challenge, gained, idle } = seen;
    if (idle) return challenge === NAME ? {} : state;
    const { token, pageSize, received } = request;
    const claims = page.numbering && page.more === false && gained.length > 0 && !isForStart(seen);
    return claims && token !== undefined ? { request: { token, pageSize, received } } : {};
  },

  refused: (state, _, challenge) => (challenge === NAME ? {} : state),

  judge({ request }, walk) {
    const { short, next } = walk.stateOf(nextPage);
    if (!request || !short || !next || !claimsEnd(walk) || isNeedless(walk)) return undefined;
    return unchallenged({ name: NAME, request, reopens: goesOnPast(walk) });
  },
};
