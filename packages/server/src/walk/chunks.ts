import type { ItemKey } from "@mcp-pagination/contract";
import { fromUtf8, toUtf8 } from "@mcp-pagination/lib";
import type { Item } from "../page/items.js";

/** A run of a frozen set, stored as JSON. A snapshot has its items as well as their keys. */
export interface Chunk {
  readonly keys: readonly ItemKey[];
  readonly items?: readonly Item[] | undefined;
}

export interface Chunked {
  readonly records: readonly Uint8Array[];
  /** Fewer than were given, where the bytes ran out. */
  readonly count: number;
  readonly bytes: number;
}

// Small enough that a page costs about one page, and large enough for few round trips.
const CHUNK_ENTRIES = 500;
const CHUNK_BYTES = 64 * 1024;

/** Cuts a set into records, and stops before the entry that would pass `maxBytes`. */
export function toChunks({ keys, items }: Chunk, maxBytes: number): Chunked {
  const records: Uint8Array[] = [];
  let count = 0;
  let bytes = 0;
  let length = CHUNK_ENTRIES;
  while (count < keys.length) {
    const end = Math.min(count + length, keys.length);
    const chunk: Chunk = { keys: keys.slice(count, end), items: items?.slice(count, end) };
    const record = toUtf8(JSON.stringify(chunk));
    const fits = bytes + record.length <= maxBytes;
    if (end - count > 1 && (!fits || record.length > CHUNK_BYTES)) {
      length = Math.ceil((end - count) / 2);
      continue;
    }
    if (!fits) break;
    records.push(record);
    count = end;
    bytes += record.length;
    if (record.length < CHUNK_BYTES / 2) length = Math.min(length * 2, CHUNK_ENTRIES);
  }
  return { records, count, bytes };
}

export function parseChunk(record: Uint8Array): Chunk {
  return JSON.parse(fromUtf8(record)) as Chunk;
}
