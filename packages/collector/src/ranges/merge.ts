import type { Gap } from "@mcp-pagination/contract";
import { shortOf, totalsWith } from "@mcp-pagination/lib";
import type { Verdict } from "../walk/outcome.js";
import { counted } from "../walk/summary.js";
import type { Part } from "./parts.js";
import type { RangePlan } from "./plan.js";

export interface Merged {
  readonly verdict: Verdict;
  /** Completes "… items, but". */
  readonly why: string;
  readonly gaps: readonly Gap[];
}

export interface Harvest {
  /** Distinct items, in all runs. */
  readonly distinct: number;
  /** An item was dropped as a repeat that may have been another item. */
  readonly doubtfulRepeat: boolean;
  /** The whole range's total, asked for again at the end. */
  readonly finalTotal?: number | undefined;
}

/** One verdict on a range whose parts have all been walked. */
export function merge(plan: RangePlan, harvest: Harvest, name: (part: Part) => string): Merged {
  const { total, worst } = plan;
  const { distinct, finalTotal = total } = harvest;
  const capShown = plan.capped || distinct > plan.most;
  const stuck = plan.stuck.filter(({ capped }) => capped || capShown);
  const gaps = [
    ...stuck.map((part) => ({
      reason: "source_limit",
      detail: `${name(part)} holds more than one query gives, and cannot be split further.`,
    })),
    ...plan.gaps,
  ];
  const merged = (verdict: Verdict, why: string): Merged => ({ verdict, why, gaps });
  const fromWorst =
    worst && merged(worst.verdict, `the part ${name(worst)} ended so: ${worst.summary}`);

  if (fromWorst && worst.verdict.state !== "unverified") return fromWorst;
  if (gaps.length > 0) {
    const mend = "Use finer bounds, such as instants for dates, or narrow the query.";
    return merged(
      { state: "partial", reason: "gaps" },
      `some are missing. ${gaps[0]?.detail ?? ""} ${mend}`,
    );
  }
  const totals = totalsWith(totalsWith(undefined, total ?? 0), finalTotal ?? 0);
  if (shortOf(totals, distinct) > 0) {
    return merged(
      { state: "partial", reason: "count_mismatch" },
      `the server counts ${totals.latest} in the whole range.`,
    );
  }
  if (fromWorst) return fromWorst;
  if (
    harvest.doubtfulRepeat &&
    !(plan.totalIsReal && plan.capped && distinct === total && total > plan.most)
  ) {
    return merged(
      { state: "unverified", reason: "no_key" },
      "the parts overlap, and no key shows for sure which items are repeats. Name a unique `key`, or read again if items were being edited.",
    );
  }
  return merged({ state: "complete", reason: "end" }, "");
}

export function summarise(
  { verdict, why }: Merged,
  counts: { items: number; itemsBefore: number; pages: number; parts: number },
): string {
  const { items, itemsBefore, pages, parts } = counts;
  const read = `${counted(items, "item")} in ${counted(pages, "page")} of ${counted(parts, "range")}`;
  const before =
    itemsBefore > 0 ? ` ${counted(itemsBefore, "more item")} came before the checkpoint.` : "";
  if (verdict.state === "complete") return `Complete: ${read}.${before}`;
  const word = {
    unverified: "Unverified",
    partial: "Partial",
    failed: `Failed (${verdict.reason})`,
  }[verdict.state];
  const known = ["gaps", "count_mismatch"].includes(verdict.reason);
  const warning = /whole set\./.test(why)
    ? ""
    : ` This ${known ? "is not" : "may not be"} the whole set.`;
  return `${word}: ${read}, but ${why}${warning}${before}`;
}
