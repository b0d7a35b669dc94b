// A doubt of the reader, such as whether pages count from 0, stays a doubt. Its advice and the server's
// notes are kept for the summary.
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, type Check } from "./check.js";
import { NO_END } from "./ending.js";
import { NO_KEY } from "./keys.js";

const DOUBTS = {
  no_end_signal: NO_END,
  offset_paging: "its pages may not have covered every position",
  no_key: NO_KEY,
};

const State = z.object({
  doubt: z.optional(z.enum(["no_end_signal", "offset_paging", "no_key"])),
  advice: stored.text,
  notes: stored.texts,
  /** The answer held these lists, and none was chosen. */
  lists: z.optional(stored.texts),
});

export const MOST_NOTES = 5;

export const remarks: Check<z.infer<typeof State>> = {
  name: "remarks",
  stored: State,
  start: { notes: [] },
  lasting: true,

  see(state, { request, page, idle }) {
    if (idle) return state;
    // A first page that is read again may show the way on that it lacked.
    const outdated = request.token === undefined && page.next !== undefined;
    return {
      doubt: state.doubt ?? page.doubt ?? (page.lists && "no_end_signal"),
      lists: state.lists ?? page.lists,
      advice: page.advice ?? (outdated ? undefined : state.advice),
      notes: [...new Set([...state.notes, ...(page.notes ?? [])])].slice(0, MOST_NOTES),
    };
  },

  judge: (state) => state.doubt && doubt(state.doubt, DOUBTS[state.doubt]),
};
