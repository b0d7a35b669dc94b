import {
  afterPage,
  afterRefusal,
  mayCreep,
  reached,
  startOf,
  startOverlap,
  type Overlap,
  type Paging,
} from "@mcp-pagination/lib";
import type { ApiSettings } from "./api-options.js";
import { MOST_MARKS } from "./api-place.js";
import { withPage } from "./api-repeats.js";
import { totalIn } from "./api-totals.js";
import type { Turn, TurnRequest } from "./api-turn.js";
import { isPassing } from "./http.js";
import { askUpstream, type UpstreamAnswer } from "./upstream-page.js";

const NO_ANSWER: UpstreamAnswer<never> = { items: [], marks: [], total: undefined };

export function pagingOf<Item>({ by, pageSize, overlap, cap }: ApiSettings<Item>): Paging {
  return { by: by === "page" ? by : "offset", size: pageSize, overlap, cap, keep: MOST_MARKS };
}

export async function turnByPosition<Item>(
  settings: ApiSettings<Item>,
  request: TurnRequest,
): Promise<Turn<Item>> {
  const { pageSize, firstPage } = settings;
  const { place, signal } = request;
  const paging = pagingOf(settings);
  const { by } = paging;
  const state: Overlap =
    place.overlap ?? startOverlap(paging, by === "page" ? place.pages : place.offset);
  const { ask, most } = state;

  let answer: UpstreamAnswer<Item>;
  try {
    // A callback may read either number, so both name the same stretch as nearly as they can.
    const width = most || pageSize;
    answer = await askUpstream(settings, {
      token: undefined,
      page: firstPage + (by === "page" ? ask.at : Math.ceil(ask.at / width)),
      offset: startOf(paging, ask, width),
      pageSize: ask.size ?? pageSize,
      signal,
    });
  } catch (error) {
    const stride = signal?.aborted || isPassing(error) ? undefined : afterRefusal(paging, state);
    if (!stride) throw error;
    const to = { ...place, overlap: stride.state };
    if (stride.end) return { from: place, to, answer: NO_ANSWER, fresh: [], end: "end" };
    // In the same turn, so that overlap is given up only where the plain request does better.
    return turnByPosition(settings, { ...request, place: to });
  }

  const { marks, hasMore, next } = answer;
  const total = totalIn(answer, place.seen);
  const sighting = {
    marks,
    more: hasMore ?? (marks.length === 0 && next ? true : undefined),
    total: total?.exact ? total.count : undefined,
  };
  let stride = afterPage(paging, state, sighting);
  if (!stride.fresh && place.cut && !state.plain) {
    // The joint was proved when the page was cut, so the items at the cut serve as well.
    const atCut = afterPage(paging, { ...state, trail: place.recent, closing: 0 }, sighting);
    if (atCut.fresh) stride = atCut;
  }
  const { fresh, end } = stride;
  if (end === "stuck")
    throw new Error("The upstream does not advance, but says that more remains.");
  const creeping = hasMore !== undefined && mayCreep(paging, stride.state, marks.length);
  const askedAgain =
    !state.plain || creeping || marks.length === 0 || ask.at === state.last?.at || !!end;
  const after = fresh ? withPage(place, marks, askedAgain) : place;
  const to = { ...after, overlap: stride.state };
  const overlaps = !state.plain || !fresh || startOf(paging, ask, most) < reached(paging, state);
  return { from: place, to, answer, fresh: fresh ?? [], overlaps, end };
}
