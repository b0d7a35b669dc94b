// What an upstream sends twice: a page that was cut, items at the edge of a page, or whole pages.
import { digest, join, nameIn } from "@mcp-pagination/lib";
import { CHECKSUMS, MOST_MARKS, type ApiPlace } from "./api-place.js";

const RECENT = MOST_MARKS / 2;
/** A few insertions can push a small page, whole, into the place of the next. */
const MOST_LOOPED_ITEMS = 32;

const digestOfKeys = (marks: readonly string[]): string => digest(marks.map(nameIn).join(), 8);

/**
 * Those of a page's `fresh` indexes that were not dealt with yet. In doubt an item is kept, since a
 * reader can drop a repeat but cannot notice a loss.
 */
export function unsent(place: ApiPlace, marks: readonly string[], fresh: number[]): number[] {
  const { cut, recent, previous } = place;
  if (cut && marks.length >= cut.count && digestOfKeys(marks.slice(0, cut.count)) === cut.sent) {
    return fresh.filter((at) => at >= cut.count);
  }
  if (recent.includes(marks.at(-1) ?? "") && digestOfKeys(marks) === previous) return [];
  // One item at the cut shows nothing, as it may have moved past others that were never sent.
  const joint = cut && join(recent, marks, 0);
  const first = joint?.anchored ? (joint.fresh[0] ?? marks.length) : 0;
  return fresh.filter((at) => at >= first && !recent.includes(marks[at] ?? ""));
}

/** A mark begins with a digest of its key, so two letters of each tell most sets apart. */
export function checksumWith(checksum: number, marks: readonly string[]): number {
  const letters = (mark: string): number => mark.charCodeAt(0) * 128 + mark.charCodeAt(1);
  return marks.reduce((sum, mark) => (sum + letters(mark)) % CHECKSUMS, checksum);
}

/** The place after the items at `taken`, as far as what was sent is concerned. */
export function withSent(
  place: ApiPlace,
  marks: readonly string[],
  taken: readonly number[],
): ApiPlace {
  const sent = taken.map((at) => marks[at] ?? "");
  const recent = [...place.recent, ...sent].slice(-RECENT);
  const checksum = checksumWith(place.checksum, sent);
  return { ...place, recent, checksum, seen: place.seen + taken.length };
}

export function cutAfter(place: ApiPlace, marks: readonly string[], count: number): ApiPlace {
  return { ...place, cut: { count, sent: digestOfKeys(marks.slice(0, count)) } };
}

/**
 * The place after a whole page. Throws where the upstream goes in a circle. A page may come again
 * at no cost where it was `askedAgain`.
 */
export function withPage(place: ApiPlace, marks: readonly string[], askedAgain = false): ApiPlace {
  const { token, offset, previous } = place;
  const mark = marks.length > 0 ? digestOfKeys(marks) : digest(token ?? String(place.pages), 8);
  const again = !askedAgain && (mark === previous || mark === place.landmark);
  const looped = place.looped + (again ? marks.length || Infinity : 0);
  if (looped > MOST_LOOPED_ITEMS) {
    throw new Error("The upstream does not advance: it sent a page that it had sent before.");
  }
  const pages = place.pages + 1;
  // Brent's method: moving the landmark at each power of two finds a loop of any length.
  const landmark = Number.isInteger(Math.log2(pages)) ? mark : place.landmark;
  // A page that came back shorter may have stopped before its cut, which is then in the next.
  const early =
    marks.length < (place.cut?.count ?? 0) && !marks.includes(place.recent.at(-1) ?? "");
  const cut = early ? place.cut : undefined;
  return { ...place, pages, offset: offset + marks.length, previous: mark, landmark, looped, cut };
}
