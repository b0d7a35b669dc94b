// A page with items and a token is not the last, whatever the stepper says. Pages by position always have
// a next one, and `nextPage` asks for it.
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, type Check } from "./check.js";
import { totalConfirms } from "./totals.js";

const State = z.object({ open: stored.flag });

export const openEnd: Check<z.infer<typeof State>> = {
  name: "openEnd",
  stored: State,
  start: {},

  see(state, { page: { next, more, items, numbering }, idle }) {
    if (idle) return state;
    return { open: !numbering && items.length > 0 && (next !== undefined || more === true) };
  },

  // `nextPage` judges an end that came as a refusal.
  refused: (state, _, challenge) => (challenge ? state : {}),

  judge: ({ open }, walk) =>
    open && walk.ending.by === "signal" && !totalConfirms(walk)
      ? doubt("no_end_signal", "its last page says that more follows")
      : undefined,
};
