import {
  afterPage,
  afterRefusal,
  following,
  isPastCap,
  mayCreep,
  reached,
  startOf,
  startOverlap,
  widthOf,
  type Overlap,
  type Paging,
  type Sighting,
  type PageWindow,
} from "@mcp-pagination/lib";
import { REFUSED } from "./api-challenge.js";
import { findFirstPage } from "./api-first-page.js";
import type { ApiSettings } from "./api-options.js";
import { MOST_MARKS } from "./api-place.js";
import { withPage } from "./api-repeats.js";
import { totalIn } from "./api-totals.js";
import type { Challenge, Turn, TurnRequest } from "./api-turn.js";
import { isPassing } from "./http.js";
import { askUpstream, type UpstreamAnswer } from "./upstream-page.js";

const NO_PAGE: Pick<Turn<never>, "answer" | "fresh" | "end"> = {
  answer: { items: [], keys: [], marks: [], total: undefined },
  fresh: [],
  end: "end",
};

export function pagingOf<Item>({ by, pageSize, overlap, cap }: ApiSettings<Item>): Paging {
  return { by: by === "page" ? by : "offset", size: pageSize, overlap, cap, keep: MOST_MARKS };
}

function askAt<Item>(
  settings: ApiSettings<Item>,
  { place, signal }: TurnRequest,
  window: PageWindow,
  most: number,
): Promise<UpstreamAnswer<Item>> {
  const { by, pageSize } = settings;
  const firstPage = place.firstPage ?? settings.firstPage;
  // A callback may read either number, so both name the same window as nearly as they can.
  const width = most || pageSize;
  return askUpstream(settings, {
    token: undefined,
    page: firstPage + (by === "page" ? window.at : Math.ceil(window.at / width)),
    offset: startOf(pagingOf(settings), window, width),
    pageSize: window.size ?? pageSize,
    signal,
  });
}

/** After a flag, the challenge is the next window. After an empty one, it is the one past that. */
function challengeOf<Item>(
  settings: ApiSettings<Item>,
  request: TurnRequest,
  [before, after]: readonly [Overlap, Overlap],
  sighting: Sighting,
): Challenge<Item> | undefined {
  const paging = pagingOf(settings);
  const { last, most } = after;
  const flagged = !before.checking && sighting.marks.length > 0;
  if (!flagged && !settings.overlap) return undefined;
  const next = last ? following(paging, last, last.count, most) : before.ask;
  const window = flagged ? next : following(paging, next, 0, most);
  if (isPastCap(paging, window, most)) return undefined;
  return {
    ask: () => askAt(settings, request, window, most),
    full: flagged && sighting.marks.length >= (last?.at ? widthOf(last, most) : settings.pageSize),
    onward() {
      const state = flagged
        ? afterPage(paging, before, { ...sighting, more: true }).state
        : {
            ...after,
            ask: window,
            plain: true,
            proved: false,
            checking: undefined,
            empties: 0,
            tries: 0,
          };
      // Overlap can find the end without the flag. Plain requests may need it, to explain a refusal.
      const overlap = state.plain ? state : { ...state, misled: true };
      return { overlap, proved: overlap.proved && settings.overlap };
    },
  };
}

export async function turnByPosition<Item>(
  settings: ApiSettings<Item>,
  request: TurnRequest,
): Promise<Turn<Item>> {
  const { place, signal } = request;
  const isNew = place.firstPage === undefined && place.pages === 0 && !place.overlap;
  if (settings.knowsFirstPage || !isNew) return turnAt(settings, request);
  const { firstPage, answer } = await findFirstPage(settings, signal);
  return turnAt(settings, { place: { ...place, firstPage }, signal }, answer);
}

async function turnAt<Item>(
  settings: ApiSettings<Item>,
  request: TurnRequest,
  known?: UpstreamAnswer<Item>,
): Promise<Turn<Item>> {
  const { place, signal } = request;
  const paging = pagingOf(settings);
  let state: Overlap =
    place.overlap ?? startOverlap(paging, paging.by === "page" ? place.pages : place.offset);
  const { ask, most } = state;

  let answer: UpstreamAnswer<Item>;
  try {
    answer = known ?? (await askAt(settings, request, ask, most));
  } catch (error) {
    if (signal?.aborted || isPassing(error)) throw error;
    const stride = afterRefusal(paging, state);
    if (!stride && !state.last?.flagged) throw error;
    // The last page said that it was the last, but an earlier one said so too and was wrong.
    if (!stride) return { ...NO_PAGE, from: place, to: place, proved: false, doubt: REFUSED };
    const to = { ...place, overlap: stride.state };
    const { proved } = stride.state;
    if (stride.end) return { ...NO_PAGE, from: place, to, proved };
    // In the same turn, so that overlap is given up only where the plain request does better.
    return turnAt(settings, { place: to, signal });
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
    const atCut = { ...state, trail: place.recent, checking: undefined, empties: 0 };
    const joined = afterPage(paging, atCut, sighting);
    if (joined.fresh) [state, stride] = [atCut, joined];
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
  // Pages that never overlap prove nothing, so only a list of one is sure to be proved.
  const proved = stride.state.proved && (settings.overlap || end !== undefined);
  const challenge =
    end === "end" ? challengeOf(settings, request, [state, stride.state], sighting) : undefined;
  return { from: place, to, answer, fresh: fresh ?? [], overlaps, proved, end, challenge };
}
