// A server that speaks the contract numbers its pages and counts its items, and both must add up.
import * as z from "zod/v4-mini";
import { quote } from "../quote.js";
import * as stored from "../stored.js";
import { loss, type Check, type Evidence, type Seen } from "./check.js";

const State = z.object({
  speaks: stored.flag,
  walk: stored.text,
  consistency: stored.text,
  /** It numbers its pages or counts what it sent, and the first contradiction in that. */
  numbers: stored.flag,
  mismatch: stored.text,
});
type State = z.infer<typeof State>;

export const isNumbered = ({ page: { coverage } }: Seen): boolean =>
  (coverage?.delivered ?? coverage?.page) !== undefined;

function mismatchIn(state: State, { page: { coverage }, counts }: Seen): string | undefined {
  const { pages, received } = counts;
  const { walk = state.walk, page = pages, delivered = received } = coverage ?? {};
  if (state.walk !== undefined && walk !== state.walk)
    return `page ${pages} belongs to another walk`;
  if (page !== pages) return `page ${page} arrived in place of page ${pages}`;
  if (delivered === received) return undefined;
  return `by page ${pages} the server had sent ${delivered} items and ${received} had arrived`;
}

export const contract: Check<State> = {
  name: "contract",
  stored: State,
  start: {},

  see(state, seen) {
    const { coverage } = seen.page;
    if (!coverage) return state;
    const { walk, consistency } = coverage;
    return {
      speaks: true,
      walk: state.walk ?? walk,
      consistency: state.consistency ?? (consistency && quote(consistency, [], 40)),
      numbers: state.numbers === true || isNumbered(seen),
      mismatch: state.mismatch ?? mismatchIn(state, seen),
    };
  },

  judge({ mismatch }, walk) {
    if (mismatch !== undefined) return loss("count_mismatch", mismatch);
    const { unmatched, restarted } = walk;
    if (unmatched === 0 || !(restarted || isFixedSet(walk))) return undefined;
    const why = `${unmatched} of the items had changed or gone when the walk had to start again`;
    return loss("count_mismatch", why);
  },
};

export const isFixed = (consistency: string | undefined): boolean =>
  consistency === "snapshot" || consistency === "frozen-ids";

/** The server has fixed the set, so that no item can move or come twice. */
export const isFixedSet = (walk: Evidence): boolean => isFixed(walk.stateOf(contract).consistency);

/** A tool without the contract has promised nothing, so its claims are challenged. */
export const isForeign = (walk: Evidence): boolean =>
  walk.of !== "catalog" && !walk.stateOf(contract).speaks;

/** Such a tool has claimed its end. */
export const claimsEnd = (walk: Evidence): boolean =>
  walk.ending.by === "signal" && isForeign(walk);
