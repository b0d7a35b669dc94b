import type { Batch, Gap, Position } from "@mcp-pagination/contract";
import type { WalkState } from "@mcp-pagination/cursor";
import { clip } from "@mcp-pagination/lib";
import type { Cut } from "./fit.js";
import { keyText, type Item } from "./items.js";
import type { Size } from "./limits.js";
import { shortfall, totalsAfter } from "./totals.js";

/** A walk between two pages. It has no position before the first, and none after the last. */
export type Progress = Omit<WalkState, "position"> & { readonly position: Position | undefined };

export const MAX_DETAIL = 199;

function joinDetails(known: string | undefined, added: string | undefined): string | undefined {
  if (known === undefined || added === undefined) return known ?? added;
  return `; ${known}; `.includes(`; ${added}; `) ? known : `${known}; ${added}`;
}

/** One gap for each reason, with a short detail, because gaps travel in the token. */
function mergeGaps(gaps: readonly Gap[]): Gap[] {
  const byReason = new Map<string, Gap>();
  for (const gap of gaps) {
    const known = byReason.get(gap.reason);
    const counted = known?.count !== undefined || gap.count !== undefined;
    const detail = joinDetails(known?.detail, gap.detail);
    byReason.set(gap.reason, {
      reason: gap.reason,
      ...(counted && { count: (known?.count ?? 0) + (gap.count ?? 0) }),
      ...(detail !== undefined && { detail: clip(detail, MAX_DETAIL) }),
    });
  }
  return [...byReason.values()];
}

/** Decides what a page holds, what is now known to be missing, and whether the walk goes on. */
export function advance(
  before: Progress,
  batch: Batch<Item>,
  cut: Cut,
  { key, cap }: { readonly key: readonly string[] | undefined; readonly cap: Size },
): { items: Item[]; after: Progress } {
  const whole = cut.end === batch.items.length;
  const skipped = new Set(cut.tooLarge);
  const taken = whole ? batch.items : batch.items.slice(0, cut.end);
  const items = skipped.size === 0 ? taken : taken.filter((_, index) => !skipped.has(index));
  const delivered = before.delivered + items.length;
  const page = before.page + 1;

  const gaps: Gap[] = [
    ...(before.gaps ?? []),
    // The rest of a cut batch is read again, and will then be counted.
    ...(batch.gaps ?? []).map((gap) => (whole ? gap : { ...gap, count: undefined })),
    ...cut.tooLarge.map((index) => ({
      reason: "too_large",
      count: 1,
      detail: key ? keyText(key, taken[index] as Item).slice(1, -1) : `on page ${page}`,
    })),
  ];

  const more = !whole || batch.next !== null;
  const totals = totalsAfter(before.page === 0, before, batch.total);
  const count = shortfall(totals, delivered);
  let position: Position | undefined;
  if (more && (cut.capped || delivered >= cap.items)) {
    gaps.push({ reason: "walk_limit", detail: "This server sends no more in one walk." });
  } else if (more) {
    position = whole ? (batch.next ?? undefined) : batch.positionAfter(cut.end - 1);
  } else if (count > 0 && gaps.length === 0) {
    const detail = `The source states ${delivered + count} items, but ended after ${delivered}.`;
    gaps.push({ reason: "source_limit", count, detail });
  }

  const bytes = cap.bytes === Infinity ? undefined : (before.bytes ?? 0) + cut.bytes;
  const bestEffort = before.bestEffort === true || batch.consistency === "best-effort";
  const changed = { page, delivered, position, bytes, bestEffort, gaps: mergeGaps(gaps) };
  return { items, after: { ...before, ...totals, ...changed } };
}
