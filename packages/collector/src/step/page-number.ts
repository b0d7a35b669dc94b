import { byPosition, type PositionState } from "./position.js";
import type { Stepper } from "./stepper.js";

/** Pages overlap by changing their size: page 1 of 100 items, page 2 of 98, page 3 of 97. */
export const byPageNumber: Stepper<PositionState> = byPosition("page", {
  far: 1_000_000,
  pageSize: ({ size }) => size,
  sized: (state) => state,
});
