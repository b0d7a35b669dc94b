import type { Gap } from "@mcp-pagination/contract";
import type { Refusal } from "../pages.js";
import * as doubts from "./doubts.js";
import type { Budget } from "./options.js";
import type { Verdict } from "./outcome.js";
import { isFixedSet, type Progress } from "./progress.js";
import { steadyTotal } from "./totals.js";

/** What stopped the reading. */
export type Ending =
  | { readonly by: "signal" | "silence" | "no_continuation" | "no_progress" | "cancelled" }
  | { readonly by: "budget"; readonly limit: keyof Budget }
  | { readonly by: "failure"; readonly refusal: Refusal };

export interface Evidence {
  readonly ending: Ending;
  readonly progress: Progress;
  /** Items handed over from a set that was fixed, and which its second reading no longer held. */
  readonly withdrawn?: number;
  /** Items without a key that were handed over from a page, which no longer held them on a resume. */
  readonly unrecognised?: boolean;
  readonly recount?: doubts.Recount | undefined;
}

/** `why` is a clause for the summary. */
export type Judgement = Verdict & { readonly why: string };

type Reason<State> = Extract<Verdict, { state: State }>["reason"];

const partial = (reason: Reason<"partial">, why: string): Judgement => ({
  state: "partial",
  reason,
  why,
});
const unverified = (reason: Reason<"unverified">, why: string): Judgement => ({
  state: "unverified",
  reason,
  why,
});

const BUDGETS = { pages: "page", items: "item", bytes: "byte", timeMs: "time" } as const;

const DOUBTS = {
  no_end_signal: "the tool does not say whether that is all",
  offset_paging: "its pages may not have covered every position",
  no_key: "without a unique key, a repeated item cannot be told from a new one",
} as const;

export function describeGaps(gaps: readonly Gap[]): string {
  const listed = gaps.slice(0, 5).map(({ reason, count, detail }) => {
    const facts = [count, detail?.slice(0, 120)].filter((fact) => fact !== undefined);
    return facts.length > 0 ? `${reason} (${facts.join(": ")})` : reason;
  });
  return listed.join(", ") + (gaps.length > 5 ? ` and ${gaps.length - 5} more` : "");
}

function describeTotal({ totals, distinct }: Progress): string {
  const total = steadyTotal(totals) ?? `at least ${totals?.lowest ?? 0}`;
  return `the server states a total of ${total}, and ${distinct} arrived`;
}

/** Some servers answer every request past their end with the last page. */
function ranOut(progress: Progress): boolean {
  return doubts.totalConfirms(progress) && (progress.fruitful > 1 || progress.size !== undefined);
}

/** What rules `complete` out, whatever a second pass may find. */
export function certainLoss({ ending, progress, withdrawn = 0 }: Evidence): Judgement | undefined {
  const { gaps, mismatch, distinct, totals } = progress;
  if (ending.by === "failure") {
    return { state: "failed", reason: ending.refusal.code, why: ending.refusal.message };
  }
  if (ending.by === "budget")
    return partial("budget", `the ${BUDGETS[ending.limit]} budget ran out`);
  if (ending.by === "cancelled") return partial("cancelled", "the walk was cancelled");
  if (gaps.length > 0) return partial("gaps", `the server reports gaps: ${describeGaps(gaps)}`);
  if (ending.by === "no_progress" && !ranOut(progress)) {
    return partial("no_progress", "the server kept sending nothing new");
  }
  if (mismatch !== undefined) return partial("count_mismatch", mismatch);
  if (ending.by === "no_continuation") {
    return partial("no_continuation", "more exists, but no way to fetch it was given");
  }
  if (isFixedSet(progress) && distinct > (steadyTotal(totals) ?? distinct)) {
    return partial("count_mismatch", describeTotal(progress));
  }
  if (withdrawn === 0) return undefined;
  return partial(
    "count_mismatch",
    `${withdrawn} of the items had changed or gone when the walk had to start again`,
  );
}

function shortfallLoss({ progress, recount }: Evidence): Judgement | undefined {
  const { proved, unreached, thin } = progress;
  const explained =
    doubts.shortfall(progress) === 0 ? "yes" : doubts.isShortfallExplained(progress, recount);
  if (explained === "yes") {
    const why = "the pages ended below their own total";
    return proved && unreached && !thin ? unverified("no_end_signal", why) : undefined;
  }
  const why = describeTotal(progress);
  if (explained === "no") return partial("count_mismatch", why);
  return unverified("no_end_signal", `${why}. Changes in mid-walk may explain that`);
}

function positionDoubt({ progress, recount }: Evidence): Judgement | undefined {
  const done = recount?.finished ? recount : undefined;
  if (!doubts.hasOpenJoint(progress)) {
    const more = done && (done.unseen ?? done.progress.distinct - progress.distinct) > 0;
    if (!more || !doubts.mayJump(progress)) return undefined;
    return unverified("offset_paging", "smaller pages held more items");
  }
  if (done && doubts.closesJoints(done)) return undefined;
  let second = recount
    ? "A second pass broke off"
    : "A second pass can confirm it: set `confirm`, or --confirm";
  if (done)
    second = `A second pass ${done.unseen === 0 ? "did not rule that out" : "gave other items"}`;
  else if (!progress.sequence) second = "Its checkpoint allows no second pass";
  return unverified(
    "offset_paging",
    `it pages by position, so a deletion may have hidden an item. ${second}`,
  );
}

function retryDoubt({ progress, recount }: Evidence): Judgement | undefined {
  const { tokens, repeated, unrepeatable } = progress;
  const second = recount?.finished ? recount.progress : undefined;
  // A page that did not come again is cleared only by tokens that are seen to vary.
  const cleared =
    second && (unrepeatable ? second.tokens === "varying" : second.tokens !== "constant");
  const unsafe =
    tokens === "constant" ? repeated || unrepeatable : doubts.hasBlindRetry(progress) && !cleared;
  if (!unsafe) return undefined;
  return unverified(
    "unsafe_retry",
    "a request was repeated, and with this server's token that may have skipped a page",
  );
}

function keyDoubt({ progress, recount, unrecognised }: Evidence): Judgement | undefined {
  const { doubtfulIdentity, received, distinct, totals, byOffset, consistency } = progress;
  if (doubtfulIdentity || unrecognised) return unverified("no_key", DOUBTS.no_key);
  if (received === distinct || doubts.totalConfirms(progress)) return undefined;
  if (isFixedSet(progress)) {
    return unverified(
      "no_key",
      "a key came twice in a fixed set, so it may name two different items",
    );
  }
  if (totals?.inexact && distinct < totals.lowest) {
    return unverified("no_key", "without its repeats, it is below every total");
  }
  const telling =
    recount?.finished && (recount.progress.pages > 1 || byOffset || consistency === "live");
  if (!doubts.hasSuspects(progress) || (telling && !recount.clash)) return undefined;
  return unverified("no_key", "a key came twice, and may name two items");
}

/** The one place where a walk's state is decided. The worst that applies wins. */
export function judge(evidence: Evidence): Judgement {
  const { ending, progress } = evidence;
  const silent = ending.by === "silence" && !doubts.totalConfirms(progress);
  const doubt = silent ? "no_end_signal" : progress.doubt;
  return (
    certainLoss(evidence) ??
    shortfallLoss(evidence) ??
    (doubt && unverified(doubt, DOUBTS[doubt])) ??
    positionDoubt(evidence) ??
    retryDoubt(evidence) ??
    keyDoubt(evidence) ?? { state: "complete", reason: "end", why: "" }
  );
}
