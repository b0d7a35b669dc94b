// What any page reports missing is missing, even if a later page forgets it.
import type { Gap } from "@mcp-pagination/contract";
import * as z from "zod/v4-mini";
import { quoteGaps } from "../quote.js";
import * as stored from "../stored.js";
import { loss, type Check, type Report } from "./check.js";

const State = z.object({
  gaps: stored.gaps,
  /** The walk met the upstream's cap on one query. */
  capped: stored.flag,
});

const MOST_GAPS = 100;
const MOST_NAMED = 5;

export function describeGaps(gaps: readonly Gap[]): string {
  const listed = gaps.slice(0, MOST_NAMED).map(({ reason, count, detail }) => {
    const facts = [count, detail?.slice(0, 120)].filter((fact) => fact !== undefined);
    return facts.length > 0 ? `${reason} (${facts.join(": ")})` : reason;
  });
  const others = gaps.length - MOST_NAMED;
  return listed.join(", ") + (others > 0 ? ` and ${others} more` : "");
}

export const lossOf = (gaps: readonly Gap[]): Report => ({
  ...loss("gaps", `the server reports gaps: ${describeGaps(gaps)}`),
  gaps,
});

export const gaps: Check<z.infer<typeof State>> = {
  name: "gaps",
  stored: State,
  start: { gaps: [] },
  lasting: true,

  see(state, { request, page, taken, idle }) {
    // A page that is set aside has not met the cap for us.
    if (idle || (page.capped && !taken)) return state;
    const stated = quoteGaps(page.gaps ?? [], [request.token, page.next]);
    const forgotten = state.gaps.filter(
      (gap) => !stated.some((each) => each.reason === gap.reason),
    );
    return {
      gaps: [...forgotten, ...stated].slice(0, MOST_GAPS),
      capped: state.capped === true || page.capped,
    };
  },

  judge: (state) => (state.gaps.length > 0 ? lossOf(state.gaps) : undefined),
};
