// A walk must come to an end that the server signals, or that its total confirms.
import * as z from "zod/v4-mini";
import { doubt, loss, type Check, type Ending, type Report } from "./check.js";
import { totalConfirms } from "./totals.js";

export const NO_END = "the tool does not say whether that is all";

const BUDGETS = { pages: "page", items: "item", bytes: "byte", timeMs: "time" };

export const STATELESS = { stored: z.null(), start: null, see: (): null => null };

/** Why a walk that was stopped is not whole. */
export function stopReport(ending: Ending): Report | undefined {
  if (ending.by === "failure") {
    return { state: "failed", reason: ending.refusal.code, why: ending.refusal.message };
  }
  if (ending.by === "budget") return loss("budget", `the ${BUDGETS[ending.limit]} budget ran out`);
  return ending.by === "cancelled" ? loss("cancelled", "the walk was cancelled") : undefined;
}

export const unfinished: Check<null> = {
  name: "unfinished",
  ...STATELESS,
  judge: (_, walk) => stopReport(walk.ending),
};

export const ending: Check<null> = {
  name: "ending",
  ...STATELESS,
  judge(_, walk) {
    const { by } = walk.ending;
    const { fruitful, size } = walk.counts;
    if (by === "no_continuation") return loss(by, "more exists, but no way to fetch it was given");
    if (by === "silence" && !totalConfirms(walk)) return doubt("no_end_signal", NO_END);
    // Some servers answer every request past their end with the last page.
    const ranOut = totalConfirms(walk) && (fruitful > 1 || size !== undefined);
    return by === "no_progress" && !ranOut
      ? loss(by, "the server kept sending nothing new")
      : undefined;
  },
};
