// Paging by position, with evidence. Each page is asked for so that it starts inside the last one.
// If it holds two items that stood together there, no unmoved item lies between the pages, whenever
// each was read. No I/O: send `state.ask`, and give the answer to `afterPage` or `afterRefusal`.
import { isKeyed, join, nameIn } from "./joint.js";
import { aim, fallBack, hasLeapt, mayCreep, onward, reached, stepBack } from "./overlap-state.js";
import type { Overlap } from "./overlap-state.js";
import { following, isPastCap, plainAfter, SHARED, startOf, widthOf } from "./stretch.js";
import type { Paging } from "./stretch.js";

export interface Sighting {
  /** `markOf` each item of the answer, in order. */
  readonly marks: readonly string[];
  /** The server's own flag, if it has one. */
  readonly more?: boolean | undefined;
  /** The exact total, if the answer states one. */
  readonly total?: number | undefined;
}

export interface Stride {
  readonly state: Overlap;
  /** Indexes of the items to hand on. Absent where the page is set aside, and only shows the way. */
  readonly fresh?: number[] | undefined;
  /** No request follows: the list is over, it was read up to its cap, or the server is stuck. */
  readonly end?: "end" | "cap" | "stuck" | undefined;
}

const MOST_EMPTY_PAGES = 200;
const MOST_ECHOES = 7;
const EMPTY_TRIES = 4;

/**
 * After a refusal that trying again will not mend. Undefined where the walk fails with it.
 * `ofPlace` is false where the refusal is known to be about something other than the page asked for.
 */
export function afterRefusal(paging: Paging, state: Overlap, ofPlace = true): Stride | undefined {
  const { plain, last, tries, most, misled } = state;
  if (!last) return undefined;
  // Some servers refuse a page past their end, and this one had said where that is.
  const short = last.count < widthOf(last, most);
  const tiny = last.at === 0 && most <= SHARED;
  const credible = short || (plain && !misled);
  if (short && isPastCap(paging, state.ask, most)) return { state, end: "end" };
  if (last.flagged && credible && (ofPlace || tiny)) return { state, end: "end" };
  if (plain) return undefined;
  // Where such requests have worked, the list may have shrunk, and this one lie past its end.
  const worked = last.at > 0 || (paging.by === "offset" && !last.flagged);
  return { state: worked ? stepBack(paging, { ...state, tries: tries + 5 }) : fallBack(state) };
}

export function afterPage(paging: Paging, before: Overlap, page: Sighting): Stride {
  const { marks, more } = page;
  const { ask, last, trail, closing } = before;
  const count = marks.length;
  const most = Math.max(before.most, count);
  // Pages that were too short to overlap may have been so by chance.
  const grown = paging.overlap && before.proved && before.most <= SHARED && most > SHARED;
  const state = { ...before, most, plain: before.plain && !grown, tries: before.tries + 1 };
  const sameEnd = last && count > 0 && nameIn(marks.at(-1)) === nameIn(trail.at(-1 - last.ahead));
  const sizeIgnored = ask.size !== paging.size && count > (ask.size ?? count);
  if (!state.plain && sizeIgnored) return { state: fallBack(state) };

  const retraced = count > 0 || more !== true ? retrace(state) : undefined;
  if (retraced) return { state: retraced };

  if (last && closing % 2 === 1) {
    if (count === 0 && more !== true) return pastTheEnd(paging, state, last);
    // A server may answer a request past its end with the last page.
    const echo = sameEnd && marks.every((mark) => trail.includes(mark));
    if (echo && last.flagged) return pastTheEnd(paging, state, last);
    if (!state.plain) return { state: onward(paging, state) };
  }
  if (count === 0) return afterEmpty(paging, state, page);

  const start = startOf(paging, ask, most);
  const end = reached(paging, state) + (last?.ahead ?? 0);
  const joint = join(trail, marks, end - start);
  const { fresh } = joint;
  // Nothing lies before position 0. But far into a walk, starting again would repeat too much, and
  // without keys an item that changed would pass for a new one.
  const near = marks.every(isKeyed) && end <= Math.max(trail.length, 2 * most);
  const atStart = ask.at === 0 && (!last || near || (joint.unbroken && fresh.length === 0));
  const joined = (joint.anchored || atStart) && !joint.disordered;
  const again = closing > 0 && closing % 2 === 0;
  const plain = state.plain || joint.disordered;
  if (!joined && !plain) return { state: stepBack(paging, state) };
  if (!joined && again && state.plain) return { state: { ...state, proved: false }, end: "end" };

  const names = new Set(trail.map(nameIn));
  const gained = fresh.some((at) => !names.has(nameIn(marks[at])));
  const creeping = more !== undefined && mayCreep(paging, state, count);
  const patience = sameEnd && !creeping ? MOST_ECHOES : MOST_EMPTY_PAGES;
  if (state.plain && !again && !gained && state.tries >= patience)
    return { state, fresh, end: "stuck" };

  // After a step back, items that the trail has forgotten look new, so only new ground is progress.
  const { furthest = 0 } = state;
  const advanced = plain || start + count > furthest || furthest <= trail.length;
  const ahead = Math.min(joint.ahead, paging.keep - 2 * SHARED);
  const taken: Overlap = {
    ...state,
    plain,
    misled: state.misled === true || (gained && last?.flagged === true),
    // Without keys, nothing would stop the forgotten items from being handed on again.
    proved: state.proved && joined && (ahead === joint.ahead || marks.every(isKeyed)),
    fallback: gained ? plainAfter(paging, ask, count, most) : state.fallback,
    furthest: Math.max(furthest, start + count),
    tries: (gained && advanced) || plain !== state.plain ? 0 : before.tries + Number(!gained),
    last: { ...ask, count, ahead, flagged: more === false },
    trail: joint.trail.slice(0, joint.trail.length - joint.ahead + ahead).slice(-paging.keep),
  };
  return {
    ...afterTaking(paging, taken, page, {
      gained,
      unchanged: again && sameEnd === true && count === last.count,
    }),
    fresh,
  };
}

