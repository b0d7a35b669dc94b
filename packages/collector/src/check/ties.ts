// A token may be only the last item's time, and ask for what lies after that. Where items share a
// time, those that did not fit on the page are then skipped.
import { isRecord } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import * as stored from "../stored.js";
import { doubt, type Check, type Seen } from "./check.js";
import { isForeign } from "./contract.js";
import { totalConfirms } from "./totals.js";

const State = z.object({
  /** The field that of the last item whose value was a token. */
  field: stored.text,
  /** Two neighbours had one value there. */
  tied: stored.flag,
  /** A page held its own token's value, so the token leaves no tie behind. */
  inclusive: stored.flag,
});

const spelled = (item: unknown, field: string): string | undefined => {
  const value = isRecord(item) ? item[field] : undefined;
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
};

/** Positions are small numbers, which any field may hold by chance. */
const SHORTEST_TIME = 8;

function fieldOf({ page: { next, numbering }, sent }: Seen): string | undefined {
  const last = sent.at(-1);
  if (next === undefined || numbering || String(next).length < SHORTEST_TIME || !isRecord(last))
    return undefined;
  // Some servers put the page's token in each item.
  const isOwn = (field: string): boolean => !/cursor|token/i.test(field);
  return Object.keys(last).find((field) => isOwn(field) && spelled(last, field) === String(next));
}

export const ties: Check<z.infer<typeof State>> = {
  name: "ties",
  stored: State,
  start: {},

  see(state, seen) {
    const field = state.field ?? fieldOf(seen);
    if (field === undefined || seen.idle) return state;
    const values = seen.sent.map((item) => spelled(item, field));
    const tied = values.some((value, at) => value !== undefined && value === values[at - 1]);
    return {
      field,
      tied: state.tied === true || tied,
      inclusive: state.inclusive === true || values.includes(String(seen.request.token)),
    };
  },

  judge: ({ tied, inclusive }, walk) =>
    tied && !inclusive && isForeign(walk) && !totalConfirms(walk)
      ? doubt("no_key", "its token is a value that several items share, so it may skip some")
      : undefined,
};
