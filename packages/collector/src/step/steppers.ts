import { WAYS } from "./index.js";
import { byLimit } from "./limit.js";
import type { Stepper } from "./stepper.js";

/**
 * The first that takes a reply steps on from it. The token's takes any, so the ways are tried from
 * the last. A tool that takes only a limit has no step in its profile, and so no way.
 */
export const STEPPERS: readonly Stepper[] = [
  byLimit,
  ...WAYS.toReversed().flatMap(({ steppers }) => steppers),
];
