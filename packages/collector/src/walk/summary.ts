import { describeGaps, type Judgement } from "./judge.js";
import type { Outcome } from "./outcome.js";
import type { Progress } from "./progress.js";

type Counts = Pick<Outcome, "items" | "itemsBefore" | "pages" | "restarts">;

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

const sentence = (text: string): string => (/[.!?…]$/.test(text) ? text : `${text}.`);

function lead({ state, reason, why }: Judgement, read: string, inSecondPass: boolean): string {
  if (inSecondPass) {
    const word = state === "failed" ? `Failed (${reason})` : "Partial";
    return `${word}: ${read}, but the second pass could not confirm them: ${sentence(why)} Do not take this for the whole set.`;
  }
  switch (state) {
    case "complete":
      return `Complete: ${read}.`;
    case "unverified":
      return `Unverified: ${read}, but ${sentence(why)} Do not take this for the whole set.`;
    case "partial":
      return `Partial: ${read}, but ${sentence(why)} This is not the whole set.`;
    case "failed":
      return `Failed (${reason}) after ${read}: ${sentence(why)} The walk is unfinished.`;
  }
}

export function summarise(
  judgement: Judgement,
  counts: Counts,
  progress: Progress,
  inSecondPass: boolean,
): string {
  const { items, itemsBefore = 0, pages, restarts } = counts;
  const { gaps, key, keyless, received, distinct } = progress;
  return [
    lead(judgement, `${counted(items, "item")} in ${counted(pages, "page")}`, inSecondPass),
    itemsBefore > 0 && `${counted(itemsBefore, "more item")} came before the checkpoint.`,
    gaps.length > 0 && judgement.reason !== "gaps" && `Gaps: ${describeGaps(gaps)}.`,
    received > distinct && `Dropped ${counted(received - distinct, "duplicate")}.`,
    restarts > 0 && "The server rejected a cursor, so the list was read again from its start.",
    key && keyless > 0 && `${counted(keyless, "item")} had no usable key, and may be repeats.`,
  ]
    .filter(Boolean)
    .join(" ");
}
