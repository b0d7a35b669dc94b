import type { AuthInfo } from "../walk/caller.js";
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

/** Walks beyond these list again for each page. */
const MAX_WALKS = 16;

/** A handler may list by any of this, so other credentials get a listing of their own. */
function credentialsOf(authInfo: AuthInfo | undefined): string | undefined {
  try {
    return canonical({ ...authInfo, expiresAt: undefined });
  } catch {
    return undefined;
  }
}

/**
 * The listings of one connection's open walks, so that a walk lists once and not for each page.
 * Each is found only by its walk's next cursor, so it is never older than the walk or shared.
 */
export class Listings {
  readonly #byCursor = new Map<unknown, Kept>();
  #changes = 0;

  visit(list: List, cursor: unknown, authInfo: AuthInfo | undefined): Visit {
    const credentials = credentialsOf(authInfo);
    const known = this.#byCursor.get(cursor);
    const changes = this.#changes;
    return {
      kept: known?.list === list && known.credentials === credentials ? known.listing : undefined,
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
