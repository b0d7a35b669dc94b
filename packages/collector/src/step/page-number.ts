// An argument says which page to send: `page: 3`.
import * as z from "zod/v4-mini";
import { atLeast, spelling } from "../profiles/schema.js";
import { countOf } from "../read/fields.js";
import { numberedPage } from "../read/onward.js";
import { byPosition } from "./position.js";
import type { Answered, Way } from "./way.js";

export interface PageStep {
  readonly by: "page";
  readonly argument: string;
  /** The number of the first page: by default 1. */
  readonly first?: number;
  readonly as?: "string" | "number";
}

const firstOf = ({ first = 1 }: PageStep): number => first;

/** Whether more follows, by the flag and by the number of pages that the answer states. */
function flagOf(
  step: PageStep,
  { answer, profile: { more, pages }, asked, flag }: Answered,
): boolean | undefined {
  const count = pages === undefined ? undefined : countOf(answer.at(pages));
  const counted = count === undefined ? undefined : Number(asked.token) - firstOf(step) + 1 < count;
  if (more === undefined) return counted;
  // `hasMore: false` on page 1 of 2: one of them is wrong, and only reading on tells which.
  return flag === false && counted ? undefined : flag;
}

/** Pages overlap by changing their size: page 1 of 100 items, page 2 of 98, page 3 of 97. */
const stepper = byPosition("page", {
  far: 1_000_000,
  pageSize: ({ size }) => size,
  sized: (state) => state,
});

export const byPageNumber: Way<PageStep> = {
  by: "page",
  fields: { first: z.optional(atLeast(0)), as: spelling },
  steppers: [stepper],
  first: firstOf,
  write: (step, { token }) => [{ ...step, value: token }],
  read: (step, answered) =>
    numberedPage("page", firstOf(step), { ...answered, flag: flagOf(step, answered) }),
  explain: (step) => `"${step.argument}" is a page number, and the first page is ${firstOf(step)}`,
};
