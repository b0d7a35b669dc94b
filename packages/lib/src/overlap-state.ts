import { covering, following, SHARED, startOf, widthOf } from "./stretch.js";
import type { Paging, Stretch } from "./stretch.js";

/** Where a walk by position stands. It is plain JSON. */
export interface Overlap {
  /** The next request. */
  readonly ask: Stretch;
  /** Every joint so far is proved. Once false, it stays so. */
  readonly proved: boolean;
  /** Overlap is off, or was given up. `fallback` is where plain requests would go on. */
  readonly plain: boolean;
  readonly fallback: Stretch;
  /** The server has claimed its end, and then sent new items. */
  readonly misled?: boolean | undefined;
  /** What a page is known to hold: the longest so far, and at least 1 once the walk has retraced. */
  readonly most: number;
  /** The width that was assumed of empty windows, before any page had shown one. */
  readonly assumed?: number | undefined;
  /** The furthest position reached, and the fruitless requests since the walk last passed it. */
  readonly furthest?: number | undefined;
  readonly tries: number;
  /** While the end is checked: odd asks for what follows `last`, and even for `last` again. */
  readonly closing: number;
  /** The latest page taken. `ahead` of the trail's marks lie past it; `flagged`, it claimed the end. */
  readonly last?: (Stretch & { count: number; ahead: number; flagged: boolean }) | undefined;
  readonly trail: readonly string[];
}

const MOST_TRIES = 16;

/** A walk that starts after position 0, as from a token with no trail, proves nothing. */
export function startOverlap({ overlap, size }: Paging, at = 0): Overlap {
  const ask = { at, size };
  const plain = !overlap || at > 0;
  return { ask, proved: at === 0, plain, fallback: ask, most: 0, tries: 0, closing: 0, trail: [] };
}

/** The position after the latest page taken. */
export function reached(paging: Paging, { last, most }: Overlap): number {
  return last ? startOf(paging, last, most) + last.count : 0;
}

/** Items may lie between two empty windows, and a walk that is repeated would miss them again. */
export const hasLeapt = ({ assumed = 0, most }: Overlap): boolean => assumed > Math.max(1, most);

/**
 * Where windows are filtered, an offset creeps on by the few items that came, and they come many
 * times. But once it has crept by a whole size, those of a full page must have gone.
 */
export function mayCreep({ by }: Paging, { ask, most, tries }: Overlap, count: number): boolean {
  // With no fruitless try, the page looked new. If it is not, the server goes in a wide circle.
  if (tries === 0) return false;
  return count < widthOf(ask, most) || (by === "offset" && tries * count <= (ask.size ?? 0));
}

/** Gives overlap up for good. */
export const fallBack = (state: Overlap): Overlap => ({
  ...state,
  ask: state.fallback,
  plain: true,
  tries: 0,
  closing: 0,
});

export function aim(state: Overlap, ask: Stretch | undefined, closing = 0): Overlap {
  // The same request is unlikely to bring another answer.
  const tries = state.tries + (ask?.at === state.ask.at && ask.size === state.ask.size ? 2 : 0);
  return ask && tries <= MOST_TRIES ? { ...state, ask, tries, closing } : fallBack(state);
}

export function onward(paging: Paging, state: Overlap): Overlap {
  const end = reached(paging, state);
  return aim(state, covering(paging, state.most, end - SHARED, end));
}

/** By half a page at first, and then by more, but never so far as to miss the trail. */
export function stepBack(paging: Paging, state: Overlap): Overlap {
  const { ask, most, tries, trail } = state;
  const from = Math.min(startOf(paging, ask, most), reached(paging, state) - SHARED);
  const stride = most - SHARED;
  const back = Math.min(Math.ceil((stride * tries) / 2), stride + (trail.length >> 1));
  return aim(state, covering(paging, most, from - back, 0));
}

/** The requests that follow `state.ask` if every page comes full, for those who read ahead. */
export function* forecast(paging: Paging, state: Overlap): Generator<Stretch, void> {
  const { most, plain } = state;
  for (let ask: Stretch | undefined = state.ask; ;) {
    const count = widthOf(ask, most);
    const end: number = startOf(paging, ask, most) + count;
    if (count === 0 || end >= (paging.cap ?? Infinity)) return;
    ask = plain ? following(paging, ask, count, most) : covering(paging, most, end - SHARED, end);
    if (!ask) return;
    yield ask;
  }
}
