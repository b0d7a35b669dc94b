// Where pages are positions, a deletion between two requests pulls an item back onto a page that was
// read. Such a walk needs the chain's proof, or a second pass that finds the same.
import * as z from "zod/v4-mini";
import { isForStart } from "../reply.js";
import * as stored from "../stored.js";
import { hasLeapt, isProved } from "./chain.js";
import { doubt, finished, type Check, type Evidence, type SecondPass, type Seen } from "./check.js";
import { contract } from "./contract.js";
import { canCompare, isSameOrder } from "./second-pass.js";
import { shortfall, steadyTotal, totalConfirms } from "./totals.js";

const State = z.object({
  byPosition: stored.flag,
  /** It was not said to be so, but looks it, so a second pass is due even if nobody asked for one. */
  suspected: stored.flag,
  /** The position is written into a query. */
  query: stored.flag,
  /** One answer for the start of the list holds every item, and gave no way on. */
  alone: stored.flag,
  /** A page by token that was not the last held less than was asked for. */
  thin: stored.flag,
  /** Positions that were passed and gave no item, as where the server filters after paging. */
  vacant: stored.count,
  /** A page past the end that the walk came to had shown items. */
  strays: stored.flag,
});
type State = z.infer<typeof State>;

/**
 * A cap counts positions, which a walk by token cannot see: each item put in behind the reader
 * brings the cap nearer, and each deletion moves it off. An end close to it may be the cap's.
 */
function mayEndAtCap({ page, counts }: Seen): boolean {
  const { cap, capped, numbering, next, total = Infinity } = page;
  if (cap === undefined || numbering || next !== undefined || counts.pages === 1) return false;
  return capped === true || (total > cap && counts.received > cap - Math.max(30, cap / 10));
}

function vacantBefore({ byPosition }: State, seen: Seen): number {
  const { request, page, counts, gained, dropped, taken } = seen;
  const position = Number(page.numbering ? request.received : byPosition && request.token);
  const earlier = counts.received - gained.length - dropped.length;
  return taken && Number.isSafeInteger(position) ? position - earlier : 0;
}

function isAlone({ alone }: State, seen: Seen): boolean | undefined {
  const { numbering, more, next } = seen.page;
  if (numbering && seen.counts.pages === 1) return more === false;
  if (!numbering && isForStart(seen)) return next === undefined;
  return alone === true && seen.gained.length === 0;
}

/** Whether there were two requests between which an item could slip. */
function isExposed({ byPosition, alone }: State, walk: Evidence): boolean {
  if (!byPosition || isProved(walk)) return false;
  // One page of a server that speaks the contract may hold several of its upstream's.
  const { numbers, walk: id } = walk.stateOf(contract);
  if (numbers || id !== undefined) return true;
  const { fruitful, pages } = walk.counts;
  if (alone && isProved(walk) === undefined) return false;
  return fruitful > 1 || (pages > 1 && !totalConfirms(walk));
}

/** Unless the total accounts for all, the passes must also agree on the rows that nobody sees. */
function areAlike(first: Evidence, second: Evidence): boolean {
  const sameVacant =
    first.stateOf(positions).vacant === second.stateOf(positions).vacant ||
    first.counts.size !== second.counts.size;
  const counted = totalConfirms(first) && totalConfirms(second);
  return isSameOrder(first, second, counted ? "items" : "all") && (counted || sameVacant);
}

function confirms(second: SecondPass, first: Evidence): boolean {
  // The chain, or the server's source, has shown that the second pass is whole.
  const live = second.stateOf(contract).consistency === "live";
  const whole = isProved(second) ?? (live && !second.stateOf(positions).byPosition);
  // Unless it lacks items that lay past empty positions, where it may have stopped.
  const { vacant, strays = false } = first.stateOf(positions);
  const mayHaveStopped = (vacant > 0 || strays) && second.counts.distinct < first.counts.distinct;
  if (whole && second.unseen === 0 && !mayHaveStopped) return true;
  return areAlike(first, second) && !hasLeapt(second) && shortfall(second) === 0;
}

/** A total that agrees settles nothing, since a deletion and an insertion leave it as it was. */
function isSecondPassDue({ suspected, alone }: State, walk: Evidence): boolean {
  const { pages, fruitful, keyless, distinct } = walk.counts;
  const agrees = steadyTotal(walk) === distinct && (keyless === 0 || fruitful === 1);
  return canCompare(walk) && [walk.confirm, suspected, alone, pages === 1, agrees].some(Boolean);
}

function sequel(walk: Evidence): string {
  const second = finished(walk);
  if (second)
    return `. A second pass ${second.unseen === 0 ? "did not rule that out" : "gave other items"}`;
  if (walk.second) return ". A second pass broke off";
  if (!canCompare(walk)) return ". Its checkpoint allows no second pass";
  const { confirm = "`confirm`" } = walk.names;
  return confirm ? `. A second pass may settle that: set ${confirm}` : "";
}

export const positions: Check<State> = {
  name: "positions",
  stored: State,
  start: { vacant: 0 },
  compares: true,

  see(state, seen) {
    if (seen.idle) return state;
    const { byOffset, numbering, recheck, next, items, size = 0 } = seen.page;
    const atCap = mayEndAtCap(seen);
    return {
      byPosition: [state.byPosition, byOffset, numbering, atCap].some(Boolean),
      suspected: [state.suspected, recheck, atCap].some(Boolean),
      query: seen.page.query,
      alone: isAlone(state, seen),
      thin: state.thin === true || (!numbering && next !== undefined && items.length < size),
      vacant: Math.max(state.vacant, vacantBefore(state, seen)),
      strays: state.strays === true || seen.strays,
    };
  },

  judge(state, walk) {
    const second = finished(walk);
    if (isExposed(state, walk) && !(second && confirms(second, walk))) {
      const cause = state.query
        ? "tied rows may have changed places"
        : "a deletion may have hidden an item";
      const why = `it pages by position, so ${cause}${sequel(walk)}`;
      return { ...doubt("offset_paging", why), secondPass: isSecondPassDue(state, walk) };
    }
    // The server sent less than was asked for, and its token may have jumped by the whole amount.
    const { longest, size = 0 } = walk.counts;
    const mayJump = state.thin && longest < size && !walk.stateOf(contract).numbers;
    if (!mayJump || !walk.confirm || walk.second) return undefined;
    return { ...doubt("offset_paging", "its token may skip items"), secondPass: true };
  },
};
