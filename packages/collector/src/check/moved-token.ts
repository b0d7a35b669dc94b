// A token that is left out is an end, unless that answer holds one under a name that no page had before.
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, type Check } from "./check.js";
import { claimsEnd } from "./contract.js";
import { totalConfirms } from "./totals.js";

/** The fields that held a token on pages which led on, and another that the latest answer has. */
const State = z.object({ usual: z.optional(stored.texts), odd: stored.text });

const MOST_FIELDS = 50;

export const movedToken: Check<z.infer<typeof State>> = {
  name: "movedToken",
  stored: State,
  start: {},

  see(state, { page: { next, tokenFields = [] }, idle }) {
    if (idle) return state;
    const { usual } = state;
    if (next !== undefined)
      return { usual: [...new Set([...(usual ?? []), ...tokenFields])].slice(0, MOST_FIELDS) };
    return { usual, odd: usual && tokenFields.find((field) => !usual.includes(field)) };
  },

  judge: ({ odd }, walk) =>
    odd !== undefined && claimsEnd(walk) && !totalConfirms(walk)
      ? doubt("no_end_signal", `its last answer may hold a token under another name (${odd})`)
      : undefined,
};
