// Chooses requests by position that the proof can use: each starts inside the last page, and steps
// back where it does not join. No I/O: send `state.ask`, and give the answer to `afterPage` or
// `afterRefusal`. A wrong choice here costs requests or the proof, and cannot make the proof wrong.
import { aim, fallBack, hasLeapt, mayCreep, onward, stepBack } from "./overlap.js";
import type { Overlap, Paging } from "./overlap.js";
import { endsAlike, isProved, isShort, joining, reached, showsNothing } from "./proof.js";
import { withRefusal, withTaken, withUntaken } from "./proof.js";
import type { Joining, LastPage, Sighting } from "./proof.js";
import { following, isPastCap, plainAfter, SHARED, startOf } from "./windows.js";

export interface Stride {
  /** At the end, its `proved` is the proof's last word. */
  readonly state: Overlap;
  /** Indexes of the items to hand on. Absent where the page is set aside, and only shows the way. */
  readonly fresh?: number[] | undefined;
  /** No request follows: the list is over, it was read up to its cap, or the server is stuck. */
  readonly end?: "end" | "cap" | "stuck" | undefined;
}

const MOST_EMPTY_PAGES = 200;
const MOST_ECHOES = 7;
const EMPTY_TRIES = 4;

const over = (state: Overlap, end: Stride["end"] = "end"): Stride => ({
  state: { ...state, proved: isProved(state) },
  end,
});

function endsByRefusal(paging: Paging, state: Overlap, last: LastPage, ofPlace: boolean): boolean {
  const { plain, most, misled, ask } = state;
  if (isShort(state) && isPastCap(paging, ask, most)) return true;
  const tiny = last.at === 0 && most <= SHARED;
  return last.flagged && (isShort(state) || (plain && !misled)) && (ofPlace || tiny);
}

/**
 * After a refusal that trying again will not mend. Undefined where the walk fails with it.
 * `ofPlace` is false where the refusal is known to be about something other than the page asked for.
 */
export function afterRefusal(paging: Paging, state: Overlap, ofPlace = true): Stride | undefined {
  const { plain, last, tries } = state;
  if (!last) return undefined;
  if (endsByRefusal(paging, state, last, ofPlace)) return over({ ...state, ...withRefusal(state) });
  if (plain) return undefined;
  // Where such requests have worked, the list may have shrunk, and this one lie past its end.
  const worked = last.at > 0 || (paging.by === "offset" && !last.flagged);
  return { state: worked ? stepBack(paging, { ...state, tries: tries + 5 }) : fallBack(state) };
}

export function afterPage(paging: Paging, before: Overlap, page: Sighting): Stride {
  const { ask } = before;
  const count = page.marks.length;
  // Pages that were too short to overlap may have been so by chance.
  const grown = paging.overlap && before.proved && before.most <= SHARED && count > SHARED;
  const aside: Overlap = {
    ...before,
    ...withUntaken(paging, before, ask, page),
    plain: before.plain && !grown,
    tries: before.tries + 1,
  };
  const detour = detourFor(paging, aside, page);
  if (detour) return detour;
  if (count === 0) return afterEmpty(paging, aside, page);

  const link = joining(paging, before, ask, page);
  const plain = aside.plain || link.disordered;
  if (!link.joined && !plain) return { state: stepBack(paging, aside) };
  if (!link.joined && aside.checking === "again" && aside.plain) return over(aside);
  const { fresh } = link;
  if (!link.gained && isStuck(paging, aside, page)) return { state: aside, fresh, end: "stuck" };

  const taken = {
    ...aside,
    ...withTaken(paging, before, ask, page, link),
    ...progressOf(paging, aside, count, link),
    plain,
  };
  return { ...afterTaking(paging, taken, page, link.gained), fresh };
}

