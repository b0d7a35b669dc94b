import { flagPath, isByPresence, isNegated } from "../profiles/paths.js";
import type { Profile } from "../profiles/profile.js";
import { quote } from "../quote.js";
import { wayOf } from "../step/index.js";

const FORMATS: Record<NonNullable<Profile["format"]>, string> = {
  json: "the text holds JSON among other words",
  jsonl: "the text holds a line of JSON for each item",
  csv: "the text is CSV",
  tsv: "the text is a table with tabs between its cells",
  markdown: "the text holds a Markdown table",
  yaml: "the text holds YAML",
  toon: "the text is TOON",
  records: "the text repeats one kind of record",
  lines: "the text has a line for each item",
  blocks: "the list is spread over several blocks or lines of JSON",
};

function flagReason(more: string): string {
  const path = flagPath(more);
  if (isByPresence(more)) return `"${path}" has a value while a page follows`;
  return `"${path}" is named as a flag that is ${String(!isNegated(more))} while more remains`;
}

function itemsReason({ format, items }: Profile): string | undefined {
  if (items) return `the answer's list is at "${String(items)}"`;
  return format ? undefined : "the answer is an array";
}

/** Why each field of a detected profile is as it is, one sentence a field. */
export function explainProfile(profile: Profile): string[] {
  const { format, key, step, size, more, pages, total, cap } = profile;
  const reasons = {
    format: format && FORMATS[format],
    items: itemsReason(profile),
    key: key
      ? `every item has "${String(key)}", and no two share it`
      : "none, as no field was found that tells the items apart",
    step: step
      ? wayOf(step).explain(step)
      : "none, as no argument was found that asks for another page",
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
