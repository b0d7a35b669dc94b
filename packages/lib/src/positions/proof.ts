// The proof that pages by position hid no item, whoever chose the requests.
//
// An answer joins the chain if it starts the list, or shares two unchanged neighbours with the
// answers that have joined: then no unmoved item lies between them, whenever each was read. A walk is
// proved if every answer that it took has joined, and the last one shows the end.
import { join, type Link } from "./link.js";
import { isKeyed, nameIn } from "./marks.js";
import { following, isPastCap, SHARED, startOf, startsAlike, widthOf } from "./windows.js";
import type { Layout, PageWindow } from "./windows.js";

/** One answer. */
export interface Sighting {
  /** `markOf` each item, in order. */
  readonly marks: readonly string[];
  /** The server's own flag, if it has one. */
  readonly more?: boolean | undefined;
  /** The exact total, if the answer states one. */
  readonly total?: number | undefined;
}

/** The latest answer taken. `ahead` of the trail's marks lie past it; `flagged`, it claimed the end. */
export interface LastPage extends PageWindow {
  readonly count: number;
  readonly ahead: number;
  readonly flagged: boolean;
}

/** The answers that a walk has taken. It is plain JSON. */
export interface Chain {
  /** Every one of them has joined. Once false, it stays so. */
  readonly proved: boolean;
  /** The last one shows the end. */
  readonly ended?: boolean | undefined;
  readonly trail: readonly string[];
  readonly last?: LastPage | undefined;
  /** The longest answer so far, which is what a page is known to hold. */
  readonly most: number;
  /** How often nothing was found after `last`, while that stayed as it was. */
  readonly empties: number;
  /** The server has claimed its end and then sent new items, so its flag shows nothing. */
  readonly misled?: boolean | undefined;
}

export const NO_CHAIN: Chain = { proved: true, trail: [], most: 0, empties: 0 };

export const isProved = ({ proved, ended }: Chain): boolean => proved && ended === true;

/** The position after the latest page taken. */
export function reached(layout: Layout, { last, most }: Chain): number {
  return last ? startOf(layout, last, most) + last.count : 0;
}

export const isShort = ({ last, most }: Chain): boolean =>
  last !== undefined && last.count < widthOf(last, most);

/** Whether the answer ends with the item that the last page ended with. */
export const endsAlike = ({ last, trail }: Chain, { marks }: Sighting): boolean =>
  last !== undefined &&
  marks.length > 0 &&
  nameIn(marks.at(-1)) === nameIn(trail.at(-1 - last.ahead));

/** It is empty, or it is the last page, with which some servers answer a request past their end. */
export function showsNothing(chain: Chain, answer: Sighting): boolean {
  const { marks, more } = answer;
  if (marks.length === 0) return more !== true;
  const echo = endsAlike(chain, answer) && marks.every((mark) => chain.trail.includes(mark));
  return echo && chain.last?.flagged === true;
}

export interface Joining extends Link {
  readonly joined: boolean;
  /** It holds an item that the trail lacks. */
  readonly gained: boolean;
}

/** How an answer with items meets the chain. */
export function joining(
  layout: Layout,
  chain: Chain,
  at: PageWindow,
  { marks }: Sighting,
): Joining {
  const { trail, last } = chain;
  const most = Math.max(chain.most, marks.length);
  const end = reached(layout, { ...chain, most }) + (last?.ahead ?? 0);
  const expected = end - startOf(layout, at, most);
  const link = join(trail, marks, expected);
  // Far into a walk, starting again would repeat too much, and without keys an item that changed
  // would pass for a new one.
  const near = marks.every(isKeyed) && end <= Math.max(trail.length, 2 * most);
  const starts = at.at === 0 && (!last || near || (link.unbroken && link.fresh.length === 0));
  const names = new Set(trail.map(nameIn));
  // Where items share keys, new ground may hold no new name.
  const advances = link.anchored && marks.length > expected;
  return {
    ...link,
    joined: (link.anchored || starts) && !link.disordered,
    gained: link.fresh.some((index) => advances || !names.has(nameIn(marks[index]))),
  };
}

/** Whether the last page says that it is the last, in a way that can be believed. */
function claimsEnd(
  layout: Layout,
  chain: Chain,
  last: LastPage,
  { more, total }: Sighting,
): boolean {
  const { size, cap = Infinity } = layout;
  const end = reached(layout, chain);
  if (end >= cap) return true;
  // A total may be no more than the page's length.
  const counted = total === end && total > last.count;
  // A flag may be worked out as `length === 100`, and is then wrong for a full page of 98.
  const usual = isShort(chain) || size === undefined || last.count === size;
  if (more === false && (counted || (usual && !chain.misled))) return true;
  const next = following(layout, last, last.count, chain.most);
  const lastBelowCap = layout.by === "page" && isPastCap(layout, next, chain.most);
  return more !== true && isShort(chain) && (counted || lastBelowCap);
}

/**
 * An empty page alone shows no end: a deletion may have drawn the last item back onto the page
 * before. So that page must come again, unchanged. A full one could hide a change that was undone in
 * between, so it must come twice, and counts only where no request could have overlapped it.
 */
function cameAgain({ by }: Layout, chain: Chain, last: LastPage): boolean {
  if (isShort(chain) || last.flagged) return chain.empties > 0;
  return chain.empties > 1 && last.at === 0 && (by === "page" || chain.most <= SHARED);
}

/** The chain once the walk has taken an answer with items. */
export function withTaken(
  layout: Layout,
  before: Chain,
  at: PageWindow,
  answer: Sighting,
  link: Joining,
): Chain {
  const { marks, more } = answer;
  const ahead = Math.min(link.ahead, layout.keep - 2 * SHARED);
  const last = { at: at.at, size: at.size, count: marks.length, ahead, flagged: more === false };
  const unchanged =
    marks.length === before.last?.count &&
    startsAlike(layout, at, before.last) &&
    endsAlike(before, answer);
  // Without keys, nothing would stop the forgotten items from being handed on again.
  const forgets = ahead < link.ahead && !marks.every(isKeyed);
  const chain: Chain = {
    proved: before.proved && link.joined && !forgets,
    trail: link.trail.slice(0, link.trail.length - link.ahead + ahead).slice(-layout.keep),
    last,
    most: Math.max(before.most, marks.length),
    empties: unchanged && more !== true ? before.empties : 0,
    misled: before.misled === true || (link.gained && before.last?.flagged === true),
  };
  return {
    ...chain,
    ended: claimsEnd(layout, chain, last, answer) || cameAgain(layout, chain, last),
  };
}

/** The chain after an answer that was empty, or that the walk has set aside. */
export function withUntaken(
  layout: Layout,
  before: Chain,
  at: PageWindow,
  answer: Sighting,
): Chain {
  const { proved, trail, last } = before;
  const most = Math.max(before.most, answer.marks.length);
  const nothing = showsNothing(before, answer);
  const beyond =
    last !== undefined && startsAlike(layout, at, following(layout, last, last.count, most));
  const misled = before.misled === true || (beyond && last.flagged && !nothing);
  const empties = nothing && beyond ? before.empties + 1 : 0;
  return { proved, trail, last, misled, most, empties, ended: nothing && !last && at.at === 0 };
}

/** Some servers refuse a page past their end, and a short or flagged page has said where that is. */
export function withRefusal(chain: Chain): Chain {
  const flagged = chain.last?.flagged === true && !chain.misled;
  return { ...chain, ended: isShort(chain) || flagged };
}
