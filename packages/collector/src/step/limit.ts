import * as z from "zod/v4-mini";
import { lowerSize } from "../detect/size.js";
import * as stored from "../stored.js";
import { endOf, type Move, type Stepper } from "./stepper.js";

const State = z.object({
  /** The limit to ask for next, and the highest that may work. */
  limit: stored.count,
  ceiling: stored.count,
  /** The items of the longest answer, and what it said about the end. */
  held: stored.count,
  claim: stored.end,
});
type State = z.infer<typeof State>;

const FACTOR = 10;

const askFor = (state: State, limit: number): Move<State> =>
  limit > state.held ? { state: { ...state, limit } } : { state, end: state.claim };

/** For a tool that takes only a limit: raises it while the answers come back full. */
export const byLimit: Stepper<State> = {
  name: "limit",
  stored: State,
  start: ({ page: { raiseTo, next } }) =>
    raiseTo === undefined || next !== undefined
      ? undefined
      : { limit: 0, ceiling: raiseTo, held: 0, claim: "silence" },
  request: ({ limit }) => ({ requests: [{ direct: true, pageSize: limit }] }),

  step(before, { page }) {
    const { items, size, more } = page;
    // Some servers answer a limit that is too high with their default.
    if (items.length < before.held && more === undefined) return askFor(before, 0);
    const state = { ...before, held: items.length, claim: endOf(page) };
    const full = items.length === size && more !== false;
    return askFor(state, full ? Math.min(state.ceiling, size * FACTOR) : 0);
  },

  refused(state, refusal) {
    const ceiling = lowerSize(state.limit, refusal) ?? 0;
    return askFor({ ...state, ceiling }, ceiling);
  },
};
