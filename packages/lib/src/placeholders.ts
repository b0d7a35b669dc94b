// The `{{name}}` in a tool's arguments. Whoever fills one and whoever guards it must see the same ones.
import { isRecord } from "./is-record.js";

/** A row's column or a range's bound. The group is its name. */
export const PLACEHOLDER: RegExp = /\{\{\s*([^{}]+?)\s*\}\}/;
/** A page's place or size has no spaces, so that a search for the template `{{ page }}` is left alone. */
const FOR_PAGING = /\{\{\w+\}\}/g;

/** The names of the placeholders in a text. */
export const placeholdersIn = (text: string): string[] =>
  text.split(PLACEHOLDER).filter((_, at) => at % 2 === 1);

/** The name, where the whole text is one placeholder. */
export function placeholderAlone(text: string): string | undefined {
  const [whole, name] = PLACEHOLDER.exec(text) ?? [];
  return whole === text ? name : undefined;
}

/** A placeholder for which `fill` gives undefined stays as it is. */
export const fillPlaceholders = (
  text: string,
  fill: (name: string) => string | undefined,
): string =>
  text.replace(new RegExp(PLACEHOLDER, "g"), (whole, name: string) => fill(name) ?? whole);

export const isBound = (name: string | undefined): boolean => name === "from" || name === "to";

/** Each placeholder that could stand for a page's place or size, once and with its braces. */
export const pagingPlaceholdersIn = (text: string): string[] => [
  ...new Set(text.match(FOR_PAGING)),
];

/** A copy of the arguments with each text, at any depth, replaced. */
export function mapTexts(value: unknown, map: (text: string) => unknown): unknown {
  if (typeof value === "string") return map(value);
  if (Array.isArray(value)) return value.map((each) => mapTexts(each, map));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, mapTexts(each, map)]),
  );
}
