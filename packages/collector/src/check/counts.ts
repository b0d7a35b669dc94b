import * as z from "zod/v4-mini";
import * as stored from "../stored.js";

/** What a pass has read, runs before a checkpoint included. Every check may use it. */
export const Counts = z.object({
  pages: stored.count,
  /** Pages that brought something new, and pages in a row that held only repeats. */
  fruitful: stored.count,
  stale: stored.count,
  /** Items before and after repeats are dropped. Overlap that was asked for is in neither. */
  received: stored.count,
  distinct: stored.count,
  keyless: stored.count,
  /** An item may have been counted twice, because it had no key or its key was forgotten. */
  mayRepeat: stored.flag,
  /** The longest page, and the size that it was asked for. */
  longest: stored.count,
  size: z.optional(z.number()),
});
export type Counts = z.infer<typeof Counts>;

export const NO_COUNTS: Counts = {
  pages: 0,
  fruitful: 0,
  stale: 0,
  received: 0,
  distinct: 0,
  keyless: 0,
  longest: 0,
};
