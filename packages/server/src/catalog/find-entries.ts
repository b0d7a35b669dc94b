import type { Position, Source } from "@mcp-pagination/contract";
import type { Caller } from "../walk/caller.js";
import { readBatch } from "../walk/read-batch.js";
import type { Runtime } from "../walk/runtime.js";
import { entryOf, keyOf, type List } from "./entries.js";
import type { ListResult } from "./listings.js";
import type { CatalogEntry } from "./options.js";
import { fitsTemplate, plainUri } from "./uris.js";

interface Context {
  readonly caller: Caller;
  readonly signal: AbortSignal;
}

const SCAN_SIZE = 1000;

const spelling = (list: List, key: string): string =>
  list.name === "resources" ? plainUri(key) : key;

function reaching(list: List, key: string): (entry: CatalogEntry) => boolean {
  const wanted = spelling(list, key);
  return (entry) => {
    const own = spelling(list, keyOf(list, entry));
    return own === wanted || (list.name === "templates" && fitsTemplate(own, key));
  };
}

async function scan(
  list: List,
  source: Source<unknown>,
  after: Position | undefined,
  signal: AbortSignal,
): Promise<[CatalogEntry[], Position | null]> {
  const batch = await readBatch(source, { after, limit: SCAN_SIZE, signal });
  if (batch.gaps?.length) throw new Error(`The source of ${list.name} has gaps.`);
  return [batch.items.map((item) => entryOf(list, item)), batch.next];
}

export async function* allEntries(
  list: List,
  whole: ListResult,
  context: Context,
): AsyncGenerator<CatalogEntry> {
  yield* whole[list.field] as CatalogEntry[];
  const source = await list.options.source?.(context);
  let next: Position | null | undefined;
  while (source && next !== null) {
    const [entries, following] = await scan(list, source, next, context.signal);
    yield* entries;
    next = following;
  }
}

/** A name or a URI has one entry, but a URI may fit many templates. */
async function inSource(
  { places }: Runtime,
  list: List,
  key: string,
  source: Source<unknown>,
  { caller, signal }: Context,
): Promise<CatalogEntry[]> {
  const one = list.name !== "templates";
  const known = places.of(list.name, caller, source);
  const reaches = reaching(list, key);

  async function read(after?: Position): Promise<[CatalogEntry[], Position | null]> {
    const [entries, next] = await scan(list, source, after, signal);
    if (one && after) {
      for (const entry of entries) known.set(spelling(list, keyOf(list, entry)), after);
    }
    return [entries.filter(reaches), next];
  }

  const place = known.get(spelling(list, key));
  // The entry may have moved since, and an API's token may have expired.
  const [found = []] = place ? await read(place).catch(() => []) : [];
  let next: Position | null | undefined;
  while (next !== null && !(one && found.length > 0)) {
    const [more, following] = await read(next);
    found.push(...more);
    next = following;
  }
  return found;
}

/** The entries that a request for this name or URI may reach. */
export async function findEntries(
  runtime: Runtime,
  list: List,
  key: string,
  whole: ListResult,
  context: Context,
): Promise<CatalogEntry[]> {
  if (!Array.isArray(whole[list.field]) || whole.nextCursor != null) {
    throw new TypeError(`The server's handler must return all of ${list.name}.`);
  }
  const one = list.name !== "templates";
  const found = (whole[list.field] as CatalogEntry[]).filter(reaching(list, key));
  const source = one && found.length > 0 ? undefined : await list.options.source?.(context);
  if (source) found.push(...(await inSource(runtime, list, key, source, context)));
  return found;
}
