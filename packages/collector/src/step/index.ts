import { byKey } from "./key.js";
import { byLimit } from "./limit.js";
import { byOffset } from "./offset.js";
import { byPageNumber } from "./page-number.js";
import type { Stepper } from "./stepper.js";
import { byToken } from "./token.js";

/** The first that takes a reply steps on from it. The last takes any. */
export const STEPPERS: readonly Stepper[] = [byOffset, byPageNumber, byLimit, byKey, byToken];
