import type { Gap, Position, Source, Total } from "@mcp-pagination/contract";
import { knownSettings, positiveInteger } from "../settings.js";
import type { ApiSourceOptions } from "./api-options.js";
import { cutAfter, placeOf, positionOf, resumeIndex, type Place } from "./api-place.js";
import { asRateLimit } from "./http.js";
import { INCOMPLETE, interpret, type Reading } from "./upstream-page.js";

/** The place after `count` items of a page. After the set's last item, that is still a cut. */
function placeAt(place: Place, { keys, next }: Reading<unknown>, count: number): Place {
  return (count >= keys.length ? next : undefined) ?? { ...place, cut: cutAfter(keys, count) };
}

const SETTINGS = [
  "by",
  "key",
  "fetch",
  "pageSize",
  "firstPage",
  "filter",
  "cap",
  "maxCalls",
  "consistency",
];

/** Pages an upstream API through one callback. All of its state is in the position. */
export function apiSource<Item>(options: ApiSourceOptions<Item>): Source<Item> {
  knownSettings("apiSource", options, SETTINGS);
  const { by, filter = () => true, firstPage = 1 } = options;
  if (!["token", "link", "page", "offset"].includes(by)) {
    throw new TypeError('by must be "token", "link", "page" or "offset".');
  }
  const pageSize = positiveInteger("pageSize", options.pageSize ?? 100);
  const maxCalls = positiveInteger("maxCalls", options.maxCalls ?? 10);
  const byNumber = by === "page" || by === "offset";

  async function fetchAt(place: Place, signal: AbortSignal | undefined): Promise<Reading<Item>> {
    signal?.throwIfAborted();
    const { token, pages, offset } = place;
    try {
      const page = await options.fetch({
        token,
        page: firstPage + pages,
        offset,
        pageSize,
        signal,
      });
      return interpret(options, place, page);
    } catch (error) {
      throw asRateLimit(error) ?? error;
    }
  }

  return {
    consistency: byNumber
      ? "best-effort"
      : (options.consistency ?? (by === "token" ? "live" : "best-effort")),
    fingerprint: JSON.stringify([by, pageSize, firstPage]),

    async read({ after, limit, signal }) {
      const items: Item[] = [];
      const places: (() => Place)[] = [];
      const gaps: Gap[] = [];
      let total: Total | undefined;
      let place: Place | undefined = placeOf(after);

      for (let calls = 0; place && calls < maxCalls && items.length < limit; calls++) {
        const here: Place = place;
        let reading: Reading<Item>;
        try {
          reading = await fetchAt(here, signal);
        } catch (error) {
          if (items.length === 0 || signal?.aborted) throw error;
          // What was read is kept. The next read starts here, and meets the error if it lasts.
          break;
        }
        total = reading.total ?? total;
        const { length } = reading.items;
        let at = resumeIndex(reading.keys, here.cut);
        for (; at < length && items.length < limit; at++) {
          const item = reading.items[at] as Item;
          if (!filter(item)) continue;
          items.push(item);
          const count = at + 1;
          places.push(() => placeAt(here, reading, count));
        }
        // A page that is cut is fetched again, so its counts wait until then. Its warning does not.
        const whole = at === length;
        gaps.push(
          ...(whole ? reading.gaps : reading.gaps.filter(({ detail }) => detail === INCOMPLETE)),
        );
        place = whole ? reading.next : placeAt(here, reading, at);
      }

      const positionAfter = (index: number): Position =>
        positionOf((places[index] as () => Place)());
      return { items, positionAfter, next: place ? positionOf(place) : null, total, gaps };
    },
  };
}
