// The ways of paging. A new one is a file beside this, which `way.ts` describes, and its entry here.
import { byOffset, type OffsetStep } from "./offset.js";
import { byPageNumber, type PageStep } from "./page-number.js";
import { byToken, type TokenStep } from "./token.js";
import type { Way } from "./way.js";

/**
 * How the next page is asked for. `argument` is a dotted path into the tool's arguments, or
 * `path?name` for a query parameter inside a string, or a `{{placeholder}}` that the strings hold.
 */
export type Step = TokenStep | PageStep | OffsetStep;

export const WAYS: readonly Way<Step>[] = [byToken, byPageNumber, byOffset];

export function wayOf({ by }: Step): Way<Step> {
  const way = WAYS.find((each) => each.by === by);
  if (!way) throw new TypeError(`Unknown way of paging "${by}".`);
  return way;
}
