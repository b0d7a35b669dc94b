import { canonical } from "../walk/canonical.js";
import type { List } from "./entries.js";
import type { CatalogEntry } from "./options.js";

export type ListResult = Record<string, unknown>;

/** One answer of the server's own handler, which serves every page of the walk that asked for it. */
export interface Listing {
  readonly whole: ListResult;
  /** Its entries in the order of their keys, once a page has needed them. */
  sorted?: readonly { readonly key: string; readonly entry: CatalogEntry }[];
}

interface Kept {
  readonly list: List;
  readonly listing: Listing;
  readonly credentials: string;
}

export interface Visit {
  /** Undefined where the server must be asked. */
  readonly kept: Listing | undefined;
  readonly keep: (listing: Listing, nextCursor: unknown) => void;
}

/** The authentication, the headers, the `_meta` and the other params. */
type RequestParts = readonly (object | undefined)[];

/** Walks beyond these list again for each page. */
const MAX_WALKS = 16;

/** These differ from one request to the next, and say nothing of who asks. */
const PER_REQUEST =
  /^(expiresAt|progressToken|content-length|baggage|cf-ray)$|trace|span-?id|(request|correlation)-?id/i;

const lasting = (part: object | undefined): object =>
  Object.fromEntries(Object.entries(part ?? {}).filter(([name]) => !PER_REQUEST.test(name)));

/** A handler may list by any part of a request, so one that differs gets a listing of its own. */
function credentialsOf(request: RequestParts): string | undefined {
  try {
    return canonical(request.map(lasting));
  } catch {
    return undefined;
  }
}

/** A handler may return its own array, and then change it without a notification. */
function current({ list, listing: { whole, sorted } }: Kept): boolean {
  return !sorted || sorted.length === ((whole[list.field] ?? []) as unknown[]).length;
}

/**
 * The listings of one connection's open walks, so that a walk lists once and not for each page.
 * Each is found only by its walk's next cursor, so it is never older than the walk or shared.
 */
export class Listings {
  readonly #byCursor = new Map<unknown, Kept>();
  #changes = 0;

  visit(list: List, cursor: unknown, request: RequestParts): Visit {
    const credentials = credentialsOf(request);
    const known = this.#byCursor.get(cursor);
    const changes = this.#changes;
    const same = known?.list === list && known.credentials === credentials;
    return {
      kept: same && current(known) ? known.listing : undefined,
      keep: (listing, nextCursor) => {
        this.#byCursor.delete(cursor);
        if (!nextCursor || credentials === undefined || changes !== this.#changes) return;
        this.#byCursor.set(nextCursor, { list, listing, credentials });
        const [oldest] = this.#byCursor.keys();
        if (this.#byCursor.size > MAX_WALKS) this.#byCursor.delete(oldest);
      },
    };
  }

  /** Forgets the lists of one capability, or all. */
  clear(capability?: string): void {
    this.#changes++;
    for (const [cursor, { list }] of this.#byCursor) {
      if (list.capability === (capability ?? list.capability)) this.#byCursor.delete(cursor);
    }
  }
}
