import type { Gap, Total } from "@mcp-pagination/contract";
import { digest } from "@mcp-pagination/cursor";
import type { ApiSourceOptions, UpstreamPage } from "./api-options.js";
import { placeAfter, type Place } from "./api-place.js";

export interface Reading<Item> {
  readonly items: readonly Item[];
  /** A digest of each item's key. */
  readonly keys: readonly string[];
  /** Undefined at the end. */
  readonly next: Place | undefined;
  readonly total: Total | undefined;
  readonly gaps: readonly Gap[];
}

export const INCOMPLETE = "The upstream marked its results as incomplete.";

function keyDigest<Item>({ key }: ApiSourceOptions<Item>, item: Item): string {
  const value = typeof key === "function" ? key(item) : (item as Record<string, unknown>)[key];
  if (typeof value === "string" || typeof value === "number") return digest(JSON.stringify(value));
  throw new TypeError("An upstream item has no key. apiSource's key must give a string or number.");
}

function totalOf({ total }: UpstreamPage<unknown>): Total | undefined {
  const stated = typeof total === "number" ? { count: total, exact: true } : total;
  if (stated && typeof stated.count !== "number") {
    throw new TypeError("fetch must return total as a number, or as { count, exact }.");
  }
  // Some upstreams say -1 for "unknown", and a missing header becomes NaN.
  return stated && stated.count >= 0 ? stated : undefined;
}

function hasNext(by: string, { items, next, hasMore }: UpstreamPage<unknown>): boolean {
  // A short page proves nothing: upstreams clamp the size.
  if (by === "page" || by === "offset") return hasMore ?? (items.length > 0 || Boolean(next));
  if (hasMore === false) return false;
  if (next !== null && typeof next !== "string") {
    throw new TypeError("fetch must return next: the upstream's token, or null at the end.");
  }
  return Boolean(next);
}

/** Decides what an upstream page says about the end of the set, and about what is missing. */
export function interpret<Item>(
  options: ApiSourceOptions<Item>,
  place: Place,
  page: UpstreamPage<Item>,
): Reading<Item> {
  const { by, cap = Infinity, filter } = options;
  const items: unknown = (page as Partial<typeof page> | undefined)?.items;
  if (!Array.isArray(items)) throw new TypeError("fetch must return { items: an array }.");
  const keys = page.items.map((item) => keyDigest(options, item));
  const total = totalOf(page);
  const following = placeAfter(place, keys, page.next ?? undefined, total);
  const more = hasNext(by, page);
  const stuck = by === "offset" ? keys.length === 0 : by !== "page" && page.next === place.token;
  if (more && stuck) throw new Error("The upstream does not advance, but says that more remains.");

  const seen = following.offset;
  const ended = !more || seen >= cap;
  const unseen = following.total === undefined ? undefined : following.total - seen;
  // Some upstreams cap their total too.
  const provenWhole = total?.exact && total.count === seen && !(page.hasMore ?? page.next);
  const details = [
    !more && page.hasMore && "The upstream has more, but gave no token for it.",
    seen >= cap && !provenWhole && `The upstream gives at most ${cap} items for one query.`,
    // Without a filter, the pager itself compares the total with what it delivered.
    ended && filter && (unseen ?? 0) > 0 && "The upstream ended short of its own total.",
    page.incomplete && INCOMPLETE,
  ].filter((detail) => typeof detail === "string");
  const count = ended && !filter && unseen !== undefined && unseen > 0 ? unseen : undefined;

  return {
    items: page.items,
    keys,
    next: ended ? undefined : following,
    total: filter ? undefined : total,
    gaps: details.map((detail, at) => ({
      reason: "source_limit",
      detail,
      count: at === 0 && detail !== INCOMPLETE ? count : undefined,
    })),
  };
}
