import type { Position, Source } from "@mcp-pagination/contract";
import { bisect } from "../bisect.js";
import type { Progress } from "../page/advance.js";
import { jsonBytes, jsonCeiling } from "../page/fit.js";
import { countedOf, shortfall, totalsAfter, type Totals } from "../page/totals.js";
import { readBatch } from "../walk/read-batch.js";
import { entryOf, forCaller, keyOf, type List } from "./entries.js";
import type { Listing } from "./listings.js";
import type { CatalogEntry } from "./options.js";

interface ListRead {
  readonly shown: (entry: CatalogEntry) => boolean | Promise<boolean>;
  readonly signal: AbortSignal;
  readonly listing: Listing;
  readonly source: Source<unknown> | undefined;
}

// A position starts with the part of the list that it is in.
const REGISTERED = 0;
const SOURCE = 1;
/** Well under the 10 MiB at which the SDKs close a stdio connection. */
const MAX_BYTES = 4 * 1024 * 1024;
/** Where a rule hides most entries, a page is sent short after this many reads. */
const MAX_READS = 10;

/** In the source: items read, its total, whether it was read yet, and its own position. */
type InSource = [seen?: number, total?: number | null, started?: 0 | 1, ...position: Position];

function registered(list: List, listing: Listing): NonNullable<Listing["sorted"]> {
  return (listing.sorted ??= ((listing.whole[list.field] ?? []) as CatalogEntry[])
    .map((entry) => ({ entry, key: keyOf(list, entry) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key !== b.key))));
}

/** Reads one page: the registered entries in the order of their keys, and then the source's. */
export async function readList(
  list: List,
  before: Progress,
  { shown, signal, listing, source }: ListRead,
): Promise<{ entries: CatalogEntry[]; after: Progress }> {
  const { pageSize } = list.options;
  const { walk } = before;
  const entries: CatalogEntry[] = [];
  let bytes = 0;
  let exact = false;
  const full = (): boolean => entries.length >= pageSize || bytes >= MAX_BYTES;
  // Most pages are far below the limit, and a cheap ceiling shows that.
  function add(entry: CatalogEntry): void {
    entries.push(entry);
    bytes += exact ? jsonBytes(entry) : jsonCeiling(entry);
    if (!exact && bytes >= MAX_BYTES) [exact, bytes] = [true, jsonBytes(entries)];
  }

  const [part, ...inner] = before.position ?? [REGISTERED];
  const [read = 0, known, started, ...own] = (part === SOURCE ? inner : []) as InSource;
  let totals: Totals = { total: known ?? undefined, drift: before.drift };
  let bestEffort = before.bestEffort === true;
  const end = (position?: Position): Awaited<ReturnType<typeof readList>> => {
    const counts = { page: before.page + 1, delivered: before.delivered + entries.length };
    return { entries, after: { ...before, ...counts, position, bestEffort, drift: totals.drift } };
  };

  if (part === REGISTERED) {
    const sorted = registered(list, listing);
    let [last] = inner;
    const from = bisect(sorted, ({ key }) => typeof last !== "string" || key > last);
    for (let index = from; index < sorted.length; index++) {
      const { entry, key } = sorted[index] as (typeof sorted)[number];
      if (!(await shown(entry))) continue;
      // Entries that share a key stay together, since a cut between them would lose one.
      if (full() && key !== last) return end([REGISTERED, last ?? null]);
      add(entry);
      last = key;
    }
  }
  if (!source) return end();

  let seen = read;
  let after = started ? (own as Position) : undefined;
  const at = (place: Position | undefined): Position => [
    ...[SOURCE, seen, totals.total ?? null, place ? 1 : 0],
    ...(place ?? []),
  ];
  // A list has no way to say that something is missing, except to fail.
  const incomplete = (why: string): Error => new Error(`The source of ${list.name} ${why}.`);

  for (let reads = 0; reads < MAX_READS && !full(); reads++) {
    const counted = countedOf(totals, seen);
    const batch = await readBatch(source, { after, limit: pageSize, walk, counted, signal });
    if (batch.gaps?.length) {
      throw incomplete(`has gaps: ${batch.gaps.map(({ reason }) => reason).join(", ")}`);
    }
    totals = totalsAfter(after === undefined, totals, batch.total);
    bestEffort ||= batch.consistency === "best-effort" || batch.doubt !== undefined;
    for (const [index, item] of batch.items.entries()) {
      if (full()) return end(at(batch.positionAfter(index - 1)));
      const entry = entryOf(list, item);
      if (await shown(entry)) add(forCaller(list, entry));
      seen++;
    }
    if (batch.next === null) {
      const missing = shortfall(totals, seen);
      if (missing > 0) throw incomplete(`ended after ${seen} of ${seen + missing} items`);
      return end();
    }
    after = batch.next;
  }
  return end(at(after));
}
