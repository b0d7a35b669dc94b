// The rest of the answer is read. A word for a fault (`_shards.failed: 1`) counts on any answer. A word
// for more (`remainingCount: 1`) counts on the last one, or beside a window that the walk steps past.
// A field whose meaning is known is a gap, and a word stem alone is a doubt.
import * as z from "zod/v4-mini";
import type { PageRead } from "../pages.js";
import { doubt, isUnfinished, type Check } from "./check.js";
import { lossOf } from "./gaps.js";

const Signals = z.readonly(
  z.array(z.object({ known: z.boolean(), text: z.string(), unlessTotal: z.optional(z.number()) })),
);
type Signals = z.infer<typeof Signals>;

const State = z.object({
  /** Those that count whatever follows. */
  standing: Signals,
  /** Those that a further item would answer: of the latest page, and of empty pages. */
  latest: Signals,
  empty: Signals,
});

const MOST_SIGNALS = 5;

function merged(...lists: Signals[]): Signals {
  const sorted = lists.flat().sort((a, b) => Number(b.known) - Number(a.known));
  const distinct = sorted.filter(
    (one, at) => sorted.findIndex(({ text }) => text === one.text) === at,
  );
  return distinct.slice(0, MOST_SIGNALS);
}

/** The page is short, and the next one starts after what was cut. By offset or key it would not. */
const isSteppedPast = ({
  items,
  next,
  numbering,
  byKey,
  size = 0,
  signals = [],
}: PageRead): boolean =>
  next !== undefined &&
  items.length > 0 &&
  (items.length < size || signals.some(({ shortened }) => shortened)) &&
  numbering?.by !== "offset" &&
  !byKey;

const asDoubts = (signals: Signals): Signals => signals.map(({ text }) => ({ known: false, text }));

export const signals: Check<z.infer<typeof State>> = {
  name: "signals",
  stored: State,
  start: { standing: [], latest: [], empty: [] },
  lasting: true,

  see(state, { page, gained, idle }) {
    const stated = page.signals ?? [];
    const faults = stated.filter(({ of }) => of === "fault");
    const more = stated.filter(({ of }) => of === "more");
    const isEmpty = page.items.length === 0;
    // A challenge for a smaller page is rightly told that more remains.
    if (idle && !isEmpty) return { ...state, standing: merged(state.standing, faults) };
    // Empty windows that items follow may have been filtered, or cut.
    const passed = gained.length > 0 ? asDoubts(state.empty) : [];
    return {
      standing: merged(state.standing, faults, passed, isSteppedPast(page) ? more : []),
      latest: idle ? state.latest : more,
      empty: gained.length > 0 ? [] : merged(state.empty, isEmpty ? more : []),
    };
  },

  judge({ standing, latest, empty }, { ending, counts }) {
    // Only a page that others followed can have counted their items.
    const open = standing.filter(({ unlessTotal }) => unlessTotal !== counts.distinct);
    const found = isUnfinished(ending) ? open : merged(open, latest, empty);
    const known = found.filter((signal) => signal.known);
    if (known.length > 0) {
      return lossOf(known.map(({ text }) => ({ reason: "source_limit", detail: text })));
    }
    const texts = found.map(({ text }) => text).join(", ");
    return texts
      ? doubt("no_end_signal", `an answer hints at more than it holds (${texts})`)
      : undefined;
  },
};