/** What follows a page that is set aside whatever it holds. */
function detourFor(paging: Paging, state: Overlap, page: Sighting): Stride | undefined {
  const { ask, last, plain, checking } = state;
  const count = page.marks.length;
  const sizeIgnored = ask.size !== paging.size && count > (ask.size ?? count);
  if (!plain && sizeIgnored) return { state: fallBack(state) };
  if (!last) return count > 0 || page.more !== true ? retrace(state) : undefined;
  if (checking !== "beyond") return undefined;
  if (showsNothing(state, page)) return pastTheEnd(paging, state, last);
  return plain ? undefined : { state: onward(paging, state) };
}

/** The empty windows may have been narrower than our steps, so go over them in steps that are safe. */
function retrace(state: Overlap): Stride | undefined {
  const { ask, fallback } = state;
  const most = Math.max(1, state.most);
  const affordable = (ask.at - fallback.at) / most < MOST_EMPTY_PAGES - 2 * EMPTY_TRIES;
  if (!hasLeapt(state) || !affordable) return undefined;
  const again = { ...ask, at: fallback.at + most };
  return { state: { ...state, ask: again, most, assumed: undefined, tries: EMPTY_TRIES } };
}

function pastTheEnd(paging: Paging, state: Overlap, { at, size, flagged }: LastPage): Stride {
  if (!state.proved || (!paging.overlap && !flagged)) return over(state);
  return { state: { ...state, ask: { at, size }, checking: "again" } };
}

function afterEmpty(paging: Paging, state: Overlap, { more, total }: Sighting): Stride {
  const { ask, last, most, tries } = state;
  const emptied = more !== true && ask.at === 0 && tries > EMPTY_TRIES;
  if (last && !state.plain && !emptied) return { state: stepBack(paging, state) };
  if (more !== true) return { ...over(state), fresh: [] };

  // A passing fault, or a window that was filtered empty. Asking again tells them apart.
  if (tries < EMPTY_TRIES) return { state: { ...state, checking: undefined }, fresh: [] };
  const next = following(paging, ask, 0, most);
  const stuck = tries >= MOST_EMPTY_PAGES || startOf(paging, next, most) > (total ?? Infinity);
  const assumed = paging.by === "offset" && most === 0 ? next.at - ask.at : state.assumed;
  const after = { ...state, ask: next, assumed, plain: true, proved: false, checking: undefined };
  return { state: after, fresh: [], end: stuck ? "stuck" : undefined };
}

function isStuck(paging: Paging, state: Overlap, page: Sighting): boolean {
  const creeping = page.more !== undefined && mayCreep(paging, state, page.marks.length);
  const patience = endsAlike(state, page) && !creeping ? MOST_ECHOES : MOST_EMPTY_PAGES;
  return state.plain && state.checking !== "again" && state.tries >= patience;
}

function progressOf(
  paging: Paging,
  { ask, most, trail, plain, fallback, tries, furthest = 0 }: Overlap,
  count: number,
  { gained, disordered }: Joining,
): Pick<Overlap, "fallback" | "furthest" | "tries"> {
  const end = startOf(paging, ask, most) + count;
  // After a step back, items that the trail has forgotten look new, so only new ground is progress.
  const advanced = plain || end > furthest || furthest <= trail.length;
  const afresh = (gained && advanced) || (disordered && !plain);
  return {
    fallback: gained ? plainAfter(paging, ask, count, most) : fallback,
    furthest: Math.max(furthest, end),
    tries: afresh ? 0 : tries - Number(gained),
  };
}

function afterTaking(paging: Paging, state: Overlap, page: Sighting, gained: boolean): Stride {
  const { ask, most, empties, plain } = state;
  if (reached(paging, state) >= (paging.cap ?? Infinity)) return over(state, "cap");
  if (state.ended || empties > 1) return over(state);

  const next = following(paging, ask, page.marks.length, most);
  const mayBeLast = page.more !== true;
  if (empties > 0) return { state: { ...state, ask: next, checking: "beyond" } };
  if (!plain && mayBeLast && isShort(state) && !gained)
    return { state: aim(state, next, "beyond") };
  const after = plain ? { ...state, ask: next } : onward(paging, state);
  const beyond = after.plain && after.ask.at === next.at && mayBeLast;
  return { state: { ...after, checking: beyond ? "beyond" : undefined } };
}
