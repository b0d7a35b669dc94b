import type { Total } from "@mcp-pagination/contract";
import { markOf } from "@mcp-pagination/lib";
import type { ApiSettings, UpstreamPage, UpstreamRequest } from "./api-options.js";
import { asRateLimit } from "./http.js";

/** What the callback returned, checked. */
export interface UpstreamAnswer<Item> extends UpstreamPage<Item> {
  /** For each item, a digest of its key and one of its contents. */
  readonly marks: readonly string[];
  readonly total: Total | undefined;
}

function markOfItem<Item>({ key }: ApiSettings<Item>, item: Item): string {
  const value = typeof key === "function" ? key(item) : (item as Record<string, unknown>)[key];
  if (typeof value !== "string" && typeof value !== "number") {
    throw new TypeError(
      "An upstream item has no key. apiSource's key must give a string or number.",
    );
  }
  try {
    return markOf(value, item);
  } catch {
    // An SDK's objects may hold cycles or bigints, which the tool's schema drops later.
    return markOf(value, null);
  }
}

function totalOf({ total }: UpstreamPage<unknown>): Total | undefined {
  const stated = typeof total === "number" ? { count: total, exact: true } : total;
  if (stated && typeof stated.count !== "number") {
    throw new TypeError("fetch must return total as a number, or as { count, exact }.");
  }
  // Some upstreams say -1 for "unknown", and a missing header becomes NaN.
  return stated && stated.count >= 0 ? stated : undefined;
}

/** Calls the upstream once. */
export async function askUpstream<Item>(
  settings: ApiSettings<Item>,
  request: UpstreamRequest,
): Promise<UpstreamAnswer<Item>> {
  request.signal?.throwIfAborted();
  let page: UpstreamPage<Item>;
  try {
    page = await settings.fetch(request);
  } catch (error) {
    throw asRateLimit(error) ?? error;
  }
  const listed: unknown = (page as Partial<typeof page> | undefined)?.items;
  if (!Array.isArray(listed)) throw new TypeError("fetch must return { items: an array }.");
  const { items, next, hasMore, incomplete } = page;
  const marks = items.map((item) => markOfItem(settings, item));
  return { items, marks, next, hasMore, incomplete, total: totalOf(page) };
}
