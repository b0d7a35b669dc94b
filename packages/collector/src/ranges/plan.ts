// What is left to read of a range, and what the parts read so far have shown. It is all pure.
import type { Gap } from "@mcp-pagination/contract";
import { isWorse, type Verdict } from "../check/verdict.js";
import type { Outcome } from "../walk/outcome.js";
import { isWide, split, within, type Part } from "./parts.js";

export interface Task extends Part {
  /** The total of the part that this one is a piece of. */
  readonly parentTotal?: number | undefined;
  /** Half of a narrow part. A server may refuse so small a range. */
  readonly tiny?: boolean | undefined;
  /** Not a walk: the check that the halves of this narrow part, now read, covered it. */
  readonly audit?: { readonly total?: number | undefined; readonly capped: boolean } | undefined;
}

export interface RangePlan {
  /** In the order of the range. */
  readonly pending: readonly Task[];
  readonly walked: number;
  /** The whole range's total, and whether it was seen to be more than one page's length. */
  readonly total?: number | undefined;
  readonly totalIsReal?: boolean | undefined;
  /** The most items that one part gave, and whether a part was seen to stop short. */
  readonly most: number;
  readonly capped: boolean;
  /** Parts that could not be split. One that is not `capped` is a gap only if a cap shows elsewhere. */
  readonly stuck: readonly (Part & { readonly capped: boolean })[];
  /** The first page of the latest of them, by which a tool that ignores the range is noticed. */
  readonly echo?: { readonly high: bigint; readonly signature: string } | undefined;
  readonly gaps: readonly Gap[];
  /** The worst end of a part that was not split. */
  readonly worst?: (Part & { readonly verdict: Verdict; readonly summary: string }) | undefined;
}

/** What the walk of one part showed. */
export interface PartResult {
  readonly outcome: Outcome;
  /** Its first page stated a total above the cap, so it was left unread. */
  readonly oversize: boolean;
  readonly total: number | undefined;
  readonly signature: string | undefined;
}

/** Below this, a count is taken for no cap. */
const SMALLEST_CAP = 10;
/** On changing data, the counts of two capped walks differ a little. */
const NEAR = 0.9;
const MOST_PIECES = 16;
const MOST_GAPS = 50;
const LIMITS = new Set(["source_limit", "walk_limit"]);
/** How servers answer a page past their cap. */
const PAST_A_CAP = new Set([
  "source_failed",
  "invalid_arguments",
  "invalid_continuation",
  "unreadable",
]);

export const startPlan = (last: bigint): RangePlan => ({
  pending: [{ low: 0n, high: last }],
  walked: 0,
  most: 0,
  capped: false,
  stuck: [],
  gaps: [],
});

const countOf = ({ items, itemsBefore = 0 }: Outcome): number => items + itemsBefore;

const refused = ({ state, reason, error }: Outcome): boolean =>
  state === "failed" && !error?.retryable && PAST_A_CAP.has(reason);

/** Whether the part is unfinished for a cause that no smaller part would mend. */
export function halts(task: Task, { outcome, oversize }: PartResult): boolean {
  if (oversize) return false;
  if (outcome.state !== "failed") return ["budget", "cancelled"].includes(outcome.reason);
  return !(refused(outcome) && (countOf(outcome) > 0 || task.tiny));
}

function metCap(plan: RangePlan, task: Task, { outcome, oversize, total }: PartResult): boolean {
  const count = countOf(outcome);
  if (oversize || outcome.capped || outcome.gaps.some(({ reason }) => LIMITS.has(reason)))
    return true;
  if (count === 0) return false;
  if (outcome.state === "failed" || (outcome.state === "partial" && outcome.reason !== "gaps")) {
    // A total that does not follow the range would have every part split.
    return !(total !== undefined && total === task.parentTotal && count < NEAR * plan.most);
  }
  return outcome.state === "unverified" && total !== undefined && count < total;
}

/** The numbers at which people set a cap: 20, 250, 999, 1,024. */
const isRound = (count: number): boolean =>
  count % 10 === 0 || count % 25 === 0 || count % 100 === 99 || Number.isInteger(Math.log2(count));

/** A cap may be silent, and a total may stop at it. A part is clear of one if another gave more. */
function mayHaveMetCap(plan: RangePlan, { outcome, total }: PartResult): boolean {
  const count = countOf(outcome);
  const uncapped = total !== undefined && (!isRound(total) || (plan.total ?? 0) > total);
  return !uncapped && count >= Math.max(SMALLEST_CAP, NEAR * plan.most);
}

