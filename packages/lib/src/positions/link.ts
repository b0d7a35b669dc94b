// Where a page meets the trail, which is the marks of the latest items read, in their order.
import { isKeyed, nameIn } from "./marks.js";
import { SHARED } from "./windows.js";

/** Tied items trade places with their neighbours. A few that turn up far away were moved there. */
const FAR = 6;
const MOST_MOVED = 3;

type Marks = readonly string[];

export interface Link {
  /** They share two unchanged neighbours, so no unmoved item can lie between them. */
  readonly anchored: boolean;
  /** They hold the same items from where they meet until one of them ends. */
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
function placesOf(marks: Marks): Map<string, number> {
  const places = new Map<string, number>();
  marks.forEach((mark, at) => places.set(mark, places.has(mark) ? -1 : at));
  return places;
}

/** The page's first two items that were neighbours in the trail too. */
interface Pair {
  /** Its index in the page, or -1. */
  readonly at: number;
  /** The index in the trail on which the page's first item falls. */
  readonly shift: number;
  /** For each of the page's items that stands about where the pair puts it: its index in the trail. */
  readonly near: readonly number[];
  readonly disordered: boolean;
  readonly holds: boolean;
}

/** `places` are the indexes in the trail of the page's items, -1 for a new or changed one. */
function pairIn(places: readonly number[], length: number, expected: number): Pair {
  const at = places.findIndex((place, index) => place >= 0 && places[index + 1] === place + 1);
  const place = places[at] ?? 0;
  const shift = at >= 0 ? place - at : length - expected;
  const near = places.map((each, index) => (Math.abs(each - index - shift) < FAR ? each : -1));
  const met = places.filter((each) => each >= 0);
  const metNear = near.filter((each) => each >= 0);
  const strays = met.length - metNear.length;
  const order = strays > MOST_MOVED ? met : metNear;
  const disordered = expected > 0 && order.some((each, index) => each < (order[index - 1] ?? 0));

  // Two that follow unknown items may have moved together, so then more of the trail must be there.
  const enough = place <= 1 ? 3 : Math.max(3, length / 2);
  const backed = (near[0] ?? -1) >= 0 || metNear.length >= enough;
  // Tied items can pair up by chance, so a pair alone counts only in its place and with none astray.
  const oddities = Number(shift !== length - expected) + strays;
  const holds = at >= 0 && backed && metNear.length >= SHARED * (1 + oddities) && !disordered;
  return { at, shift, near, disordered, holds };
}

/** The page's first `known` items were read before, and its first falls on the trail's `shift`. */
interface Match {
  readonly shift: number;
  readonly known: number;
}

/** Lays the page where it was expected if it fits there, and else where the pair puts it. */
function matchOf(trail: Marks, page: Marks, expected: number, pair: Pair): Match {
  const matchEnd = (shift: number, from: number): number => {
    let at = from;
    while (at < page.length && nameIn(page[at]) === nameIn(trail[at + shift])) at++;
    return at;
  };
  const shift = trail.length - expected;
  const first = Math.max(0, -shift);
  const known = expected > 0 ? matchEnd(shift, first) : 0;
  if (known > first && known >= Math.min(expected, page.length)) return { shift, known };
  return { shift: pair.shift, known: pair.holds ? matchEnd(pair.shift, pair.at) : 0 };
}

/** What is left of the trail before and after the page. */
function around(trail: Marks, page: Marks, { shift, known }: Match, pair: Pair): [Marks, Marks] {
  const last = known === page.length ? known + shift - 1 : (pair.near.at(-1) ?? -1);
  return [trail.slice(0, Math.max(0, shift)), last >= 0 ? trail.slice(last + 1) : []];
}

/** `expected` is how many of the page's items would have been read before, had nothing changed. */
export function join(trail: Marks, page: Marks, expected: number): Link {
  const [inTrail, inPage] = [placesOf(trail), placesOf(page)];
  const places = page.map((mark) => (inPage.get(mark) === -1 ? -1 : (inTrail.get(mark) ?? -1)));
  const pair = pairIn(places, trail.length, expected);
  const match = matchOf(trail, page, expected, pair);
  const { shift, known } = match;

  // Without keys, an item that changed would pass for a new one, so the match must have no break.
  const unbroken = known > 0 && (known === page.length || known + shift === trail.length);
  const anchored = pair.holds && (unbroken || page.every(isKeyed));

  // Without a key, an item that looks like one which is accounted for is an item of its own.
  const accounted = known > 0 ? known + shift : expected > 0 ? 0 : Infinity;
  const isRepeat = (mark: string): boolean =>
    inTrail.has(mark) && (isKeyed(mark) || trail.includes(mark, accounted));
  const fresh = page.flatMap((mark, at) => (at < known || isRepeat(mark) ? [] : at));

  const follows = expected <= 0 && places.every((place) => place < 0);
  const [before, after] = known > 0 ? around(trail, page, match, pair) : [follows ? trail : [], []];
  const laid = [...before.filter((mark) => !isKeyed(mark) || !inPage.has(mark)), ...page, ...after];
  const { disordered } = pair;
  return { anchored, unbroken, disordered, fresh, trail: laid, ahead: after.length };
}
