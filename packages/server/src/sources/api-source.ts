import type { Gap, Source } from "@mcp-pagination/contract";
import { BY_POSITION } from "../page/coverage.js";
import { checksumOf } from "./api-checksum.js";
import { closeUpstream } from "./api-end.js";
import { apiSettings, byPosition, type ApiSourceOptions } from "./api-options.js";
import { positionOf } from "./api-place.js";
import { readUpstream } from "./api-read.js";
import { totalAfterFilter } from "./api-totals.js";

const INCOMPLETE: Gap = {
  reason: "source_limit",
  detail: "The upstream marked its results as incomplete.",
};

const SHORT_OF_TOTAL = "Fewer items came than the upstream states. Changes may explain that.";

/** Pages an upstream API through one callback. All of its state is in the position. */
export function apiSource<Item>(options: ApiSourceOptions<Item>): Source<Item> {
  const settings = apiSettings(options);
  const { by, pageSize, firstPage, filter } = settings;
  const { consistency = "live" } = settings;
  const promises = !byPosition(settings) && (by === "token" || settings.consistency === "live");

  return {
    // Each batch says what has been proved, which may be more or less than this.
    consistency: promises ? consistency : "best-effort",
    fingerprint: JSON.stringify([by, pageSize, firstPage]),

    async read(request) {
      const read = await readUpstream(settings, request);
      const { place, final } = read;
      const closing = final && (await closeUpstream(settings, final, place, request.signal));
      const { totals, recount, doubt, gaps = [] } = closing ?? { totals: place.totals };
      const changed = totals && (totals.moved > 0 || (recount ?? doubt));
      const total = changed ? { count: totals.latest, exact: false } : read.total;
      const filteredTotal = final && gaps.length === 0 ? totalAfterFilter(place) : undefined;
      // A recount can show that a shortfall was no cap, but not that it was no loss.
      const proved = read.proved && !recount && !doubt;
      const alone = proved && place.seen <= (final?.answer.items.length ?? 0);
      const promised = proved ? consistency : "best-effort";
      const why = doubt ?? (recount ? SHORT_OF_TOTAL : BY_POSITION);
      return {
        items: read.items,
        positionAfter: read.positionAfter,
        next: final ? null : positionOf(place),
        total: filter ? filteredTotal : total,
        gaps: read.incomplete ? [...gaps, INCOMPLETE] : gaps,
        consistency: promised,
        ...(closing && { checksum: checksumOf(settings, place, closing) }),
        // One read may have joined several of the upstream's pages.
        ...(closing && promised === "best-effort" && !alone && { doubt: why }),
      };
    },
  };
}
