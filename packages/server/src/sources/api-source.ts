import type { Batch, Gap, ReadRequest, Source, Total } from "@mcp-pagination/contract";
import { nameIn } from "@mcp-pagination/lib";
import { turnByPosition } from "./api-by-position.js";
import { ScrollError, turnByToken } from "./api-by-token.js";
import { gapsAtEnd, INCOMPLETE } from "./api-gaps.js";
import { apiSettings, type ApiSettings, type ApiSourceOptions } from "./api-options.js";
import { placeOf, positionOf, type ApiPlace } from "./api-place.js";
import { cutAfter, unsent, withSent } from "./api-repeats.js";
import { shortfall, totalIn, totalsWith } from "./api-totals.js";
import type { Turn, TurnRequest } from "./api-turn.js";
import { askUpstream } from "./upstream-page.js";

const byPosition = ({ by }: Pick<ApiSourceOptions<unknown>, "by">): boolean =>
  by === "page" || by === "offset";

/** A turn whose `fresh` items are yet to be sent, and whose places know the answer's total. */
async function takeTurn<Item>(
  settings: ApiSettings<Item>,
  request: TurnRequest,
  earlier: ReadonlyMap<string, string>,
): Promise<Turn<Item>> {
  const { place, signal } = request;
  const turn = await (byPosition(settings) ? turnByPosition : turnByToken)(settings, request);
  const { marks } = turn.answer;
  const fresh = unsent(place, marks, turn.fresh).filter(
    (at) => earlier.get(nameIn(marks[at])) !== marks[at],
  );
  const stated = totalIn(turn.answer, place.seen);
  let totals = totalsWith(place.totals, stated);
  if (turn.end === "end" && !stated && shortfall(totals, place.seen + fresh.length)) {
    // The total may come on page 1 alone, and have fallen since.
    const { firstPage: page, pageSize } = settings;
    const start = { token: undefined, page, offset: 0, pageSize, signal };
    totals = totalsWith(totals, (await askUpstream(settings, start)).total);
  }
  return { ...turn, fresh, from: { ...turn.from, totals }, to: { ...turn.to, totals } };
}

/** The place after `count` of a turn's fresh items. After the set's last item, that is still a cut. */
function placeAfter({ from, to, answer, fresh, end }: Turn<unknown>, count: number): ApiPlace {
  const { marks } = answer;
  const taken = fresh.slice(0, count);
  if (count === fresh.length && !end) return withSent(to, marks, taken);
  const sent = withSent(from, marks, taken);
  return count === 0 ? sent : cutAfter(sent, marks, (taken.at(-1) ?? 0) + 1);
}

async function read<Item>(
  settings: ApiSettings<Item>,
  { after, limit, signal }: ReadRequest,
): Promise<Batch<Item>> {
  const { filter = () => true, maxCalls } = settings;
  const items: Item[] = [];
  const places: (() => ApiPlace)[] = [];
  const gaps: Gap[] = [];
  /** The marks of the items that earlier turns gave, by their keys. */
  const earlier = new Map<string, string>();
  let place = placeOf(after);
  let total: Total | undefined;
  let proved = settings.overlap && settings.consistency !== "best-effort";
  let open = true;
  let ended = false;

  for (let calls = 0; open && calls < maxCalls && items.length < limit; calls++) {
    let turn: Turn<Item>;
    try {
      turn = await takeTurn(settings, { place, first: calls === 0, signal }, earlier);
    } catch (error) {
      if (items.length === 0 || signal?.aborted || error instanceof ScrollError) throw error;
      // What was read is kept. The next read starts here, and meets the error if it lasts.
      break;
    }
    const { answer, fresh, end } = turn;
    total = totalIn(answer, place.seen) ?? total;
    if (answer.incomplete) gaps.push(INCOMPLETE);

    let count = 0;
    for (const at of fresh) {
      // An item that has changed waits for the next batch: in one batch, a key names one item.
      if (items.length >= limit || earlier.has(nameIn(answer.marks[at]))) break;
      const taken = ++count;
      const item = answer.items[at] as Item;
      if (!filter(item)) continue;
      items.push(item);
      places.push(() => placeAfter(turn, taken));
    }
    for (const at of fresh.slice(0, count)) {
      earlier.set(nameIn(answer.marks[at]), answer.marks[at] ?? "");
    }

    const whole = count === fresh.length;
    ended = whole && end !== undefined;
    open = whole && !ended;
    place = ended ? withSent(turn.to, answer.marks, fresh) : placeAfter(turn, count);
    if (ended) gaps.push(...gapsAtEnd(settings, turn, place));
    proved &&= turn.to.overlap?.proved === true;
  }

  const { totals } = place;
  if (totals?.moved) total = { count: totals.latest, exact: false };
  return {
    items,
    positionAfter: (index) => positionOf((places[index] as () => ApiPlace)()),
    next: ended ? null : positionOf(place),
    total: settings.filter ? undefined : total,
    gaps,
    ...(byPosition(settings) && { consistency: proved ? "live" : "best-effort" }),
  };
}

/** Pages an upstream API through one callback. All of its state is in the position. */
export function apiSource<Item>(options: ApiSourceOptions<Item>): Source<Item> {
  const settings = apiSettings(options);
  const { by, pageSize, firstPage, consistency = by === "token" ? "live" : "best-effort" } = settings;
  return {
    // By position nothing is promised in advance. Each batch says what has been proved.
    consistency: byPosition(settings) ? "best-effort" : consistency,
    fingerprint: JSON.stringify([by, pageSize, firstPage]),
    read: (request) => read(settings, request),
  };
}
