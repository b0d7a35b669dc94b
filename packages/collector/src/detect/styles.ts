// Which way of paging an argument serves, by its name and its description.
import type { Property } from "./properties.js";
import * as is from "./words.js";

export type Style = "token" | "page" | "offset" | "key";

/** What the rest of a tool's definition adds to that. */
export interface Traits {
  readonly sized: boolean;
  /** It reads one text, by a window. */
  readonly windowed: boolean;
  readonly paged: boolean;
  /** It has a `to` or an `end`, so that its `from` or `start` is a bound. */
  readonly bounded: boolean;
  /** It has both a `before` and an `after`. */
  readonly twoWay: boolean;
}

export const isDated = ({ text, held, schema }: Property): boolean =>
  is.SAYS_DATE.test(text) ||
  /^\d{4}-\d\d/.test(String(held)) ||
  /^date/.test(String(schema.format));

const holdsToken = ({ type, text }: Property): boolean =>
  type === "string" && is.SAYS_TOKEN.test(text);

/** The page of a book or a wiki. */
const namesPage = ({ type, text, required }: Property): boolean =>
  type === "string" &&
  !/number|\b\d\b/i.test(text) &&
  (required || /title|name|url|\bid\b|slug/i.test(text));

function asPage(property: Property, { windowed, sized }: Traits): Style | undefined {
  const { name, type, text } = property;
  if (holdsToken(property)) return "token";
  const named = namesPage(property);
  const ofBook = windowed || named || (name !== "page" && type === "string");
  return !ofBook || is.SAYS_PAGING.test(text) || (sized && !named) ? "page" : undefined;
}

function asOffset(property: Property, { windowed, sized, paged }: Traits): Style | undefined {
  const { text } = property;
  if (holdsToken(property)) return "token";
  const paging = is.SAYS_PAGING.test(text);
  const ofText = windowed && !paging && !/results|items|records|rows/i.test(text);
  if (ofText || is.SAYS_TEXT.test(text)) return undefined;
  return sized || paging || paged ? "offset" : undefined;
}

/** An `after` is a token, a key or a date. */
function asAfter(property: Property, { sized, twoWay }: Traits): Style | undefined {
  const { text } = property;
  const id = is.SAYS_ID.test(text);
  if (is.SAYS_PAGING.test(text) || /token/i.test(text)) {
    return id && !/cursor|token/i.test(text) ? "key" : "token";
  }
  if (isDated(property) || !(sized || (twoWay && (id || text === "")))) return undefined;
  if (id) return "key";
  return text === "" || /after/i.test(text) ? "token" : undefined;
}

const takesId = ({ name, text }: Property, twoWay: boolean): boolean =>
  is.MAYBE_KEY.test(name) &&
  (is.SAYS_ID.test(text) || (twoWay && name === "before" && text === ""));

/** A `start`, `from` or `before` needs its description, or a size beside it. */
function asVague(
  property: Property,
  { sized, windowed, bounded, twoWay }: Traits,
): Style | undefined {
  const { name, text, type } = property;
  const paging = is.SAYS_PAGING.test(text);
  if (isDated(property) || windowed || bounded || is.SAYS_TEXT.test(text)) return undefined;
  if (takesId(property, twoWay))
    return sized || paging || twoWay || name === "before" ? "key" : undefined;
  if (!sized && !paging) return undefined;
  return is.MAYBE_OFFSET.test(name) && counts(text, type) ? "offset" : undefined;
}

const counts = (text: string, type: Property["type"]): boolean =>
  is.SAYS_OFFSET.test(text) || is.SAYS_PAGING.test(text) || (text === "" && type === "number");

export function styleOf(property: Property, traits: Traits): Style | undefined {
  const { name, text, type } = property;
  if (type === "boolean" || property.choices) return undefined;
  if (is.TOKEN.test(name)) return "token";
  if (is.KEY.test(name))
    return traits.sized || traits.twoWay || is.SAYS_PAGING.test(text) ? "key" : undefined;
  if (type === "object") return undefined;
  if (is.PAGE.test(name) || (is.MAYBE_PAGE.test(name) && /\bpage\b/i.test(text))) {
    return asPage(property, traits);
  }
  if (is.OFFSET.test(name)) return asOffset(property, traits);
  return is.MAYBE_TOKEN.test(name) ? asAfter(property, traits) : asVague(property, traits);
}
