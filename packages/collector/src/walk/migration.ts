// Earlier releases kept all evidence in one record, `progress`. This deals it out to the checks, whose
// own schemas then read it. The oldest checkpoints lack most fields, and have no record of overlap.
import { checkingIn, reached, type Chain, type Layout } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { NO_SEQUENCE } from "../check/sequence.js";
import * as stored from "../stored.js";
import type { Memory } from "./seen-items.js";

const Span = z.object({ from: z.number(), to: z.number() });

const Earlier = z.object({
  token: z.optional(stored.token),
  numbered: z.optional(
    z.looseObject({ paging: z.looseObject({}), state: z.looseObject({ closing: stored.count }) }),
  ),
  progress: z.looseObject({
    pages: stored.count,
    /** At first there was only a steady total, or the span of one that had risen. */
    total: z.optional(stored.token),
    rising: z.optional(Span),
  }),
});
type Earlier = z.infer<typeof Earlier>;

function statedIn({ totals, total, rising }: Earlier["progress"]): unknown {
  const span = typeof total === "number" ? { from: total, to: total } : rising;
  if (!span) return totals;
  const { from, to } = span;
  return { lowest: from, highest: to, latest: to, moved: to - from, inexact: false };
}

function byPosition({
  first,
  paging,
  state,
}: NonNullable<Earlier["numbered"]>): [steps: unknown, chain: unknown] {
  const walk = { ...state, ...checkingIn(state.closing) };
  const end = reached(paging as unknown as Layout, walk as unknown as Chain);
  return [
    { way: paging.by, state: { first, paging, walk } },
    { chain: walk, size: paging.size, reached: end, leap: state.assumed },
  ];
}

/** The place in an earlier release's checkpoint. */
export function migrated(value: unknown, { handed }: Memory): unknown {
  const { token, numbered, progress } = Earlier.parse(value);
  const { pages, fruitful = pages, longest = 0, suspects = [], vacant = 0 } = progress;
  const { key, consistency, profile, counted, alone, unreached } = progress;
  const byToken = token === undefined ? undefined : { way: "token", state: { token } };
  const [steps, chain] = numbered ? byPosition(numbered) : [byToken, {}];
  const inPageOne = token === undefined && counted && !alone && handed.length > 0;
  const items = progress.sequence ?? (pages === 0 ? NO_SEQUENCE : undefined);
  return {
    key,
    consistency,
    profile,
    steps,
    size: inPageOne ? { items: handed.length, next: true } : undefined,
    counts: { ...progress, fruitful, longest, mayRepeat: progress.uncheckedRepeats },
    checks: {
      chain,
      gaps: progress,
      retries: progress,
      contract: { ...progress, numbers: counted },
      totals: { stated: statedIn(progress), reaches: unreached ? false : undefined },
      remarks: { ...progress, notes: [] },
      positions: {
        ...progress,
        vacant,
        byPosition: progress.byOffset,
        suspected: progress.recheck,
      },
      secondPass: { ...progress, items },
      keys: { suspects, doubtful: progress.doubtfulIdentity },
    },
  };
}
