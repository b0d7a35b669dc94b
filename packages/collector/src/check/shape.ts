// A page keeps its shape. Where pages were `{ items, nextCursor }`, the text `null` or `[]` is no end.
import * as z from "zod/v4-mini";
import { doubt, type Check } from "./check.js";
import { totalConfirms } from "./totals.js";

/** The state is whether such an answer has come since the latest new item. */
export const shape: Check<boolean> = {
  name: "shape",
  stored: z.boolean(),
  start: false,

  see(odd, { page, gained, idle, counts }) {
    if (gained.length > 0) return false;
    return odd || (page.shape === "other" && !idle && counts.fruitful > 0);
  },

  judge: (odd, walk) =>
    odd && !totalConfirms(walk)
      ? doubt("no_end_signal", "its last answer had another shape than its pages")
      : undefined,
};
