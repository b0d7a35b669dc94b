import type { Evidence, Report } from "../check/check.js";
import { describeGaps } from "../check/gaps.js";
import { remarks } from "../check/remarks.js";
import type { Outcome } from "./outcome.js";

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

const sentence = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

const SHOW_A_LOSS = new Set(["gaps", "count_mismatch", "no_continuation"]);

export const showsLoss = ({ state, reason, ofSecondPass }: Report): boolean =>
  state === "partial" && SHOW_A_LOSS.has(reason) && !ofSecondPass;

/** `read` is what arrived, such as "95 items in 10 pages". `missing`: more is known to exist. */
export function headline(report: Report | undefined, read: string, missing: boolean): string {
  if (!report) return `Complete: ${read}.`;
  const { state, reason } = report;
  const why = sentence(report.why);
  if (state === "failed") return `Failed (${reason}) after ${read}: ${why} The walk is unfinished.`;
  const warning = state === "partial" && missing ? "is not" : "may not be";
  return `${state === "partial" ? "Partial" : "Unverified"}: ${read}, but ${why} This ${warning} the whole set.`;
}

export const beforeCheckpoint = (items = 0): string | false =>
  items > 0 && `${counted(items, "more item")} came before the checkpoint.`;

export const noted = (notes: readonly string[]): string | false =>
  notes.length > 0 && sentence(`The server says: ${notes.join("; ")}`);

type Shown = Pick<Outcome, "items" | "itemsBefore" | "pages" | "restarts" | "gaps">;

export function summarise(
  report: Report | undefined,
  { items, itemsBefore, pages, restarts, gaps }: Shown,
  walk: Evidence,
  { missing, keyed }: { readonly missing: boolean; readonly keyed: boolean },
): string {
  const { keyless, received, distinct } = walk.counts;
  const { advice, notes } = walk.stateOf(remarks);
  return [
    headline(report, `${counted(items, "item")} in ${counted(pages, "page")}`, missing),
    beforeCheckpoint(itemsBefore),
    gaps.length > 0 && report?.reason !== "gaps" && `Gaps: ${describeGaps(gaps)}.`,
    received > distinct && `Dropped ${counted(received - distinct, "duplicate")}.`,
    restarts > 0 && "The server rejected a cursor, so the list was read again from its start.",
    keyed && keyless > 0 && `${counted(keyless, "item")} had no usable key, and may be repeats.`,
    report && advice && sentence(advice),
    noted(notes),
  ]
    .filter(Boolean)
    .join(" ");
}
