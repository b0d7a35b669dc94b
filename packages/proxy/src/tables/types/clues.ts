// What a field's name, or the look of its text, says about how it may be compared.
import { wordsIn } from "@mcp-pagination/lib";
import { CURRENCY_CODES } from "./amounts.js";
import { MONTHS } from "./instants.js";

const wordsOf = (name: string): string[] => wordsIn(name, /[a-z]+/g);

const LABEL =
  /^(?:(?!con)\w*versions?|ver|semver|zip|zipcode|postcode|postal|postalcode|plz|(?:tele)?phone)$/;
const LAST_LABEL = /^(?:releases?|milestone)$/;
const IDENTIFIER = /^(?:id|uid|uuid|guid|oid|sid|gid|key|sha|hash|token|etag|sku|arn|ref)s?$/;

/** Version "1.10" is not version "1.1", and postcodes are not added up. */
export function namesLabel(path: readonly string[]): boolean {
  const own = /^(?:name|title|value|number|code)$/i.test(path.at(-1) ?? "") ? -2 : -1;
  const keys = path.slice(own).map(wordsOf);
  return keys.some(
    (words) => words.some((w) => LABEL.test(w)) || LAST_LABEL.test(words.at(-1) ?? ""),
  );
}

export const namesIdentifier = (path: readonly string[]): boolean =>
  IDENTIFIER.test(wordsOf(path.at(-1) ?? "").at(-1) ?? "");

/** Like 001Dn00000aBcDe or cus_NffrFeUfNV2Hib: no word has a capital and a digit inside it. */
export const looksOpaque = (text: string): boolean =>
  /^[\w+/=-]{6,64}$/.test(text) &&
  /[a-z\d][A-Z]/.test(text) &&
  /[a-z]/.test(text) &&
  /\d/.test(text);

const UNITS = new Set([
  ...`t z p pt dt e v x k m b bn h d w y s q ms us ns hr hrs min mins sec secs hour hours minute
  minutes second seconds day days week weeks month months year years ago am pm at st nd rd th utc gmt
  est edt cst cdt mst mdt pst pdt cet cest bst ist jst mon tue wed thu fri sat sun sept date kb mb gb
  tb kib mib gib rc alpha beta snapshot`.split(/\s+/),
  ...MONTHS.flatMap((month) => [month, month.slice(0, 3)]),
]);
const CURRENCY = new RegExp(`^(?:${CURRENCY_CODES}|US|R)$`);
/** In any currency or unit: "ZAR 9.50", "kr 9,50", "A$9", "9 km/h". */
const MEASURED =
  /^-?(?:\p{L}{0,3}\p{Sc}\s?-?\d[\d.,]*|\p{L}{1,3}\.?\s-?\d[\d.,\s]*[.,]\d+|\d[\d.,]*\s?\p{L}+\/\p{L}+)$/u;

const isUnit = (word: string): boolean => UNITS.has(word.toLowerCase()) || CURRENCY.test(word);

/** "P-1" and "SEC-12" are tickets, though their letters spell a unit. "DEC-24" may be a date. */
function isTicketKey(text: string): boolean {
  const project = /^([A-Z]+)-\d+$/.exec(text)?.[1]?.toLowerCase();
  if (project === undefined) return false;
  return project.length < 3 || !MONTHS.some((month) => month.startsWith(project));
}

/** A number, amount, duration, date or version to a reader: "3h 30m", "12%", "5 janv. 2024". */
export function looksLikeFigure(text: string): boolean {
  if (text.length > 64 || !/\d/.test(text) || isTicketKey(text)) return false;
  if (MEASURED.test(text)) return true;
  // Most text is settled by its first word. "P1" is a priority, and no period.
  const [first] = /^[a-z]+/i.exec(text) ?? [];
  if (first !== undefined && (!isUnit(first) || /^[^v]\d+$/i.test(text))) return false;
  const words = text.match(/\p{L}+/gu) ?? [];
  if (words.length === 1 && /^[^\p{L}]*\d/u.test(text)) return true;
  return words.every(isUnit);
}

/** Figures of one such pattern are in order as text: "02134", "2024-W05", "09:30", an ObjectId. */
export function sortablePattern(text: string): string | undefined {
  if (text.length > 64) return undefined;
  if (/^[\da-f]{16,}$/.test(text)) return "0".repeat(text.length);
  const pattern = text.replace(/\d/g, "0");
  const sorts = /^(?:0+|0000-[WQ]?0+|00:00(?::00)?|0000-00-00(?:[T ][0:.]+Z?)?)$/;
  return sorts.test(pattern) ? pattern : undefined;
}
