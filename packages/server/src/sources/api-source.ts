import type { Gap, Source } from "@mcp-pagination/contract";
import { checksumOf } from "./api-checksum.js";
import { closeUpstream } from "./api-end.js";
import { apiSettings, byPosition, type ApiSourceOptions } from "./api-options.js";
import { positionOf } from "./api-place.js";
import { readUpstream } from "./api-read.js";

const INCOMPLETE: Gap = {
  reason: "source_limit",
  detail: "The upstream marked its results as incomplete.",
};

/** Pages an upstream API through one callback. All of its state is in the position. */
export function apiSource<Item>(options: ApiSourceOptions<Item>): Source<Item> {
  const settings = apiSettings(options);
  const { by, pageSize, firstPage, filter } = settings;
  const { consistency = by === "link" ? "best-effort" : "live" } = settings;

  return {
    // By position nothing is promised in advance. Each batch says what has been proved.
    consistency: byPosition(settings) ? "best-effort" : consistency,
    fingerprint: JSON.stringify([by, pageSize, firstPage]),

    async read(request) {
      const read = await readUpstream(settings, request);
      const { place, final, proved } = read;
      const closing = final && (await closeUpstream(settings, final, place, request.signal));
      const { totals, recount, gaps = [] } = closing ?? { totals: place.totals };
      const changed = totals && (totals.moved > 0 || recount);
      const total = changed ? { count: totals.latest, exact: false } : read.total;
      // Without overlap, a recount cannot show that the walk's shortfall was no loss.
      const sound = byPosition(settings) ? proved && recount !== "doubtful" : !recount;
      return {
        items: read.items,
        positionAfter: read.positionAfter,
        next: final ? null : positionOf(place),
        total: filter ? undefined : total,
        gaps: read.incomplete ? [...gaps, INCOMPLETE] : gaps,
        ...(closing && { checksum: checksumOf(settings, place, closing) }),
        ...(!sound && { consistency: "best-effort" }),
        ...(sound && byPosition(settings) && { consistency }),
      };
    },
  };
}
