// A chat opens on its newest messages, and has nothing after them. So where a tool can also page the
// other way, its end is challenged by what lies before its first page.
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { unchallenged, type Check } from "./check.js";
import { claimsEnd } from "./contract.js";
import { goesOnPast } from "./next-page.js";

/** The token that asks for it, until it has been sent. */
const State = z.object({ previous: z.optional(stored.token) });

const NAME = "other direction";

export const otherDirection: Check<z.infer<typeof State>> = {
  name: "otherDirection",
  stored: State,
  start: {},

  see(state, { page, challenge, gained, counts }) {
    if (challenge === NAME) return {};
    return gained.length > 0 && counts.fruitful === 1 ? { previous: page.previous } : state;
  },

  refused: (state, _, challenge) => (challenge === NAME ? {} : state),

  judge({ previous }, walk) {
    if (previous === undefined || !claimsEnd(walk)) return undefined;
    const request = { token: previous, backward: true };
    return unchallenged({ name: NAME, request, reopens: goesOnPast(walk) });
  },
};
