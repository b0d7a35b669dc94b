import type { Profile, Step } from "../profiles/profile.js";
import { quote } from "../quote.js";

const FORMATS = {
  csv: "the text is CSV",
  markdown: "the text holds a Markdown table",
  blocks: "the list is spread over several blocks or lines of JSON",
};

function stepReason(step: Step | undefined): string {
  if (!step) return "none, as no argument was found that asks for another page";
  if (step.by === "token") {
    return step.next.startsWith("$last.")
      ? `"${step.argument}" takes the last item's "${step.next.slice(6)}"`
      : `the answer has a token at "${step.next}", and "${step.argument}" takes one`;
  }
  return step.by === "page"
    ? `"${step.argument}" is a page number, and the first page is ${step.first ?? 1}`
    : `"${step.argument}" is an offset, from ${step.first ?? 0}`;
}

function flagReason(more: string): string {
  const path = more.replace(/^[!?]/, "");
  if (more.startsWith("?")) return `"${path}" has a value while a page follows`;
  return `"${path}" is named as a flag that is ${String(path === more)} while more remains`;
}

/** Why each field of a detected profile is as it is. */
export function reasonsFor({ format, items, key, step, size, more, pages, total, cap }: Profile): string[] {
  const reasons = {
    format: format && FORMATS[format],
    items: format ? undefined : items === "" ? "the answer is an array" : `the answer's list is at "${String(items)}"`,
    key: key ? `every item has "${String(key)}", and no two share it` : "none, as no field was found that tells the items apart",
    step: stepReason(step),
    size: size && `"${size.argument}" limits an answer${size.default ? `, and ${size.default} was accepted` : ""}`,
    more: more && flagReason(more),
    pages: pages && `"${pages}" is named as the number of pages`,
    total: total && `"${total}" is named as a total, and is not just the page's length`,
    cap: cap && `this API's search is known to stop at ${cap}`,
  };
  return Object.entries(reasons).flatMap(([field, why]) => (why ? `${field}: ${quote(why)}.` : []));
}

/** A server chooses its field names, so they are quoted like any of its text. */
export const ADVICE = {
  among: (paths: string[]): string =>
    `Several arrays could be the items (${quote(paths.join(", "), [], 200)}): set \`items\` in a profile.`,
  held: (argument: string): string =>
    `The arguments already hold a position, so one answer was read. Leave "${quote(argument, [], 60)}" out, or set \`step\` in a profile.`,
  noStep: "No argument was found that asks for the next page: set `step` in a profile.",
  noDefinition: "The tool's definition is unknown: pass `definition`, or set `step` in a profile.",
  unfilled: "No answer held a token. If the server leaves it out at the end, set `step` with `omittedAtEnd` in a profile.",
  limitOnly: "The tool takes only a limit, which the server may clamp. If it does not, set `whole` in a profile.",
  silent: "If one call returns everything, set `whole` in a profile.",
} as const;

export const UNUSED_SIZE = "The page size has no effect: no argument of the tool is known to take one. Set `size` in a profile.";
