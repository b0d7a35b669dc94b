// A token may be only the last item's time, and ask for what lies after that. Where items share a
// time, those that did not fit on the page are then skipped.
import { isRecord, spellings } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Token } from "../pages.js";
import * as stored from "../stored.js";
import { doubt, type Check, type Seen } from "./check.js";
import { isForeign } from "./contract.js";
import { totalConfirms } from "./totals.js";

const State = z.object({
  /** The field of the last item whose value was a token. */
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

/** What may stand around a value and add nothing to it, as in `{"created":"…"}`. */
const LABEL = /^\W*(?:[a-z_]+\W+)?$/i;

/** Whether a token is this value and no more: plain, encoded, or a date as its count of seconds. */
function isOnly(token: Token | undefined, value: string | undefined): boolean {
  if (token === undefined || value === undefined || value.length < SHORTEST_TIME) return false;
  const ms = /^\d{4}-\d\d-/.test(value) ? Date.parse(value) : NaN;
  const forms = Number.isNaN(ms) ? [value] : [value, String(ms), String(ms / 1000)];
  return spellings(token).some((text) =>
    forms.some((form) => {
      const [before = "", after] = text.split(form);
      return after !== undefined && LABEL.test(before) && /^\W*$/.test(after);
    }),
  );
}

function fieldOf({ page: { next, numbering }, sent }: Seen): string | undefined {
  const last = sent.at(-1);
  if (numbering || !isRecord(last)) return undefined;
  // Some servers put the page's token in each item.
  const isOwn = (field: string): boolean => !/cursor|token/i.test(field);
  return Object.keys(last).find((field) => isOwn(field) && isOnly(next, spelled(last, field)));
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
    const ends = [values[0], values.at(-1)];
    return {
      field,
      tied: state.tied === true || tied,
      inclusive: state.inclusive === true || ends.some((end) => isOnly(seen.request.token, end)),
    };
  },

  judge: ({ tied, inclusive }, walk) =>
    tied && !inclusive && isForeign(walk) && !totalConfirms(walk)
      ? doubt("no_key", "its token is a value that several items share, so it may skip some")
      : undefined,
};
