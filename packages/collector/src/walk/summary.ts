import { describeGaps, type Judgement } from "./judge.js";
import type { Outcome } from "./outcome.js";
import type { Progress } from "./progress.js";
import { shortOfExact } from "./totals.js";

type Counts = Pick<Outcome, "items" | "itemsBefore" | "pages" | "restarts">;

export interface Circumstances {
  /** A second pass that the caller asked for did not get through. */
  readonly inSecondPass?: boolean;
  /** Items were left over from a page, or the server said that there are more. */
  readonly moreExists?: boolean;
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

const sentence = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

const MAYBE = "This may not be the whole set.";
const SHOW_A_LOSS = new Set(["gaps", "count_mismatch", "no_continuation"]);

function lead(judgement: Judgement, read: string, missing: boolean, inSecondPass: boolean): string {
  const { state, reason, why } = judgement;
  if (inSecondPass) {
    const word = state === "failed" ? `Failed (${reason})` : "Partial";
    return `${word}: ${read}, but the second pass could not confirm them: ${sentence(why)} ${MAYBE}`;
  }
  switch (state) {
    case "complete":
      return `Complete: ${read}.`;
    case "unverified":
      return `Unverified: ${read}, but ${sentence(why)} ${MAYBE}`;
    case "partial":
      return `Partial: ${read}, but ${sentence(why)} ${missing ? "This is not the whole set." : MAYBE}`;
    case "failed":
      return `Failed (${reason}) after ${read}: ${sentence(why)} The walk is unfinished.`;
  }
}

export function summarise(
  judgement: Judgement,
  counts: Counts,
  progress: Progress,
  { inSecondPass = false, moreExists = false }: Circumstances,
): string {
  const { items, itemsBefore = 0, pages, restarts } = counts;
  const { gaps, key, keyless, received, distinct, totals, advice } = progress;
  const missing =
    moreExists ||
    SHOW_A_LOSS.has(judgement.reason) ||
    gaps.length > 0 ||
    shortOfExact(totals, distinct) > 0;
  return [
    lead(
      judgement,
      `${counted(items, "item")} in ${counted(pages, "page")}`,
      missing,
      inSecondPass,
    ),
    itemsBefore > 0 && `${counted(itemsBefore, "more item")} came before the checkpoint.`,
    gaps.length > 0 && judgement.reason !== "gaps" && `Gaps: ${describeGaps(gaps)}.`,
    received > distinct && `Dropped ${counted(received - distinct, "duplicate")}.`,
    restarts > 0 && "The server rejected a cursor, so the list was read again from its start.",
    key && keyless > 0 && `${counted(keyless, "item")} had no usable key, and may be repeats.`,
    judgement.state !== "complete" && advice && sentence(advice),
  ]
    .filter(Boolean)
    .join(" ");
}
