import { canonicalJson } from "./canonical-json.js";
import { digest } from "./digest.js";
import { SHARED } from "./stretch.js";

const KEY_LENGTH = 8;
const KEYLESS = "=";
/** Tied items trade places with their neighbours. A few that turn up far away were moved there. */
const FAR = 6;
const MOST_MOVED = 3;

/** An item in 12 characters: a digest of its key, where it has one, and one of its contents. */
export function markOf(key: string | number | undefined, item: unknown): string {
  const contents = digest(canonicalJson(item), 11);
  if (key === undefined) return KEYLESS + contents;
  return digest(JSON.stringify(key), KEY_LENGTH) + contents.slice(0, 4);
}

export const isKeyed = (mark: string): boolean => !mark.startsWith(KEYLESS);

/** The part of a mark that stays when the item's contents change. */
export const nameIn = (mark = ""): string => (isKeyed(mark) ? mark.slice(0, KEY_LENGTH) : mark);

/** How a page meets the trail, which is the marks of the latest items read, in their order. */
export interface Joint {
  /** No unmoved item can lie between the trail and the page. */
  readonly anchored: boolean;
  /** The page and the trail hold the same items from where they meet until one of them ends. */
  readonly unbroken: boolean;
  /** Unchanged items stand in another order than before, so the server keeps no single order. */
  readonly disordered: boolean;
  /** Indexes of the page's items that were not read before. */
  readonly fresh: number[];
  /** The trail with the page laid over it, and how many of its marks lie past the page's end. */
  readonly trail: string[];
  readonly ahead: number;
}

/** Where each mark stands, or -1 for one that stands in two places and so shows nothing. */
function placesOf(marks: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  marks.forEach((mark, at) => places.set(mark, places.has(mark) ? -1 : at));
  return places;
}

/** `expected` is how many of the page's items would have been read before, had nothing changed. */
export function join(trail: readonly string[], page: readonly string[], expected: number): Joint {
  const inTrail = placesOf(trail);
  const inPage = placesOf(page);
  const places = page.map((mark) => (inPage.get(mark) === -1 ? -1 : (inTrail.get(mark) ?? -1)));
  const run = places.findIndex((place, at) => place >= 0 && places[at + 1] === place + 1);
  const runShift = run >= 0 ? (places[run] ?? 0) - run : trail.length - expected;
  const near = places.map((place, at) => (Math.abs(place - at - runShift) < FAR ? place : -1));
  const [met, metNear] = [places.filter((at) => at >= 0), near.filter((at) => at >= 0)];
  const strayed = met.length - metNear.length > MOST_MOVED ? met : metNear;
  const disordered = expected > 0 && strayed.some((place, at) => place < (strayed[at - 1] ?? 0));

  // One item proves nothing, as it may itself have moved. Two that follow unknown items may have
  // moved together, so then the trail's start, or most of it, must be there too.
  const enough = (places[run] ?? 0) <= 1 ? 3 : Math.max(3, trail.length / 2);
  const backed = (near[0] ?? -1) >= 0 || metNear.length >= enough;
  // Tied items can pair up by chance, so a pair alone counts only in its place and with none astray.
  const oddities = Number(runShift !== trail.length - expected) + met.length - metNear.length;
  const least = SHARED * (1 + oddities);
  const paired = run >= 0 && backed && metNear.length >= least && !disordered;

  /** Where the items stop matching, from `from`, when item 0 is laid on the trail's `shift`. */
  const matchEnd = (shift: number, from: number): number => {
    let at = from;
    while (at < page.length && nameIn(page[at]) === nameIn(trail[at + shift])) at++;
    return at;
  };
  let shift = trail.length - expected;
  const first = Math.max(0, -shift);
  let known = expected > 0 ? matchEnd(shift, first) : 0;
  if (known <= first || known < Math.min(expected, page.length)) {
    shift = runShift;
    known = paired ? matchEnd(shift, run) : 0;
  }

  // Without keys, an item that changed would pass for a new one, so the match must have no break.
  const unbroken = known > 0 && (known === page.length || known + shift === trail.length);
  const anchored = paired && (unbroken || page.every(isKeyed));

  // Without a key, an item that looks like one which is accounted for is an item of its own.
  const accounted = known > 0 ? known + shift : expected > 0 ? 0 : Infinity;
  const isRepeat = (mark: string): boolean =>
    inTrail.has(mark) && (isKeyed(mark) || trail.includes(mark, accounted));
  const fresh = page.flatMap((mark, at) => (at < known || isRepeat(mark) ? [] : at));

  const follows = expected <= 0 && met.length === 0;
  const before = known > 0 ? trail.slice(0, Math.max(0, shift)) : follows ? trail : [];
  const lastPlace = known === page.length ? known + shift - 1 : (near.at(-1) ?? -1);
  const after = known > 0 && lastPlace >= 0 ? trail.slice(lastPlace + 1) : [];
  const laid = [...before.filter((mark) => !isKeyed(mark) || !inPage.has(mark)), ...page, ...after];
  return { anchored, unbroken, disordered, fresh, trail: laid, ahead: after.length };
}
