import type { Batch, Gap, Position } from "@mcp-pagination/contract";
import type { WalkState } from "@mcp-pagination/cursor";
import { steadyTotal } from "../steady-total.js";
import type { Definition } from "./definition.js";
import type { Cut } from "./fit.js";
import { mergeGaps } from "./gaps.js";
import { keyText, type Item } from "./items.js";

/** A walk between two pages. It has no position before the first, and none after the last. */
export type Progress = Omit<WalkState, "position"> & { readonly position: Position | undefined };

/** Decides what a page holds, what is now known to be missing, and whether the walk goes on. */
export function advance(
  { key, limits }: Definition,
  before: Progress,
  batch: Batch<Item>,
  cut: Cut,
): { items: Item[]; after: Progress } {
  const whole = cut.end === batch.items.length;
  const skipped = new Set(cut.tooLarge);
  const taken = whole ? batch.items : batch.items.slice(0, cut.end);
  const items = skipped.size === 0 ? taken : taken.filter((_, index) => !skipped.has(index));
  const delivered = before.delivered + items.length;

  const gaps: Gap[] = [
    ...(before.gaps ?? []),
    // The rest of a cut batch is read again, and will then be counted.
    ...(batch.gaps ?? []).map((gap) => (whole ? gap : { ...gap, count: undefined })),
    ...(skipped.size === 0 ? [] : taken.filter((_, index) => skipped.has(index))).map((item) => ({
      reason: "too_large",
      count: 1,
      detail: keyText(key, item).slice(1, -1),
    })),
  ];

  const more = !whole || batch.next !== null;
  const capped = more && (cut.capped || delivered >= limits.walk.items);
  const total = steadyTotal(before.page === 0, before.total, batch.total);
  let position: Position | undefined;
  if (capped) {
    gaps.push({ reason: "walk_limit", detail: "This server sends no more in one walk." });
  } else if (more) {
    position = whole ? (batch.next ?? undefined) : batch.positionAfter(cut.end - 1);
  } else if (total !== undefined && delivered < total && gaps.length === 0) {
    const detail = `The source states ${total} items, but ended after ${delivered}.`;
    gaps.push({ reason: "source_limit", count: total - delivered, detail });
  }

  const bytes = limits.walk.bytes === Infinity ? undefined : (before.bytes ?? 0) + cut.bytes;
  const bestEffort = before.bestEffort ?? (batch.consistency === "best-effort" || undefined);
  const page = before.page + 1;
  return {
    items,
    after: { ...before, page, delivered, position, total, bytes, gaps: mergeGaps(gaps), bestEffort },
  };
}
