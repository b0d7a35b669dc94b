import { digest, hasLeapt, randomBytes, reached, startOf, toBase64Url } from "@mcp-pagination/lib";
import { pagingOf } from "./api-by-position.js";
import type { Closing } from "./api-end.js";
import type { ApiSettings } from "./api-options.js";
import type { ApiPlace } from "./api-place.js";

/** Positions that gave no new item: the upstream filtered them out, or they held a repeat. */
function vacantIn<Item>(settings: ApiSettings<Item>, { overlap, seen }: ApiPlace): number {
  if (!overlap) return 0;
  const paging = pagingOf(settings);
  const asked = overlap.checking ? 0 : startOf(paging, overlap.ask, Math.max(1, overlap.most));
  return Math.max(0, Math.max(asked, reached(paging, overlap)) - seen);
}

/** What a second walk must match to confirm this one. Absent where the items that were sent say all. */
export function checksumOf<Item>(
  settings: ApiSettings<Item>,
  place: ApiPlace,
  { recount, doubt }: Closing,
): string | undefined {
  // No walk matches this, since another could have the same doubt for the same reason.
  if (doubt || recount === "doubtful" || (place.overlap && hasLeapt(place.overlap))) {
    return toBase64Url(randomBytes(6));
  }
  const { checksum, offset, seen, overlap } = place;
  const vacant = vacantIn(settings, place);
  const unsent = settings.filter !== undefined || (overlap ? vacant > 0 : offset > seen);
  return unsent ? digest(`${checksum} ${vacant}`, 8) : undefined;
}
