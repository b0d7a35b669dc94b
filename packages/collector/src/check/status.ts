// Some APIs answer a failure with an empty list and a word of their own, such as `errcode: 45009`. So an
// empty page is no end where it has a code or a message that the latest page with items did not have.
// An empty list has no such page, and a lone `code: 1` may be how its server says "fine". There it takes a
// code with a message, or words of a failure.
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, type Check } from "./check.js";
import { isForeign } from "./contract.js";
import { totalConfirms } from "./totals.js";

const State = z.object({ usual: z.optional(stored.texts), odd: stored.text });

const FAILURE =
  /^err|: [45]\d\d$|retry|try again|error|fail|denied|forbid|unauth|unavail|expired|invalid|quota|busy/i;

const failureIn = (said: readonly string[]): string | undefined =>
  said.length > 1 ? said.join(", ") : said.find((each) => FAILURE.test(each));

export const status: Check<z.infer<typeof State>> = {
  name: "status",
  stored: State,
  start: {},

  see(state, { page: { status: said = [], items }, gained, idle }) {
    if (gained.length > 0) return { usual: said };
    const { usual, odd } = state;
    if (idle || items.length > 0) return state;
    if (!usual) return { odd: odd ?? failureIn(said) };
    return { usual, odd: odd ?? said.find((each) => !usual.includes(each)) };
  },

  // A failure leaves a total at 0.
  judge: ({ usual, odd }, walk) =>
    odd !== undefined && isForeign(walk) && !(usual && totalConfirms(walk))
      ? doubt("no_end_signal", `its empty last page may be a failure (${odd})`)
      : undefined,
};
