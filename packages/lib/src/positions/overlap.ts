import { NO_CHAIN, reached, type Chain } from "./proof.js";
import { covering, following, SHARED, startOf, widthOf } from "./windows.js";
import type { Layout, PageWindow } from "./windows.js";

export interface Paging extends Layout {
  /** False sends only the plain requests, each starting where the last one ended. */
  readonly overlap: boolean;
}

/** Where a walk by position stands: its chain, and what it asks for next. It is plain JSON. */
export interface Overlap extends Chain {
  readonly ask: PageWindow;
  /** While the end is checked, `ask` is for what lies `beyond` the last page, or for that `again`. */
  readonly checking?: "beyond" | "again" | undefined;
  /** Overlap is off, or was given up. `fallback` is where plain requests would go on. */
  readonly plain: boolean;
  readonly fallback: PageWindow;
  /** The width that was assumed of empty windows, before any page had shown one. */
  readonly assumed?: number | undefined;
  /** The furthest position reached, and the fruitless requests since the walk last passed it. */
  readonly furthest?: number | undefined;
  readonly tries: number;
}

type Checking = Pick<Overlap, "checking" | "empties">;

/** Tokens, and checkpoints of version 1.0, hold both fields as one number. */
export const checkingAsNumber = ({ checking, empties }: Checking): number =>
  checking ? 2 * empties + Number(checking === "beyond") : 0;

export const checkingIn = (stored: number): Checking => ({
  checking: stored === 0 ? undefined : stored % 2 === 1 ? "beyond" : "again",
  empties: Math.floor(stored / 2),
});

const MOST_TRIES = 16;

/** A walk that starts after position 0, as from a token with no trail, proves nothing. */
export function startOverlap({ overlap, size }: Paging, at = 0): Overlap {
  const ask = { at, size };
  return { ...NO_CHAIN, proved: at === 0, ask, plain: !overlap || at > 0, fallback: ask, tries: 0 };
}

/** Items may lie between two empty windows, and a walk that is repeated would miss them again. */
export const hasLeapt = ({ assumed = 0, most }: Pick<Overlap, "assumed" | "most">): boolean =>
  assumed > Math.max(1, most);

/**
 * Where windows are filtered, an offset creeps on by the few items that came, and they come many
 * times. But once it has crept by a whole size, those of a full page must have gone.
 */
export function mayCreep({ by }: Layout, { ask, most, tries }: Overlap, count: number): boolean {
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
  checking: undefined,
});

export function aim(state: Overlap, ask: PageWindow | undefined, checking?: "beyond"): Overlap {
  // The same request is unlikely to bring another answer.
  const tries = state.tries + (ask?.at === state.ask.at && ask.size === state.ask.size ? 2 : 0);
  return ask && tries <= MOST_TRIES ? { ...state, ask, tries, checking } : fallBack(state);
}

export function onward(layout: Layout, state: Overlap): Overlap {
  const end = reached(layout, state);
  return aim(state, covering(layout, state.most, end - SHARED, end));
}

/** By half a page at first, and then by more, but never so far as to miss the trail. */
export function stepBack(layout: Layout, state: Overlap): Overlap {
  const { ask, most, tries, trail } = state;
  const from = Math.min(startOf(layout, ask, most), reached(layout, state) - SHARED);
  const stride = most - SHARED;
  const back = Math.min(Math.ceil((stride * tries) / 2), stride + (trail.length >> 1));
  return aim(state, covering(layout, most, from - back, 0));
}

/** The requests that follow `state.ask` if every page comes full, for those who read ahead. */
export function* forecast(layout: Layout, state: Overlap): Generator<PageWindow, void> {
  const { most, plain } = state;
  for (let ask: PageWindow | undefined = state.ask; ;) {
    const count = widthOf(ask, most);
    const end: number = startOf(layout, ask, most) + count;
    if (count === 0 || end >= (layout.cap ?? Infinity)) return;
    ask = plain ? following(layout, ask, count, most) : covering(layout, most, end - SHARED, end);
    if (!ask) return;
    yield ask;
  }
}
