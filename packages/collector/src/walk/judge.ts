import type { Gap } from "@mcp-pagination/contract";
import type { Refusal } from "../pages.js";
import type { Budget } from "./options.js";
import type { Verdict } from "./outcome.js";
import { isFixedSet, type Progress } from "./progress.js";

/** What stopped the reading. */
export type Ending =
  | { readonly by: "signal" | "silence" | "no_continuation" | "no_progress" | "cancelled" }
  | { readonly by: "budget"; readonly limit: keyof Budget }
  | { readonly by: "failure"; readonly refusal: Refusal };

export type SecondPass = "same" | "different" | "impossible";

export interface Evidence {
  readonly ending: Ending;
  readonly progress: Progress;
  /** Items handed over from a set that was fixed, and which its second reading no longer held. */
  readonly withdrawn?: number;
  readonly secondPass?: SecondPass | undefined;
}

/** `why` is a clause for the summary. */
export type Judgement = Verdict & { readonly why: string };

const BUDGETS = { pages: "page", items: "item", bytes: "byte", timeMs: "time" } as const;

const SECOND_PASS = {
  none: "A second pass can confirm it",
  different: "A second pass gave other items",
  impossible: "A resumed walk cannot be confirmed by a second pass",
} as const;

const BLIND_TOTAL = "The total agrees, but without every key a repeat may have filled it. ";

export function describeGaps(gaps: readonly Gap[]): string {
  const listed = gaps.slice(0, 5).map(({ reason, count, detail }) => {
    const facts = [count, detail?.slice(0, 120)].filter((fact) => fact !== undefined);
    return facts.length > 0 ? `${reason} (${facts.join(": ")})` : reason;
  });
  return listed.join(", ") + (gaps.length > 5 ? ` and ${gaps.length - 5} more` : "");
}

function knownLoss({ ending, progress, withdrawn = 0 }: Evidence): Judgement | undefined {
  const { gaps, mismatch, total, rising, distinct } = progress;
  const state = "partial";
  if (ending.by === "budget") {
    return { state, reason: "budget", why: `the ${BUDGETS[ending.limit]} budget ran out` };
  }
  if (ending.by === "cancelled")
    return { state, reason: "cancelled", why: "the walk was cancelled" };
  if (gaps.length > 0) {
    return { state, reason: "gaps", why: `the server reports gaps: ${describeGaps(gaps)}` };
  }
  if (ending.by === "no_progress") {
    return { state, reason: "no_progress", why: "the server kept sending nothing new" };
  }
  if (mismatch !== undefined) return { state, reason: "count_mismatch", why: mismatch };
  if (ending.by === "no_continuation") {
    return {
      state,
      reason: "no_continuation",
      why: "more exists, but no way to fetch it was given",
    };
  }
  if (typeof total === "number" && total !== distinct) {
    const why = `the server states a total of ${total}, and ${distinct} arrived`;
    return { state, reason: "count_mismatch", why };
  }
  // Growth explains a shortfall only up to its own size.
  if (rising && rising.from - distinct > rising.to - rising.from) {
    const why = `the server states a total of at least ${rising.from}, and ${distinct} arrived`;
    return { state, reason: "count_mismatch", why };
  }
  if (withdrawn > 0) {
    const why = `${withdrawn} of the items had changed or gone when the walk had to start again`;
    return { state, reason: "count_mismatch", why };
  }
  return undefined;
}

function possibleLoss({ ending, progress, secondPass }: Evidence): Judgement | undefined {
  const state = "unverified";
  const totalConfirms = progress.total === progress.distinct && !progress.uncheckedRepeats;
  if (ending.by === "silence" && !totalConfirms) {
    return { state, reason: "no_end_signal", why: "the tool does not say whether that is all" };
  }
  const confirmed = secondPass === "same" || (totalConfirms && secondPass !== "different");
  if (progress.byOffset && progress.pages > 1 && !confirmed) {
    const blind = progress.total === progress.distinct && !totalConfirms ? BLIND_TOTAL : "";
    const why = `it pages by position, so a deletion may have hidden an item. ${blind}${SECOND_PASS[secondPass ?? "none"]}`;
    return { state, reason: "offset_paging", why };
  }
  if (progress.unrepeatable || (progress.repeated && progress.tokens === "constant")) {
    const why = "a request was repeated, and with this server's token that may have skipped a page";
    return { state, reason: "unsafe_retry", why };
  }
  if (progress.doubtfulIdentity) {
    const why = "without a unique key, a repeated item cannot be told from a new one";
    return { state, reason: "no_key", why };
  }
  if (isFixedSet(progress) && progress.received > progress.distinct && !totalConfirms) {
    const why = "a key came twice in a fixed set, so it may name two different items";
    return { state, reason: "no_key", why };
  }
  return undefined;
}

/** The one place where a walk's state is decided. The worst that applies wins. */
export function judge(evidence: Evidence): Judgement {
  const { ending } = evidence;
  if (ending.by === "failure") {
    return { state: "failed", reason: ending.refusal.code, why: ending.refusal.message };
  }
  return (
    knownLoss(evidence) ?? possibleLoss(evidence) ?? { state: "complete", reason: "end", why: "" }
  );
}
