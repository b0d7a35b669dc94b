// Where a placeholder may stand, so that a walk varies only what a host has no rule about.
import { fillPlaceholders, isBound, PLACEHOLDER } from "@mcp-pagination/lib";
import { wordsOf } from "./tool-name.js";

const BOUND =
  /\b(?:from|to|since|until|after|before|start|begin|end|first|last|min|max|low(?:er)?|high|upper|[gl](?:t|te|e)|oldest|latest|earliest|range|between)\b/;
const BOTH_BOUNDS = /\{\{from\}\}['"]?\s*(?:\.\.\.?|[-:]|to|and)\s*['"]?\{\{to\}\}/gi;
/** The last words before a page's place or size, as in `OFFSET {{offset}}` or `"maxResults": …`. */
const PAGES =
  /\b(?:per)?(?:offset|limit|skip|page|top|start|first|next|from|rows|size|take|max|count) ?(?:at|index|idx|position|num|number|no|size|len|length|results?|items|records?|rows?)?$/;

const spaced = (text: string): string => wordsOf(text).join(" ");

/** The text around the placeholders. */
export const literalsIn = (text: string): string[] =>
  text.split(PLACEHOLDER).filter((_, at) => at % 2 === 0);

export const namesBound = (name: string): boolean => BOUND.test(spaced(name));

/** Whether `{{page}}` or its like stands anywhere but for a page: `account={{page}}` does. */
export function straysFromPaging(placeholder: string, name: string, text: string): boolean {
  const before = `${name} ${text}`.split(placeholder).slice(0, -1);
  return before.some((words) => !PAGES.test(spaced(words.slice(-40))));
}

/** Whether `{{from}}` or `{{to}}` stands anywhere but for a bound: `project = {{from}}` does. */
export function straysFromBounds(name: string, text: string): boolean {
  const tidy = fillPlaceholders(text, (each) => (isBound(each) ? `{{${each}}}` : undefined));
  const before = tidy
    .replace(BOTH_BOUNDS, "")
    .replaceAll("{{to}}", "{{from}}")
    .split("{{from}}")
    .slice(0, -1);
  return before.some((words) => {
    if (/[<>]=?[\s'"]*$/.test(words.slice(-40))) return false;
    return !namesBound(words === "" ? name : wordsOf(words).slice(-2).join(" "));
  });
}
