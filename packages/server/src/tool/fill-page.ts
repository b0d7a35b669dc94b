import type { Batch, Page } from "@mcp-pagination/contract";
import type { WalkState } from "@mcp-pagination/cursor";
import { advance, type Progress } from "./advance.js";
import { coverageOf } from "./coverage.js";
import type { Definition } from "./definition.js";
import { cutter } from "./fit.js";
import type { Item } from "./items.js";
import { jsonBytes } from "./json-size.js";
import type { Size } from "./limits.js";
import type { Walk } from "./open-walk.js";
import type { Reader } from "./reader.js";

/** A first guess at the bytes around the items. A page that proves larger is cut again. */
const ENVELOPE_BYTES = 700;

/** A set that ends exactly at the cap on a walk is whole, but some sources need a read to tell. */
async function readUpToCap(
  { limits }: Definition,
  { context: { signal } }: Walk,
  reader: Reader,
  limit: number,
): Promise<Batch<Item>> {
  const { position, delivered } = reader.progress;
  const batch = await reader.read({ after: position, limit, signal });
  if (batch.next === null || delivered + batch.items.length !== limits.walk.items) return batch;
  const rest = await reader.read({ after: batch.next, limit: 1, signal });
  const ended = rest.next === null && rest.items.length === 0 && !rest.gaps?.length;
  return ended ? { ...batch, next: null } : batch;
}

/** Reads a batch and makes of it the fullest page that fits, envelope and token included. */
export async function fillPage(
  tool: Definition,
  walk: Walk,
  reader: Reader,
  size: Size,
  issue: (state: WalkState) => Promise<string>,
): Promise<{ page: Page; after: Progress }> {
  const before = reader.progress;
  const { itemBytes, walk: cap } = tool.limits;
  const walkBytes = cap.bytes - (before.bytes ?? 0);
  let limit = Math.max(1, Math.min(size.items, cap.items - before.delivered));
  let batch = await readUpToCap(tool, walk, reader, limit);
  let cutAt = cutter(batch.items);
  let envelope = Math.min(ENVELOPE_BYTES, size.bytes / 2);

  // Each turn returns, reads fewer items, or leaves less room for them.
  for (;;) {
    const cut = cutAt({ items: limit, bytes: size.bytes - envelope, itemBytes, walkBytes });
    const counted = batch.gaps?.some(({ count }) => count !== undefined);
    if (counted && cut.end > 0 && cut.end < Math.min(limit, batch.items.length)) {
      // Nothing says on which side of the cut the missing items lie, so read a batch that needs none.
      limit = cut.end;
      batch = await readUpToCap(tool, walk, reader, limit);
      cutAt = cutter(batch.items);
      continue;
    }

    const { items, after } = advance(tool, before, batch, cut);
    const { position } = after;
    const head = {
      coverage: coverageOf(tool, walk, after, { count: items.length, total: batch.total }),
      ...(position && { continuation: await issue({ ...after, position }) }),
    };
    envelope = jsonBytes({ ...head, items: [] });
    if (items.length <= 1 || envelope + cut.bytes <= size.bytes) {
      return { page: { ...head, items }, after };
    }
  }
}
