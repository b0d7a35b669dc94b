import type { Position, Total } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/cursor";
import { steadyTotal } from "../steady-total.js";

/** Where an upstream page was cut. All but `count` are digests of keys. */
export interface Cut {
  /** The items before the cut, and all of their keys together. */
  readonly count: number;
  readonly sent: string;
  /** The items on either side of it. */
  readonly last: string;
  readonly following: string;
}

/** Which upstream page to ask for. */
export interface Place {
  readonly token: string | undefined;
  /** Upstream pages and items before this one. */
  readonly pages: number;
  readonly offset: number;
  /** The upstream's exact total, for as long as it has not changed. */
  readonly total: number | undefined;
  /** Digests of the previous page and of an earlier one, to notice a loop. */
  readonly previous: string;
  readonly landmark: string;
  readonly cut?: Cut | undefined;
}

type Stored = [string | null, number, number, number | null, string, string, ...StoredCut];
type StoredCut = [number?, string?, string?, string?];

export function placeOf(position: Position = [null, 0, 0, null, "", ""]): Place {
  const [token, pages, offset, total, previous, landmark, ...rest] = position as Stored;
  const [count, sent = "", last = "", following = ""] = rest;
  const cut = count === undefined ? undefined : { count, sent, last, following };
  return {
    token: token ?? undefined,
    pages,
    offset,
    total: total ?? undefined,
    previous,
    landmark,
    cut,
  };
}

export function positionOf({
  token,
  pages,
  offset,
  total,
  previous,
  landmark,
  cut,
}: Place): Position {
  const tail = cut ? [cut.count, cut.sent, cut.last, cut.following] : [];
  return [token ?? null, pages, offset, total ?? null, previous, landmark, ...tail];
}

export function cutAfter(keys: readonly string[], count: number): Cut {
  const sent = digest(keys.slice(0, count).join());
  return { count, sent, last: keys[count - 1] ?? "", following: keys[count] ?? "" };
}

/** The place after a whole page. Throws where the upstream has given that page before. */
export function placeAfter(
  place: Place,
  keys: readonly string[],
  token: string | undefined,
  stated: Total | undefined,
): Place {
  const mark = digest(keys.length > 0 ? keys.join() : (place.token ?? String(place.pages)));
  if (mark === place.previous || mark === place.landmark) {
    throw new Error("The upstream does not advance: it sent a page that it had sent before.");
  }
  const pages = place.pages + 1;
  // Brent's method: moving the landmark at each power of two finds a loop of any length.
  const landmark = Number.isInteger(Math.log2(pages)) ? mark : place.landmark;
  const total = steadyTotal(place.pages === 0, place.total, stated);
  return { token, pages, total, offset: place.offset + keys.length, previous: mark, landmark };
}

/**
 * Where to go on in a page that was cut, and may have changed since. In doubt it goes back, since
 * a reader can drop a repeated item but cannot notice a missing one.
 */
export function resumeIndex(keys: readonly string[], cut: Cut | undefined): number {
  if (!cut) return 0;
  const { count, sent } = cut;
  const sentEndsAt = (end: number): boolean =>
    end >= count && digest(keys.slice(end - count, end).join()) === sent;
  if (sentEndsAt(count)) return count;
  const afterLast = keys.indexOf(cut.last) + 1;
  const following = keys.indexOf(cut.following);
  const index = Math.min(
    afterLast > 0 ? afterLast : Infinity,
    following >= 0 ? following : Infinity,
  );
  // Deletions bring the cut forward. If it is further on, its neighbours may have moved there, past
  // items not yet sent, unless all that was sent still stands together before it.
  return index < count || (index === afterLast && sentEndsAt(index)) ? index : 0;
}
