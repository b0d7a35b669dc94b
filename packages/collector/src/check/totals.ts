// A total is met. Each change that it shows excuses one item: after a fall from 500 to 495, the walk
// needs 490. Short of a total that never moved, a walk is never complete.
import { isTotalTelling, shortOf, startOf, totalsWith } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { layoutOf, windowOf } from "../reply.js";
import * as stored from "../stored.js";
import {
  doubt,
  finished,
  foundOnlyBy,
  loss,
  type Check,
  type Evidence,
  type Report,
  type Seen,
} from "./check.js";
import { isProved } from "./chain.js";
import { isFixedSet } from "./contract.js";

const Stated = z.object({
  lowest: z.number(),
  highest: z.number(),
  latest: z.number(),
  /** The sum of its changes, up or down. */
  moved: z.number(),
  /** A source marks a total that moved as inexact, and then checks the shortfall itself. */
  inexact: z.boolean(),
});
type Stated = z.infer<typeof Stated>;

const State = z.object({
  stated: z.optional(Stated),
  /** The latest page with items stated one too, so it cannot have fallen unseen. */
  restated: stored.flag,
  /** By position: whether that page reaches as far as its own total. */
  reaches: stored.flag,
  /** It is called `total_size`, as a count of items and a sum of bytes both are. */
  ofSize: stored.flag,
});
type State = z.infer<typeof State>;

function statedAfter(before: Stated | undefined, { page }: Seen): Stated | undefined {
  const latest = page.total ?? page.coverage?.total?.count;
  // Some APIs count within the page's query, and so say 0 past the end.
  if (latest === undefined || (before && latest === 0 && page.items.length === 0)) return before;
  return {
    ...totalsWith(before, latest),
    highest: Math.max(before?.highest ?? latest, latest),
    inexact: before?.inexact === true || page.total === undefined,
  };
}

function reachesTotal(seen: Seen): boolean | undefined {
  const { numbering, total, items } = seen.page;
  if (!numbering || total === undefined) return undefined;
  // A server that ignores the size has pages of its own.
  const { longest, size = longest } = seen.counts;
  const window = { ...windowOf(seen, numbering), ...(longest > size && { size: longest }) };
  return startOf(layoutOf(numbering, size), window, longest) + items.length >= total;
}

function exact(walk: Evidence): Stated | undefined {
  const { stated } = walk.stateOf(totals);
  return stated?.inexact === false ? stated : undefined;
}

export const exactTotal = (walk: Evidence): number | undefined => exact(walk)?.latest;

export function steadyTotal(walk: Evidence): number | undefined {
  const stated = exact(walk);
  return stated?.moved === 0 ? stated.latest : undefined;
}

/** It never moved, it is what arrived, no repeat can have filled it, and it is no mere page length. */
export function totalConfirms(walk: Evidence): boolean {
  const { distinct, mayRepeat, longest, size } = walk.counts;
  return steadyTotal(walk) === distinct && !mayRepeat && isTotalTelling(distinct, longest, size);
}

/** Items that the totals show to be missing, if the data did not change unseen. */
export function shortfall(walk: Evidence): number {
  const stated = exact(walk);
  return stated ? shortOf(stated, walk.counts.distinct) : 0;
}

export function describeCount(walk: Evidence): string {
  const total = steadyTotal(walk) ?? `at least ${exact(walk)?.lowest ?? 0}`;
  return `the server states a total of ${total}, and ${walk.counts.distinct} arrived`;
}

/** A deletion ahead of the reader and an insertion behind it cost one item, and move no total. */
function mayBeChurn(walk: Evidence): boolean {
  const { received, distinct, pages } = walk.counts;
  const slight = shortfall(walk) - (received - distinct) <= 20 + distinct / 100;
  return slight && pages > 1 && !isFixedSet(walk);
}

/** Proved pages that run to the last position lack only what was put in behind them. */
const isTraversed = (walk: Evidence): boolean =>
  isProved(walk) === true && walk.stateOf(totals).reaches === true;

/** Whether a second pass makes such changes likely. Under a cap it would be as short as the first. */
function showsChurn(walk: Evidence): boolean {
  const second = finished(walk);
  if (!second) return walk.second !== undefined;
  const [first, later] = [exact(walk), exact(second)];
  // A source marks a total that moved as inexact.
  if (!first || !later) return second.stateOf(totals).stated !== undefined;
  const change = Math.max(first.highest, later.highest) - Math.min(first.lowest, later.lowest);
  const found = foundOnlyBy(second, walk);
  const whole = shortfall(second) === 0 || isTraversed(second);
  return whole || found + change >= first.lowest - walk.counts.distinct;
}

/** No item is smaller than this, on average. */
const FEWEST_BYTES = 16;

function judgeShortfall({ restated, ofSize }: State, walk: Evidence): Report | undefined {
  const why = describeCount(walk);
  const { distinct } = walk.counts;
  if (ofSize && distinct > 0 && shortfall(walk) >= FEWEST_BYTES * distinct)
    return doubt("no_end_signal", `${why}. That total may count bytes`);
  // Far short is a loss. Slightly short may come from changes, which a proof or a second pass can show.
  if (!mayBeChurn(walk)) return loss("count_mismatch", why);
  const maybe = doubt("no_end_signal", `${why}. Changes in mid-walk may explain that`);
  if (isTraversed(walk)) return maybe;
  if (!walk.second) return { ...loss("count_mismatch", why), secondPass: true };
  // A total that came on page 1 alone has since fallen to what arrived.
  const second = finished(walk);
  const fell = second && (exact(second)?.lowest ?? Infinity) <= distinct;
  if (fell && !restated) return undefined;
  return showsChurn(walk) ? maybe : loss("count_mismatch", why);
}

export const totals: Check<State> = {
  name: "totals",
  stored: State,
  start: {},
  compares: true,

  see(state, seen) {
    if (seen.idle) return state;
    const stated = statedAfter(state.stated, seen);
    if (!seen.taken || seen.sent.length === 0) return { ...state, stated };
    const { total, profile } = seen.page;
    const ofSize = /total_?size$/i.test(profile?.total ?? "");
    return { stated, restated: total !== undefined, reaches: reachesTotal(seen), ofSize };
  },

  judge(state, walk) {
    if (shortfall(walk) > 0) return judgeShortfall(state, walk);
    if (isFixedSet(walk) && walk.counts.distinct > (steadyTotal(walk) ?? Infinity)) {
      return loss("count_mismatch", describeCount(walk));
    }
    // Under a cap, an item that came and went can fill the count, but not move the last position.
    if (state.reaches !== false) return undefined;
    return doubt("no_end_signal", "the pages ended below their own total");
  },
};
