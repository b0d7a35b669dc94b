// Some APIs answer a failure with an empty list and a word of their own, such as `errcode: 45009`. So an
// empty page is no end where it has a code or a message that the latest page with items did not have.
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, type Check } from "./check.js";
import { isForeign } from "./contract.js";
import { totalConfirms } from "./totals.js";

const State = z.object({ usual: z.optional(stored.texts), odd: stored.text });

export const status: Check<z.infer<typeof State>> = {
  name: "status",
  stored: State,
  start: {},

  see(state, { page: { status: said = [], items }, gained, idle }) {
    if (gained.length > 0) return { usual: said };
    const { usual, odd } = state;
    if (!usual || idle || items.length > 0) return state;
    return { usual, odd: odd ?? said.find((each) => !usual.includes(each)) };
  },

  judge: ({ odd }, walk) =>
    odd !== undefined && isForeign(walk) && !totalConfirms(walk)
      ? doubt("no_end_signal", `its empty last page may be a failure (${odd})`)
      : undefined,
};
