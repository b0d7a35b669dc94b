import type { Position, ReadRequest, Total } from "@mcp-pagination/contract";
import { nameIn } from "@mcp-pagination/lib";
import { turnByPosition } from "./api-by-position.js";
import { turnByToken } from "./api-by-token.js";
import { challengeEnd } from "./api-challenge.js";
import { byPosition, type ApiSettings } from "./api-options.js";
import { placeOf, positionOf, type ApiPlace } from "./api-place.js";
import { checksumWith, cutAfter, unsent, withSent } from "./api-repeats.js";
import { ScrollError } from "./api-scroll.js";
import { totalIn, totalsAfter } from "./api-totals.js";
import type { Turn, TurnRequest } from "./api-turn.js";

/** What some turns gave. */
export interface UpstreamRead<Item> {
  readonly items: Item[];
  readonly positionAfter: (index: number) => Position;
  /** After all the items. */
  readonly place: ApiPlace;
  /** The upstream's last turn, once all of it has been taken. */
  readonly final: Turn<Item> | undefined;
  readonly total: Total | undefined;
  readonly incomplete: boolean;
  /** No deletion can have hidden an item between these turns. */
  readonly proved: boolean;
}

/**
 * A turn whose `fresh` items are yet to be sent, and whose places know the answer's total. `earlier`
 * holds the marks of this read's earlier items, by their keys.
 */
async function takeTurn<Item>(
  settings: ApiSettings<Item>,
  request: TurnRequest,
  earlier: ReadonlyMap<string, string | undefined>,
): Promise<Turn<Item>> {
  const { place } = request;
  const turn = await (byPosition(settings) ? turnByPosition : turnByToken)(settings, request);
  const { marks } = turn.answer;
  const fresh = unsent(place, marks, turn.fresh).filter(
    (at) => earlier.get(nameIn(marks[at])) !== marks[at],
  );
  const totals = totalsAfter(place.totals, totalIn(turn.answer, place.seen));
  // A repeat that was not asked for may be an item that moved, and hid another as it did so.
  const news = new Set(fresh);
  const repeats = turn.overlaps || place.cut ? [] : marks.filter((_, at) => !news.has(at));
  const known = { totals, checksum: checksumWith(place.checksum, repeats) };
  return { ...turn, fresh, from: { ...turn.from, ...known }, to: { ...turn.to, ...known } };
}

/** The place after `count` of a turn's fresh items. After the set's last item, that is still a cut. */
function placeAfter({ from, to, answer, fresh, end }: Turn<unknown>, count: number): ApiPlace {
  const { marks } = answer;
  const taken = fresh.slice(0, count);
  if (count === fresh.length && !end) return withSent(to, marks, taken);
  return count === 0
    ? from
    : cutAfter(withSent(from, marks, taken), marks, (taken.at(-1) ?? 0) + 1);
}

/** Takes turns until there are enough items, the calls are used up or the upstream ends. */
export async function readUpstream<Item>(
  given: ApiSettings<Item>,
  { after, limit, signal }: ReadRequest,
): Promise<UpstreamRead<Item>> {
  const { filter = () => true, maxCalls } = given;
  let calls = 0;
  const settings: ApiSettings<Item> = {
    ...given,
    fetch(request) {
      calls++;
      return given.fetch(request);
    },
  };
  const items: Item[] = [];
  const places: (() => ApiPlace)[] = [];
  const earlier = new Map<string, string | undefined>();
  let place = placeOf(after);
  let final: Turn<Item> | undefined;
  let total: Total | undefined;
  let incomplete = false;
  let proved = true;

  /** What was read is kept. The next read starts here, and meets the error if it lasts. */
  function keepItems(error: unknown): undefined {
    if (items.length === 0 || signal?.aborted || error instanceof ScrollError) throw error;
  }

  while (!final && calls < maxCalls && items.length < limit) {
    const turn = await takeTurn(settings, { place, signal }, earlier).catch(keepItems);
    if (!turn) break;
    const { answer, fresh } = turn;
    const { marks } = answer;
    total = totalIn(answer, place.seen) ?? total;
    incomplete ||= Boolean(answer.incomplete);

    let count = 0;
    for (const at of fresh) {
      // An item that has changed waits for the next batch: in one batch, a key names one item.
      if (items.length >= limit || earlier.has(nameIn(marks[at]))) break;
      const taken = ++count;
      const item = answer.items[at] as Item;
      if (!filter(item)) continue;
      items.push(item);
      places.push(() => placeAfter(turn, taken));
    }
    const whole =
      count === fresh.length && (await challengeEnd(settings, turn, signal).catch(keepItems));
    proved &&= (whole || turn).proved;
    if (!whole) {
      place = placeAfter(turn, count);
      break;
    }
    if (whole.end) final = whole;
    place = withSent(whole.to, marks, fresh);
    for (const at of fresh) earlier.set(nameIn(marks[at]), marks[at]);
  }

  const before = given.filter && !after ? 0 : place.passed;
  const counting = (at: ApiPlace, count: number): ApiPlace =>
    before === undefined ? at : { ...at, passed: before + count };
  const positionAfter = (index: number): Position =>
    positionOf(counting((places[index] as () => ApiPlace)(), index + 1));
  place = counting(place, items.length);
  return { items, positionAfter, place, final, total, incomplete, proved };
}
