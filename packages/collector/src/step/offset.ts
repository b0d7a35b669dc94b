// An argument says how many items to skip: `offset: 200`.
import * as z from "zod/v4-mini";
import { atLeast, spelling } from "../profiles/schema.js";
import { numberedPage } from "../read/onward.js";
import { byPosition } from "./position.js";
import type { Way } from "./way.js";

export interface OffsetStep {
  readonly by: "offset";
  readonly argument: string;
  /** The offset of the first item: by default 0. */
  readonly first?: number;
  readonly as?: "string" | "number";
}

const firstOf = ({ first = 0 }: OffsetStep): number => first;

/** Pages overlap by starting two items early. Any size will do, so a resumed walk may be given another. */
const stepper = byPosition("offset", {
  far: 10_000_000,
  pageSize: () => undefined,
  sized(state, size) {
    const { paging, walk } = state;
    if (size === undefined || size === paging.size) return state;
    const [fallback, most] = [{ ...walk.fallback, size }, Math.min(walk.most, size)];
    return { ...state, paging: { ...paging, size }, walk: { ...walk, fallback, most } };
  },
});

export const byOffset: Way<OffsetStep> = {
  by: "offset",
  fields: { first: z.optional(atLeast(0)), as: spelling },
  steppers: [stepper],
  first: firstOf,
  write: (step, { token }) => [{ ...step, value: token }],
  read: (step, answered) => numberedPage("offset", firstOf(step), answered),
  explain: (step) => `"${step.argument}" is an offset, from ${firstOf(step)}`,
};
