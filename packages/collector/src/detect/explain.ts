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

/** Why each field of a detected profile is as it is, one sentence a field. */
export function explainProfile({
  format,
  items,
  key,
  step,
  size,
  more,
  pages,
  total,
  cap,
}: Profile): string[] {
  const reasons = {
    format: format && FORMATS[format],
    items: format
      ? undefined
      : items === ""
        ? "the answer is an array"
        : `the answer's list is at "${String(items)}"`,
    key: key
      ? `every item has "${String(key)}", and no two share it`
      : "none, as no field was found that tells the items apart",
    step: stepReason(step),
    size:
      size &&
      `"${size.argument}" limits an answer${size.default ? `, and ${size.default} was accepted` : ""}`,
    more: more && flagReason(more),
    pages: pages && `"${pages}" is named as the number of pages`,
    total: total && `"${total}" is named as a total, and is not just the page's length`,
    cap: cap && `this API's search is known to stop at ${cap}`,
  };
  return Object.entries(reasons).flatMap(([field, why]) => (why ? `${field}: ${quote(why)}.` : []));
}
