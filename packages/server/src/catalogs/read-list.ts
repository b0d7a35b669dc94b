import type { Position, Source } from "@mcp-pagination/contract";
import type { Caller } from "../caller.js";
import { readBatch } from "../read-batch.js";
import { steadyTotal } from "../steady-total.js";
import { jsonBytes } from "../tool/json-size.js";
import { entryOf, forCaller, keyOf, type List } from "./entries.js";
import type { CatalogEntry } from "./options.js";

export interface ListRead {
  readonly caller: Caller;
  readonly signal: AbortSignal;
  /** All that the server's own handler lists. */
  readonly registered: readonly CatalogEntry[];
  readonly source: Source<unknown> | undefined;
  readonly after: Position | undefined;
}

// A position starts with the part of the list that it is in.
const REGISTERED = 0;
const SOURCE = 1;
/** Well under the 10 MiB at which the SDKs close a stdio connection. */
const MAX_BYTES = 4 * 1024 * 1024;
/** Where a rule hides most entries, a page is sent short after this many reads. */
const MAX_READS = 10;

/** In the source: items read, its steady total, whether it was read yet, and its own position. */
type InSource = [seen?: number, total?: number | null, started?: 0 | 1, ...position: Position];

/** Reads one page: the registered entries in the order of their keys, and then the source's. */
export async function readList(
  list: List,
  { caller, signal, registered, source, after = [REGISTERED] }: ListRead,
): Promise<{ entries: CatalogEntry[]; next: Position | null }> {
  const { pageSize, visible } = list.options;
  const shown = async (entry: CatalogEntry): Promise<boolean> =>
    !visible || visible({ entry, caller });
  const entries: CatalogEntry[] = [];
  let bytes = 0;
  const full = (): boolean => entries.length >= pageSize || bytes >= MAX_BYTES;
  const add = (entry: CatalogEntry): void => {
    entries.push(entry);
    bytes += jsonBytes(entry);
  };

  const [part, ...inner] = after;
  if (part === REGISTERED) {
    let last = inner[0];
    const rest = registered
      .map((entry) => ({ entry, key: keyOf(list, entry) }))
      .filter(({ key }) => typeof last !== "string" || key > last)
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    for (const { entry, key } of rest) {
      if (!(await shown(entry))) continue;
      // Entries that share a key stay together, since a cut between them would lose one.
      if (full() && key !== last) return { entries, next: [REGISTERED, last ?? null] };
      add(entry);
      last = key;
    }
  }
  if (!source) return { entries, next: null };

  const [before = 0, known, started, ...own] = (part === SOURCE ? inner : []) as InSource;
  let [seen, total, position] = [
    before,
    known ?? undefined,
    started ? (own as Position) : undefined,
  ];
  const at = (place: Position | undefined): Position => [
    SOURCE,
    seen,
    total ?? null,
    place ? 1 : 0,
    ...(place ?? []),
  ];
  // A list has no way to say that something is missing, except to fail.
  const incomplete = (why: string): Error => new Error(`The source of ${list.name} ${why}.`);

  for (let reads = 0; reads < MAX_READS && !full(); reads++) {
    const batch = await readBatch(source, { after: position, limit: pageSize, signal });
    if (batch.gaps?.length)
      throw incomplete(`has gaps: ${batch.gaps.map(({ reason }) => reason).join(", ")}`);
    total = steadyTotal(position === undefined, total, batch.total);
    for (const [index, item] of batch.items.entries()) {
      if (full()) return { entries, next: at(batch.positionAfter(index - 1)) };
      const entry = entryOf(list, item);
      if (await shown(entry)) add(forCaller(list, entry));
      seen++;
    }
    if (batch.next === null) {
      if (seen < (total ?? 0)) throw incomplete(`ended after ${seen} of ${total ?? 0} items`);
      return { entries, next: null };
    }
    position = batch.next;
  }
  return { entries, next: at(position) };
}
