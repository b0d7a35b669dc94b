import type { Coverage } from "@mcp-pagination/contract";
import type { Ending, Evidence, Report } from "../check/check.js";
import { stopReport } from "../check/ending.js";
import { gaps as gapsCheck } from "../check/gaps.js";
import { reportsOn, worstOf } from "../check/index.js";
import { remarks } from "../check/remarks.js";
import { exactTotal } from "../check/totals.js";
import type { Verdict } from "../check/verdict.js";
import type { Ledger } from "./fetcher.js";
import type { Outcome } from "./outcome.js";
import type { Place } from "./place.js";
import { counted, headline, showsLoss, summarise } from "./summary.js";

export interface Particulars extends Pick<Place, "key" | "profile"> {
  readonly ledger: Ledger;
  readonly itemsBefore: number | undefined;
  /** Items were left over from a page, or the server said that there are more. */
  readonly moreExists: boolean;
  readonly warnings: readonly string[];
  readonly coverage: Coverage | undefined;
  readonly checkpoint: string | undefined;
}

export const verdictOf = (report: Report | undefined): Verdict =>
  report
    ? ({ state: report.state, reason: report.reason } as Verdict)
    : { state: "complete", reason: "end" };

export function errorOf(ending: Ending): Outcome["error"] {
  if (ending.by !== "failure") return undefined;
  const { message, retryable, retryAfterMs } = ending.refusal;
  return { message, retryable, ...(retryAfterMs !== undefined && { retryAfterMs }) };
}

type Optional = Omit<Outcome, keyof Verdict | keyof Ledger | "summary" | "gaps">;

/** An outcome has no field that says nothing. */
export function stated(fields: {
  readonly [Name in keyof Optional]?: Optional[Name] | undefined;
}): Optional {
  const says = (value: unknown): boolean =>
    value !== undefined && !(Array.isArray(value) && !value.length);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => says(value)));
}

export function outcomeOf(walk: Evidence, particulars: Particulars): Outcome {
  const { ledger, itemsBefore, moreExists, key, profile, warnings, coverage, checkpoint } =
    particulars;
  const reports = reportsOn(walk);
  const report = worstOf(reports);
  const gaps = reports.flatMap((each) => each.gaps ?? []);
  const missing = moreExists || reports.some(showsLoss);
  const shown = { ...ledger, ...stated({ itemsBefore }), gaps };
  return {
    ...verdictOf(report),
    summary: summarise(report, shown, walk, { missing, keyed: key !== undefined }),
    ...shown,
    ...stated({
      total: exactTotal(walk),
      capped: walk.stateOf(gapsCheck).capped ? true : undefined,
      profile,
      notes: walk.stateOf(remarks).notes,
      lists: walk.stateOf(remarks).lists,
      warnings,
      coverage,
      error: errorOf((report?.ofSecondPass ? walk.second?.ending : undefined) ?? walk.ending),
      checkpoint,
    }),
  };
}

/** Of a walk that was stopped, and of which nothing but the counts is left. */
export function bareOutcome(ending: Ending, ledger: Ledger): Outcome {
  const report = stopReport(ending);
  const read = `${counted(ledger.items, "item")} in ${counted(ledger.pages, "page")}`;
  return { ...verdictOf(report), summary: headline(report, read, false), ...ledger, gaps: [] };
}
