import { byPosition, type PositionState } from "./position.js";
import type { Stepper } from "./stepper.js";

/** Pages overlap by starting two items early. Any size will do, so a resumed walk may be given another. */
export const byOffset: Stepper<PositionState> = byPosition("offset", {
  far: 10_000_000,
  pageSize: () => undefined,
  sized(state, size) {
    const { paging, walk } = state;
    if (size === undefined || size === paging.size) return state;
    const [fallback, most] = [{ ...walk.fallback, size }, Math.min(walk.most, size)];
    return { ...state, paging: { ...paging, size }, walk: { ...walk, fallback, most } };
  },
});
