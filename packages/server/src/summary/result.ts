import type { Coverage } from "@mcp-pagination/contract";
import { Counts } from "@mcp-pagination/lib";
import { caveatOf, missing } from "../page/coverage.js";
import { coded, failureNote } from "../tool/failure.js";
import type { SummaryDefinition } from "./definition.js";
import type { Summary, SummaryResult } from "./options.js";

export type Stop = "time_limit" | "group_limit" | "cancelled";

/** How the walk ended: at its last page, unless it was stopped or failed. */
export interface Ending {
  readonly coverage: Coverage | undefined;
  /** The items that could not be told from repeats. */
  readonly unsure?: number;
  readonly stop?: Stop | undefined;
  readonly failure?: { readonly error: unknown };
}

type Verdict = Pick<Summary, "state" | "reason"> & { readonly why?: string | undefined };

const STOPS: Record<Stop, string> = {
  time_limit: "The time ran out before the last item. Narrow the request for an exact answer.",
  group_limit: "There are too many groups. Narrow the request, or group by another field.",
  cancelled: "The call was cancelled.",
};

const UNPROVED = "Nothing is known to be missing, but nothing proves that this is the whole set.";

function verdictOf(name: string, count: number, ending: Ending): Verdict {
  const { coverage, stop, failure, unsure } = ending;
  if (stop) return { state: "partial", reason: stop, why: STOPS[stop] };
  if (failure || !coverage) {
    const error = coded(failure?.error);
    return { state: "failed", reason: error.code, why: failureNote(name, error, false) };
  }
  const { gaps = [], total, delivered = count } = coverage;
  const [gap] = gaps;
  if (gap) {
    const why = gap.reason === "unverified" && gaps.length === 1 ? UNPROVED : missing(gaps);
    return { state: "partial", reason: gap.reason, why };
  }
  if (unsure) {
    const why = `Up to ${unsure} more were left out, since in so long a list they could not be told from items that came twice. Narrow the request for an exact answer.`;
    return { state: "partial", reason: "unverified", why };
  }
  // The pages reached their total only because an item came twice, so another never came.
  if (count < delivered && total?.exact && count < total.count) {
    const why = `The source states ${total.count} items, and some moved while they were read.`;
    return { state: "partial", reason: "source_limit", why };
  }
  return { state: "complete" };
}

/** It leads with what may be concluded, and gives a `count` only for a whole set. */
export function summaryResult(
  { entry, limits }: SummaryDefinition,
  counted: Counts,
  ending: Ending,
): SummaryResult {
  const { why, ...verdict } = verdictOf(entry.name, counted.count, ending);
  // What was read under rights that the caller has since lost is no longer theirs.
  const withdrawn = verdict.reason === "access_changed";
  const counts = withdrawn ? new Counts(false) : counted;
  const { consistency, cutoff, scope, gaps } = (!withdrawn && ending.coverage) || {};
  const exact = verdict.state === "complete";
  const { groups, ...figures } = exact ? counts.exact() : counts.bounds();
  const omittedGroups = groups.length - limits.listedGroups;
  const found = counts.count > 0 ? `At least ${counts.count}.` : "None so far, but some may exist.";
  const sentences = [
    exact ? `Exactly ${counts.count}.` : found,
    why,
    verdict.state === "partial" && "These figures are not exact: say so in your answer.",
    caveatOf(consistency),
    omittedGroups > 0 && `Only the ${limits.listedGroups} largest groups are listed.`,
  ];
  const text = JSON.stringify({
    summary: sentences.filter(Boolean).join(" "),
    ...{ ...verdict, exact, ...figures, consistency, cutoff, scope, gaps },
    ...(omittedGroups > 0 && { omittedGroups }),
    groups: groups.slice(0, limits.listedGroups),
  });
  return {
    content: [{ type: "text", text }],
    structuredContent: JSON.parse(text) as SummaryResult["structuredContent"],
    ...(verdict.state === "failed" && { isError: true }),
  };
}
