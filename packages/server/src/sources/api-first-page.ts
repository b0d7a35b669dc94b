import { byPageZero, nameIn, type PageGlimpse } from "@mcp-pagination/lib";
import type { ApiSettings } from "./api-options.js";
import { askStart, unlessRefused, type UpstreamAnswer } from "./upstream-page.js";

/**
 * Finds whether pages count from 0 or 1, and gives the first one. In doubt it is 0: where that is
 * wrong a page comes twice, but a wrong 1 loses a page.
 */
export async function findFirstPage<Item>(
  settings: ApiSettings<Item>,
  signal: AbortSignal | undefined,
): Promise<{ firstPage: number; answer: UpstreamAnswer<Item> }> {
  // To some upstreams page 0 means no paging, and they send everything.
  const glimpse = ({ marks, hasMore }: UpstreamAnswer<Item>): PageGlimpse => ({
    ids: marks.slice(0, settings.pageSize).map(nameIn),
    more: hasMore,
  });
  const one = await askStart(settings, 1, signal);
  const zero = await unlessRefused(askStart(settings, 0, signal), signal);
  if (!zero) return { firstPage: 1, answer: one };
  if (byPageZero(glimpse(zero), glimpse(one)) !== 1) return { firstPage: 0, answer: zero };
  if (zero.items.length === 0) return { firstPage: 1, answer: one };
  // A deletion may have moved page 1's items onto page 0 between the two calls.
  const again = await askStart(settings, 1, signal);
  return byPageZero(glimpse(zero), glimpse(again)) === 1
    ? { firstPage: 1, answer: again }
    : { firstPage: 0, answer: zero };
}
