// What is known to be missing, once an upstream has ended.
import type { Gap } from "@mcp-pagination/contract";
import { isRoundEnd, nameIn, reached, type TotalsSeen } from "@mcp-pagination/lib";
import { pagingOf } from "./api-by-position.js";
import { byPosition, type ApiSettings } from "./api-options.js";
import { positionOf, type ApiPlace } from "./api-place.js";
import { readUpstream } from "./api-read.js";
import { shortfall, totalsAfter } from "./api-totals.js";
import type { Turn } from "./api-turn.js";
import { isPassing } from "./http.js";
import { askStart } from "./upstream-page.js";

export interface Closing {
  readonly gaps: Gap[];
  readonly totals: TotalsSeen | undefined;
  /** A recount cleared the end, or left it `doubtful`: it ended elsewhere, or broke off. */
  readonly recount?: "same end" | "doubtful" | undefined;
  /** Why the end may be false, where a second walk would end there just the same. */
  readonly doubt?: string | undefined;
}

/** A recount gets this many reads, so only a short list has one. */
const RECOUNT_READS = 3;
/** Where the list keeps changing, both readings may be short by this much with no cap. */
const SLIGHT_SHORTFALL = 3;

const doubtIfSlight = (totals: TotalsSeen | undefined, seen: number): Closing["recount"] =>
  (shortfall(totals, seen) ?? 0) <= SLIGHT_SHORTFALL ? "doubtful" : undefined;

/**
 * One item that arrives behind the reader and one that goes ahead of it leave a walk short of a
 * steady total, just as a silent cap does. But only a cap leaves the next reading short as well.
 */
async function recount<Item>(
  settings: ApiSettings<Item>,
  { pages, recent, totals, seen, checksum }: ApiPlace,
  signal: AbortSignal | undefined,
): Promise<Closing["recount"]> {
  if (pages > RECOUNT_READS * settings.maxCalls) return undefined;
  let place: ApiPlace | undefined;
  for (let reads = 0; reads < RECOUNT_READS; reads++) {
    const after = place && positionOf(place);
    const read = await readUpstream(
      { ...settings, filter: undefined },
      { after, limit: Infinity, signal },
    );
    place = read.place;
    if (!read.final) continue;
    // Items that come and go swell a count, but not the position at which the list ends.
    const extent = extentOf(settings, place);
    if (read.final.end !== "end" || shortfall(place.totals, Math.min(place.seen, extent))) {
      return place.checksum === checksum ? undefined : doubtIfSlight(totals, seen);
    }
    // Items past the walk's last may be new ones, but only where the total shows a change.
    const changed = place.totals?.moved !== 0 || place.totals.latest !== totals?.latest;
    const ending = place.recent.slice(changed ? 0 : -1).map(nameIn);
    return recent.some((mark) => ending.includes(nameIn(mark))) ? "same end" : "doubtful";
  }
  return undefined;
}

/** Looks for changes that would explain why a walk ended short of its totals. */
async function explain<Item>(
  settings: ApiSettings<Item>,
  { answer, end }: Turn<Item>,
  place: ApiPlace,
  signal: AbortSignal | undefined,
): Promise<Omit<Closing, "gaps">> {
  let { totals } = place;
  try {
    if (!answer.total?.count) {
      // The total may come on page 1 alone, and have fallen since.
      const start = await askStart(settings, place.firstPage ?? settings.firstPage, signal);
      totals = totalsAfter(totals, start.total);
    }
    const missing = shortfall(totals, place.seen);
    if (end === "end" && (!missing || missing > place.seen)) return { totals };
    return { totals, recount: await recount(settings, { ...place, totals }, signal) };
  } catch (error) {
    if (signal?.aborted) throw error;
    // To fail here would repeat the last page each time, and a tight quota would never allow both.
    return { totals, recount: isPassing(error) ? doubtIfSlight(totals, place.seen) : undefined };
  }
}

/** Whether the total shows that a list which reached its cap has no more. Some cap their total too. */
function fitsCap<Item>(
  settings: ApiSettings<Item>,
  { answer }: Turn<Item>,
  place: ApiPlace,
): boolean {
  const { total, hasMore, next } = answer;
  if (!total?.exact || (hasMore ?? next)) return false;
  // Tokens count the items served, so there one that came and went takes up room under the cap.
  return byPosition(settings)
    ? total.count <= settings.cap
    : total.count === place.seen && place.totals?.moved === 0;
}

/** The position at which the list ended, or by token the number of items served. */
function extentOf<Item>(settings: ApiSettings<Item>, { overlap, offset }: ApiPlace): number {
  return overlap ? reached(pagingOf(settings), overlap) : offset;
}

function endsBelowTotal<Item>(settings: ApiSettings<Item>, place: ApiPlace): boolean {
  if (!place.totals) return false;
  const { lowest, latest, moved } = place.totals;
  // Tokens pass over items that were put in behind them, so only a fall of the total excuses a lack.
  const least = byPosition(settings) ? latest : (lowest + latest - moved) / 2;
  return extentOf(settings, place) < least;
}

/** Signs of a cap that the author did not state. */
function capDoubt<Item>(
  settings: ApiSettings<Item>,
  place: ApiPlace,
  recounted: boolean,
): string | undefined {
  const extent = extentOf(settings, place);
  if (!settings.knowsCap && isRoundEnd(extent, place.totals?.latest)) {
    return `The upstream ended at exactly ${extent} items, which may be its cap on one query. A narrower request can show that.`;
  }
  return endsBelowTotal(settings, place) && !recounted
    ? "The upstream's pages ended below its total."
    : undefined;
}

export async function closeUpstream<Item>(
  settings: ApiSettings<Item>,
  final: Turn<Item>,
  place: ApiPlace,
  signal: AbortSignal | undefined,
): Promise<Closing> {
  const { cap, filter } = settings;
  const { end } = final;
  const capped = end === "cap" && !fitsCap(settings, final, place);
  // A list that fills its cap exactly is whole, unless a change pushed an item past it.
  const suspect =
    end === "cap"
      ? !capped && !byPosition(settings)
      : end === "end" && (shortfall(place.totals, place.seen) ?? endsBelowTotal(settings, place));
  const { totals, recount: second } = suspect
    ? await explain(settings, final, place, signal)
    : { totals: place.totals, recount: undefined };
  const missing = second ? undefined : shortfall(totals, place.seen);
  const detail = [
    end === "no token" && "The upstream has more, but gave no token for it.",
    capped && `The upstream gives at most ${cap} items for one query.`,
    missing && "The upstream ended short of its own total.",
  ].find((text) => typeof text === "string");
  // Nobody knows how many of the missing items would have passed the filter.
  const count = filter ? undefined : missing;
  return {
    totals,
    recount: second,
    doubt: detail ? undefined : (final.doubt ?? capDoubt(settings, { ...place, totals }, !!second)),
    gaps: detail ? [{ reason: "source_limit", detail, count }] : [],
  };
}
