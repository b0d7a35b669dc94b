import type { Batch, Page, ReadRequest } from "@mcp-pagination/contract";
import { advance, type Progress } from "./advance.js";
import { BY_POSITION, coverageOf, type WalkTerms } from "./coverage.js";
import { cutter, jsonBytes } from "./fit.js";
import type { Item } from "./items.js";
import type { Limits, Size } from "./limits.js";
import { countedOf } from "./totals.js";

/** Where a page's items come from, already parsed: the source itself, or a frozen set. */
export type Read = (request: ReadRequest) => Promise<Batch<Item>>;

interface Filling {
  readonly terms: WalkTerms;
  readonly limits: Limits;
  readonly size: Size;
  readonly read: Read;
  readonly seal: (after: Progress) => Promise<string | undefined>;
}

/** A first guess at the bytes around the items. A page that proves larger is cut again. */
const ENVELOPE_BYTES = 700;

/** Reads a batch and makes of it the fullest page that fits, envelope and token included. */
export async function fillPage(
  before: Progress,
  { terms, limits: { itemBytes, walk: cap }, size, read, seal }: Filling,
): Promise<{ page: Page; after: Progress }> {
  const { position, delivered, walk } = before;

  // A set that ends exactly at the cap on a walk is whole, but some sources need a read to tell.
  async function readUpToCap(limit: number): Promise<Batch<Item>> {
    const batch = await read({
      after: position,
      limit,
      walk,
      counted: countedOf(before, delivered),
    });
    if (batch.next === null || delivered + batch.items.length !== cap.items) return batch;
    const counted = countedOf(before, cap.items);
    const rest = await read({ after: batch.next, limit: 1, walk, counted });
    const ended = rest.next === null && rest.items.length === 0 && !rest.gaps?.length;
    const consistency = rest.consistency === "best-effort" ? rest.consistency : batch.consistency;
    const { checksum, doubt = consistency === "best-effort" ? BY_POSITION : undefined } = rest;
    return ended ? { ...batch, consistency, checksum, doubt, next: null } : batch;
  }

  const walkBytes = cap.bytes - (before.bytes ?? 0);
  let limit = Math.max(1, Math.min(size.items, cap.items - delivered));
  let batch = await readUpToCap(limit);
  let cutAt = cutter(batch.items);
  let envelope = Math.min(ENVELOPE_BYTES, size.bytes / 2);

  // Each turn returns, reads fewer items, or leaves less room for them.
  for (;;) {
    const cut = cutAt({ items: limit, bytes: size.bytes - envelope, itemBytes, walkBytes });
    const lacksItems = batch.gaps?.some(({ count }) => count !== undefined);
    if (lacksItems && cut.end > 0 && cut.end < Math.min(limit, batch.items.length)) {
      // Nothing says on which side of the cut the missing items lie, so read a batch that needs none.
      limit = cut.end;
      batch = await readUpToCap(limit);
      cutAt = cutter(batch.items);
      continue;
    }

    const { items, after } = advance(before, batch, cut, { key: terms.key, cap });
    const continuation = await seal(after);
    const coverage = coverageOf(terms, after, items.length, batch);
    const head = continuation === undefined ? { coverage } : { coverage, continuation };
    envelope = jsonBytes({ ...head, items: [] });
    if (items.length <= 1 || envelope + cut.bytes <= size.bytes) {
      return { page: { ...head, items }, after };
    }
  }
}