/** The empty windows may have been narrower than our steps, so go over them in steps that are safe. */
function retrace(state: Overlap): Overlap | undefined {
  const { ask, fallback, last } = state;
  const most = Math.max(1, state.most);
  const affordable = (ask.at - fallback.at) / most < MOST_EMPTY_PAGES - 2 * EMPTY_TRIES;
  if (last || !hasLeapt(state) || !affordable) return undefined;
  const again = { ...ask, at: fallback.at + most };
  return { ...state, ask: again, most, assumed: undefined, tries: EMPTY_TRIES };
}

function pastTheEnd(paging: Paging, state: Overlap, last: NonNullable<Overlap["last"]>): Stride {
  if (!state.proved) return { state, end: "end" };
  if (!paging.overlap && !last.flagged) return { state: { ...state, proved: false }, end: "end" };
  // A deletion may have drawn the last items back before the empty page, so read there again.
  return { state: { ...state, ask: { at: last.at, size: last.size }, closing: state.closing + 1 } };
}

/** A server that will not show what lies past the overlap does not prove its end by an empty page. */
const inVain = (state: Overlap): Overlap => (state.plain ? { ...state, proved: false } : state);

function afterEmpty(paging: Paging, state: Overlap, { more, total }: Sighting): Stride {
  const { ask, last, most, tries } = state;
  if (more !== true && ask.at === 0 && !last) return { state, fresh: [], end: "end" };
  if (more !== true && ask.at === 0 && tries > 4)
    return { state: { ...state, proved: false }, fresh: [], end: "end" };
  if (last && !state.plain) return { state: inVain(stepBack(paging, state)) };
  if (more !== true) return { state: { ...state, proved: false }, fresh: [], end: "end" };

  // A passing fault, or a window that was filtered empty. Asking again tells them apart.
  if (tries < EMPTY_TRIES) return { state: { ...state, closing: 0 }, fresh: [] };
  const next = following(paging, ask, 0, most);
  const stuck = tries >= MOST_EMPTY_PAGES || startOf(paging, next, most) > (total ?? Infinity);
  const assumed = paging.by === "offset" && most === 0 ? next.at - ask.at : state.assumed;
  const after = { ...state, ask: next, assumed, plain: true, proved: false, closing: 0 };
  return { state: after, fresh: [], end: stuck ? "stuck" : undefined };
}

function afterTaking(
  paging: Paging,
  state: Overlap,
  page: Sighting,
  { gained, unchanged }: Record<"gained" | "unchanged", boolean>,
): Stride {
  const { ask, most, closing } = state;
  const { marks, more, total } = page;
  const { size, cap = Infinity } = paging;
  const count = marks.length;
  const end = reached(paging, state);
  const short = count < widthOf(ask, most);
  const next = following(paging, ask, count, most);
  if (end >= cap) return { state, end: "cap" };

  // A flag may be worked out from the length or the position of a page of the usual size, and is
  // then wrong for a full page of any other. A total may be no more than the page's length.
  const counted = total === end && total > count;
  const usual = !state.misled && (short || size === undefined || count === size);
  const flagged = more === false && (usual || counted);
  const lastBelowCap = paging.by === "page" && isPastCap(paging, next, most);
  if (flagged || (more !== true && short && (counted || lastBelowCap))) {
    return { state, end: "end" };
  }

  if (more !== true && unchanged) {
    // A page that nothing overlapped could have been full, with a change undone in between.
    const enough = short || more === false || closing >= 4;
    return enough
      ? { state, end: "end" }
      : { state: { ...state, ask: next, closing: closing + 1 } };
  }
  if (!state.plain && more !== true && short && !gained) return { state: aim(state, next, 1) };
  const after = state.plain ? { ...state, ask: next } : onward(paging, state);
  if (!state.plain && !gained) return { state: inVain({ ...after, closing: 0 }) };
  const beyond = after.plain && after.ask.at === next.at && more !== true;
  return { state: { ...after, closing: beyond ? 1 : 0 } };
}
