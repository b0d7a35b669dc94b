import type { Gap } from "@mcp-pagination/contract";
import type { ApiSettings } from "./api-options.js";
import type { ApiPlace } from "./api-place.js";
import { shortfall } from "./api-totals.js";
import type { Turn } from "./api-turn.js";

export const INCOMPLETE: Gap = {
  reason: "source_limit",
  detail: "The upstream marked its results as incomplete.",
};

/** What is known to be missing once the last turn has been taken whole. */
export function gapsAtEnd<Item>(
  { cap, filter }: ApiSettings<Item>,
  { end, answer }: Turn<Item>,
  { totals, seen }: ApiPlace,
): Gap[] {
  const { total, hasMore, next } = answer;
  const missing = shortfall(totals, seen);
  // Some upstreams cap their total too.
  const whole = total?.exact && total.count === seen && !(hasMore ?? next);
  const detail = [
    end === "no token" && "The upstream has more, but gave no token for it.",
    end === "cap" && !whole && `The upstream gives at most ${cap} items for one query.`,
    missing && "The upstream ended short of its own total.",
  ].find((text) => typeof text === "string");
  // Nobody knows how many of the missing items would have passed the filter.
  return detail ? [{ reason: "source_limit", detail, count: filter ? undefined : missing }] : [];
}