function withStuck(plan: RangePlan, { low, high }: Part, capped: boolean): RangePlan {
  // A smaller part inside it names the place better.
  const named = plan.stuck.some((each) => within(each, { low, high }));
  return named || plan.stuck.length >= MOST_GAPS
    ? plan
    : { ...plan, stuck: [...plan.stuck, { low, high, capped }] };
}

function withLeaf(plan: RangePlan, { low, high }: Part, { outcome, total }: PartResult): RangePlan {
  const { state, reason, summary } = outcome;
  const known = new Set(plan.gaps.map((gap) => JSON.stringify(gap)));
  const fresh = outcome.gaps.filter((gap) => !known.has(JSON.stringify(gap)));
  // A part of one item cannot show by itself that its total is more than its page's length.
  const counted = reason === "no_end_signal" && plan.totalIsReal && total === countOf(outcome);
  const worse = !counted && isWorse(outcome, plan.worst?.verdict);
  return {
    ...plan,
    gaps: [...plan.gaps, ...fresh].slice(0, MOST_GAPS),
    ...(worse && { worst: { low, high, verdict: { state, reason } as Verdict, summary } }),
  };
}

/** A single step cannot be split. Its first page is kept, to notice a tool that ignores the range. */
function withSingleStep(
  plan: RangePlan,
  task: Task,
  finding: PartResult,
  capped: boolean,
): RangePlan {
  const { signature } = finding;
  const { echo } = plan;
  return {
    ...withStuck(capped ? plan : withLeaf(plan, task, finding), task, capped),
    echo: signature && signature !== echo?.signature ? { high: task.high, signature } : echo,
  };
}

/** The plan with smaller parts in place of one that may have met a cap. */
function withPieces(plan: RangePlan, task: Task, finding: PartResult, capped: boolean): RangePlan {
  const { outcome, total, signature } = finding;
  const { low, high } = task;
  if (plan.echo && low > plan.echo.high + 1n && signature === plan.echo.signature) {
    const summary =
      "The tool gave the same items for a range that lies elsewhere. It ignores the bounds, or their smaller units.";
    return withLeaf(plan, task, {
      ...finding,
      outcome: { ...outcome, state: "partial", reason: "no_progress", summary, gaps: [] },
    });
  }
  const tiny = !isWide(task);
  // Pieces that are two thirds full on average mostly fit, and can be read side by side.
  const wanted = Math.min(
    MOST_PIECES,
    Math.max(2, Math.ceil((1.5 * (total ?? 0)) / (plan.most || 1))),
  );
  const next: Task[] = split(task, wanted).map((piece) => ({ ...piece, parentTotal: total, tiny }));
  if (next.length === 0) return withSingleStep(plan, task, finding, capped);
  if (tiny) next.push({ low, high, audit: { total, capped } });
  return { ...plan, pending: [...next, ...plan.pending] };
}

/** The plan once its first part has been walked. */
export function afterPart(before: RangePlan, task: Task, finding: PartResult): RangePlan {
  const { outcome, total } = finding;
  const count = countOf(outcome);
  const capped = metCap(before, task, finding);
  const plan: RangePlan = {
    ...before,
    pending: before.pending.slice(1),
    walked: before.walked + 1,
    most: Math.max(before.most, count),
    capped: before.capped || capped,
    ...(before.walked === 0 && {
      total,
      totalIsReal: total !== undefined && (total > count || outcome.state === "complete"),
    }),
  };
  if (task.tiny && count === 0 && refused(outcome)) return plan;
  return capped || mayHaveMetCap(plan, finding)
    ? withPieces(plan, task, finding, capped)
    : withLeaf(plan, task, finding);
}

/** Of the items known to lie in a part: how many, and how many of them no smaller part gave. */
export interface Census {
  readonly held: number;
  readonly missed: number;
}

/** The plan once its first task, an audit, is done. */
export function afterAudit(before: RangePlan, task: Task, { held, missed }: Census): RangePlan {
  const plan = { ...before, pending: before.pending.slice(1) };
  const covered = missed === 0 && held >= (task.audit?.total ?? 0);
  return covered ? plan : withStuck(plan, task, task.audit?.capped ?? true);
}
