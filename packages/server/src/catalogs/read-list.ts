import type { CatalogName, CatalogShape, Position, Source } from "@mcp-pagination/contract";
import type { Caller } from "../caller.js";
import { readBatch } from "../read-batch.js";
import { jsonBytes } from "../tool/fit.js";
import type { CatalogEntry, ListOptions } from "./options.js";

export interface List extends CatalogShape {
  readonly name: CatalogName;
  readonly options: ListOptions<unknown>;
}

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

function keyOf({ name, key }: List, entry: CatalogEntry): string {
  const value = entry[key];
  if (typeof value === "string" && typeof entry.name === "string") return value;
  throw new TypeError(
    `An entry of ${name} lacks "${key}" or "name". Give the list an entry function.`,
  );
}

/** Reads one page: the registered entries in the order of their keys, and then the source's. */
export async function readList(
  list: List,
  { caller, signal, registered, source, after = [REGISTERED] }: ListRead,
): Promise<{ entries: CatalogEntry[]; next: Position | null }> {
  const { pageSize, visible, entry: toEntry } = list.options;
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

  let position: Position | undefined = part === SOURCE && inner[0] ? inner.slice(1) : undefined;
  // The flag tells the source's start from a position of its own that happens to be empty.
  const at = (place: Position | undefined): Position => [SOURCE, place ? 1 : 0, ...(place ?? [])];
  for (let reads = 0; reads < MAX_READS && !full(); reads++) {
    const batch = await readBatch(source, { after: position, limit: pageSize, signal });
    if (batch.gaps?.length) {
      const reasons = batch.gaps.map(({ reason }) => reason).join(", ");
      throw new Error(
        `The source of ${list.name} has gaps (${reasons}), which a list cannot tell.`,
      );
    }
    for (const [index, item] of batch.items.entries()) {
      if (full()) return { entries, next: at(batch.positionAfter(index - 1)) };
      const entry = toEntry ? toEntry(item) : (item as CatalogEntry);
      keyOf(list, entry);
      // Both official clients reject a whole page for one null, as from a SQL column.
      const fields = Object.entries(entry).filter(([, value]) => value !== null);
      if (await shown(entry)) add(Object.fromEntries(fields) as CatalogEntry);
    }
    if (batch.next === null) return { entries, next: null };
    position = batch.next;
  }
  return { entries, next: at(position) };
}
