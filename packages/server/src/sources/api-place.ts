import type { Position } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/cursor";

/** Where an upstream page was cut: after `count` items, between two whose key digests these are. */
export interface Cut {
  readonly count: number;
  readonly last: string;
  readonly following: string;
}

/** Which upstream page to ask for. */
export interface Place {
  readonly token: string | undefined;
  /** Upstream pages and items before this one. */
  readonly pages: number;
  readonly offset: number;
  /** Digests of the previous page and of an earlier one, to notice a loop. */
  readonly previous: string;
  readonly landmark: string;
  readonly cut?: Cut | undefined;
}

type Stored = [string | null, number, number, string, string, number?, string?, string?];

export function placeOf(position: Position = [null, 0, 0, "", ""]): Place {
  const [token, pages, offset, previous, landmark, count, last = "", following = ""] =
    position as Stored;
  const cut = count === undefined ? undefined : { count, last, following };
  return { token: token ?? undefined, pages, offset, previous, landmark, cut };
}

export function positionOf({ token, pages, offset, previous, landmark, cut }: Place): Position {
  const tail = cut ? [cut.count, cut.last, cut.following] : [];
  return [token ?? null, pages, offset, previous, landmark, ...tail];
}

/** The place after a whole page. Throws where the upstream has given that page before. */
export function placeAfter(
  place: Place,
  keys: readonly string[],
  token: string | undefined,
): Place {
  const mark = digest(keys.length > 0 ? keys.join() : (place.token ?? String(place.pages)));
  if (mark === place.previous || mark === place.landmark) {
    throw new Error("The upstream does not advance: it sent a page that it had sent before.");
  }
  const pages = place.pages + 1;
  // Brent's method: moving the landmark at each power of two finds a loop of any length.
  const landmark = Number.isInteger(Math.log2(pages)) ? mark : place.landmark;
  return { token, pages, offset: place.offset + keys.length, previous: mark, landmark };
}

/**
 * Where to go on in a page that was cut, and may have changed since. In doubt it goes back, since
 * a reader can drop a repeated item but cannot notice a missing one.
 */
export function resumeIndex(keys: readonly string[], cut: Cut | undefined): number {
  if (!cut) return 0;
  const last = keys.indexOf(cut.last);
  const following = keys.indexOf(cut.following);
  if (last >= 0 && following >= 0) return Math.min(last + 1, following);
  // A lone witness that now stands further on may itself have moved, past items not yet sent.
  const index = Math.max(last + 1, following);
  return index > cut.count - (last < 0 ? 1 : 0) ? 0 : index;
}
