import { shortOf, totalsWith } from "@mcp-pagination/lib";
import { doubt, loss, type Report } from "../check/check.js";
import type { Outcome } from "../walk/outcome.js";
import { beforeCheckpoint, counted, headline, noted, showsLoss } from "../walk/summary.js";
import type { Part } from "./parts.js";
import type { RangePlan } from "./plan.js";

export interface Found {
  /** Distinct items, in all runs. */
  readonly distinct: number;
  /** No key showed for sure whether an item was a repeat. */
  readonly doubtfulRepeat: boolean;
  /** The whole range's total, asked for again at the end. */
  readonly finalTotal?: number | undefined;
}

function gapsOf(plan: RangePlan, distinct: number, name: (part: Part) => string): Outcome["gaps"] {
  const capShown = plan.capped || distinct > plan.most;
  const stuck = plan.stuck.filter(({ capped }) => capped || capShown);
  const detail = (part: Part): string =>
    `${name(part)} holds more than one query gives, and cannot be split further.`;
  return [...stuck.map((part) => ({ reason: "source_limit", detail: detail(part) })), ...plan.gaps];
}

function judgeRepeats(
  { total = 0, totalIsReal, capped, most }: RangePlan,
  found: Found,
): Report | undefined {
  const counted = totalIsReal && capped && found.distinct === total && total > most;
  if (!found.doubtfulRepeat || counted) return undefined;
  return doubt(
    "no_key",
    "the parts overlap, and no unique key shows for sure which items are repeats",
  );
}

/** The report on a range whose parts have all been walked, unless it is complete. */
export function merge(
  plan: RangePlan,
  found: Found,
  name: (part: Part) => string,
): Report | undefined {
  const { total = 0, worst } = plan;
  const { distinct, finalTotal = total } = found;
  const gaps = gapsOf(plan, distinct, name);
  // The range's own summary ends with that sentence.
  const told = worst?.summary.replace(/ This (?:is not|may not be) the whole set\./, "") ?? "";
  const ofPart =
    worst &&
    ({ ...worst.verdict, why: `the part ${name(worst)} ended so: ${told}`, gaps } as Report);
  if (ofPart && ofPart.state !== "unverified") return ofPart;
  if (gaps.length > 0) {
    const mend = "Use finer bounds, such as instants for dates, or narrow the query.";
    return { ...loss("gaps", `some are missing. ${gaps[0]?.detail ?? ""} ${mend}`), gaps };
  }
  // A range of one part was one walk, whose own check saw every total and how it moved.
  const totals = totalsWith(totalsWith(undefined, total), finalTotal);
  if (plan.walked > 1 && shortOf(totals, distinct) > 0) {
    return loss("count_mismatch", `the server counts ${finalTotal} in the whole range`);
  }
  return ofPart ?? judgeRepeats(plan, found);
}

export function summarise(
  report: Report | undefined,
  {
    items,
    itemsBefore,
    pages,
    notes = [],
  }: Pick<Outcome, "items" | "itemsBefore" | "pages" | "notes">,
  { parts, repeats, doubtful }: { parts: number; repeats: number; doubtful: boolean },
): string {
  const read = `${counted(items, "item")} in ${counted(pages, "page")} of ${counted(parts, "range")}`;
  const dropped = `Between the parts, ${counted(repeats, "item")} that looked like repeats were dropped. Some may have been other items, and others may repeat.`;
  return [
    headline(report, read, report !== undefined && showsLoss(report)),
    beforeCheckpoint(itemsBefore),
    report && doubtful && dropped,
    noted(notes.filter((note) => !report?.why.includes(note))),
  ]
    .filter(Boolean)
    .join(" ");
}
