// The proof for pages by offset or number. An answer joins the chain if it starts the list, or shares
// two unchanged neighbours with the answers that have joined. The walk is proved if every answer that
// it took has joined, and the last one shows the end. The rule is lib's `proof.ts`, which `apiSource`
// uses too; `positions.ts` judges a walk that it does not prove.
import * as lib from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Numbering } from "../pages.js";
import { layoutOf, windowOf } from "../reply.js";
import * as stored from "../stored.js";
import { doubt, type Check, type Evidence, type Seen } from "./check.js";

const State = z.object({
  chain: z.optional(stored.chain),
  /** The size of a plain request. */
  size: z.optional(stored.count),
  /** The position after the latest page taken. */
  reached: z.optional(stored.count),
  /** Before any item came: the latest offset, and the longest step over empty windows. */
  at: z.optional(stored.count),
  leap: z.optional(stored.count),
  /** An item without a key may be a repeat: an offset that steps by a filtered page falls short. */
  lookalike: stored.flag,
});
type State = z.infer<typeof State>;

function withPage(
  state: State,
  seen: Seen,
  layout: lib.Layout,
  before: lib.Chain,
  at: lib.PageWindow,
): State {
  const { picked, forgetful } = seen;
  const answer = seen.sighting();
  const link = lib.joining(layout, before, at, answer);
  const taken = lib.withTaken(layout, before, at, answer, link);
  // Where no key shows a repeat, the items passed over as overlap must be just those that are.
  const isPicked = new Set(picked);
  const exact = answer.marks.every(lib.isKeyed)
    ? !forgetful || link.fresh.every((index) => isPicked.has(index))
    : link.fresh.join() === picked.join();
  const afterShort = (before.last?.count ?? Infinity) < (layout.size ?? taken.most);
  const follows = lib.startOf(layout, at, taken.most) >= lib.reached(layout, before);
  const isLookalike = (mark = ""): boolean => !lib.isKeyed(mark) && before.trail.includes(mark);
  const lookalike =
    afterShort && follows && picked.some((index) => isLookalike(answer.marks[index]));
  return {
    ...state,
    chain: { ...taken, proved: taken.proved && exact },
    reached: lib.reached(layout, taken),
    lookalike: state.lookalike === true || lookalike,
  };
}

/** A walk that goes back over its empty windows in safe steps has leapt over nothing. */
function withStep(state: State, { by }: Numbering, at: number): State {
  if (by === "page" || state.chain?.last) return state;
  const step = at - (state.at ?? 0);
  return { ...state, at, leap: step < 0 ? 0 : Math.max(state.leap ?? 0, step) };
}

export const chain: Check<State> = {
  name: "chain",
  stored: State,
  start: {},

  see(given, seen) {
    const { numbering, size: asked } = seen.page;
    if (!numbering || seen.idle) return given;
    const { chain: kept = lib.NO_CHAIN } = given;
    // By offset, a resumed walk may have been given another size.
    const size = numbering.by === "page" && kept.last ? given.size : asked;
    const before = size === given.size ? kept : { ...kept, most: Math.min(kept.most, size ?? 0) };
    const [layout, at] = [layoutOf(numbering, size), windowOf(seen, numbering)];
    const state = { ...withStep(given, numbering, at.at), size };
    // An item that the chain should have held, and does not, refutes it, unless a total can show it gone.
    const chain =
      seen.strays && seen.page.total === undefined ? { ...before, proved: false } : before;
    return seen.taken && seen.sent.length > 0
      ? withPage(state, seen, layout, chain, at)
      : { ...state, chain: lib.withUntaken(layout, chain, at, seen.sighting()) };
  },

  refused: (state, _, challenge) =>
    state.chain && !challenge ? { ...state, chain: lib.withRefusal(state.chain) } : state,

  judge: ({ lookalike }) =>
    lookalike ? doubt("no_key", "an item without a key may have come twice") : undefined,
};

/** Undefined where the walk is not by offset or number. */
export function isProved(walk: Evidence): boolean | undefined {
  const state = walk.stateOf(chain);
  return state.chain && lib.isProved(state.chain);
}

export const lastPosition = (walk: Evidence): number => walk.stateOf(chain).reached ?? 0;

/** It stepped over empty windows by more than any page has held, and a second pass would do the same. */
export function hasLeapt(walk: Evidence): boolean {
  const { leap, chain: { most } = lib.NO_CHAIN } = walk.stateOf(chain);
  return lib.hasLeapt({ assumed: leap, most });
}
