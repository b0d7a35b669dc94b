import type { Total } from "@mcp-pagination/contract";
import { markOf } from "@mcp-pagination/lib";
import type { ApiSettings, UpstreamPage, UpstreamRequest } from "./api-options.js";
import { asRateLimit, isPassing } from "./http.js";

/** What the callback returned, checked. */
export interface UpstreamAnswer<Item> extends UpstreamPage<Item> {
  readonly keys: readonly string[];
  /** For each item, a digest of its key and one of its contents. */
  readonly marks: readonly string[];
  readonly total: Total | undefined;
}

function keyOf<Item>({ key }: ApiSettings<Item>, item: Item): string | number {
  const value = typeof key === "function" ? key(item) : (item as Record<string, unknown>)[key];
  if (typeof value !== "string" && typeof value !== "number") {
    throw new TypeError(
      "An upstream item has no key. apiSource's key must give a string or number.",
    );
  }
  return value;
}

function markOfItem(key: string | number | undefined, item: unknown): string {
  try {
    return markOf(key, item);
  } catch {
    // An SDK's objects may hold cycles or bigints, which the tool's schema drops later.
    return markOf(key, null);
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
  const keys = items.map((item) => keyOf(settings, item));
  const marks = items.map((item, at) => markOfItem(keys[at], item));
  return { items, keys: keys.map(String), marks, next, hasMore, incomplete, total: totalOf(page) };
}

/** Asks for the start of the list, as the page with this number. */
export function askStart<Item>(
  settings: ApiSettings<Item>,
  page: number,
  signal: AbortSignal | undefined,
): Promise<UpstreamAnswer<Item>> {
  const { pageSize } = settings;
  return askUpstream(settings, { token: undefined, page, offset: 0, pageSize, signal });
}

/** Undefined where the upstream refuses the request itself. A passing fault is thrown. */
export async function unlessRefused<Answer>(
  asking: Promise<Answer>,
  signal: AbortSignal | undefined,
): Promise<Answer | undefined> {
  try {
    return await asking;
  } catch (error) {
    if (signal?.aborted || isPassing(error)) throw error;
    return undefined;
  }
}
