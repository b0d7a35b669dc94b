// The collector's side of a walk by offset or page number. The rule itself is lib's `overlap.ts`.
import * as lib from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import type { Numbering, PageRead, PageRequest, Token } from "../pages.js";

/** Where a walk stands that chooses its own positions. */
export interface Numbered {
  readonly first: number;
  readonly paging: lib.Paging;
  readonly state: lib.Overlap;
}

/** What a page means for such a walk. */
export interface Turn {
  readonly numbered: Numbered;
  /** Indexes of the items that are no overlap. Absent where the page is set aside. */
  readonly picked: readonly number[] | undefined;
  readonly end: lib.Stride["end"];
  /** The items read last were not where they had been. */
  readonly shifted: boolean;
  /** An item without a key may be a repeat: an offset that steps by a filtered page falls short. */
  readonly lookalike: boolean;
  /** It follows a page that was not full. */
  readonly afterShort: boolean;
}

const KEPT_MARKS = 256;

/** `token` fetched the first page that this walk knows to be numbered. */
export function startNumbered(
  { by, first, cap }: Numbering,
  size: number | undefined,
  token: Token | undefined,
  overlap: boolean,
): Numbered {
  const paging = { by, size, cap, overlap, keep: KEPT_MARKS };
  return { first, paging, state: lib.startOverlap(paging, Number(token ?? first) - first) };
}

export const markIn = (item: unknown, key: readonly string[] | undefined): string =>
  lib.markOf(key && keyOf(item, key), item);

export function requestFor({ first, paging, state }: Numbered, ask = state.ask): PageRequest {
  return {
    token: first + ask.at,
    // By offset any size will do, so a resumed walk may be given another.
    pageSize: paging.by === "page" ? ask.size : undefined,
    received: lib.startOf(paging, ask, state.most),
  };
}

/** Up to `count` requests that are likely to follow the next one. */
export function* requestsAhead(
  numbered: Numbered,
  count: number,
  total = Infinity,
): Generator<PageRequest> {
  const { paging, state } = numbered;
  if (wasShort(state) || state.closing > 1) return;
  let left = count;
  for (const ask of lib.forecast(paging, state)) {
    if (left-- <= 0 || lib.startOf(paging, ask, state.most) >= total) return;
    yield requestFor(numbered, ask);
  }
}

const wasShort = ({ last, most }: lib.Overlap): boolean =>
  last !== undefined && last.count < Math.min(last.size ?? most, most);

/** The latest page looked like the last, so the next request is only to make sure. */
export function seemsOver({ paging, state }: Numbered, total: number | undefined): boolean {
  const { last } = state;
  if (!last) return false;
  const unfilled = last.count < (last.size ?? state.most);
  return last.flagged || unfilled || state.closing > 1 || lib.reached(paging, state) === total;
}

function resized(numbered: Numbered, size: number | undefined): Numbered {
  const { paging, state } = numbered;
  if (paging.by === "page" || size === undefined || size === paging.size) return numbered;
  const { ask, fallback, most } = state;
  const asks = {
    ask: { ...ask, size },
    fallback: { ...fallback, size },
    most: Math.min(most, size),
  };
  return { ...numbered, paging: { ...paging, size }, state: { ...state, ...asks } };
}

export function turnOf(given: Numbered, page: PageRead, key: readonly string[] | undefined): Turn {
  const numbered = resized(given, page.size);
  const { paging, state: before } = numbered;
  const marks = (page.sent ?? page.items).map((item) => markIn(item, key));
  const { state, fresh, end } = lib.afterPage(paging, before, {
    marks,
    more: page.more,
    total: page.total,
  });
  const shared = lib.reached(paging, before) - lib.startOf(paging, before.ask, state.most);
  const anchor = before.trail.at(-1 - (before.last?.ahead ?? 0));
  const shifted = shared > 0 && lib.nameIn(marks[shared - 1]) !== lib.nameIn(anchor);
  // A repeat on a page that was to hold none is a duplicate, and is counted as one.
  const picked =
    fresh && shared <= 0 && before.plain && marks.every(lib.isKeyed) ? [...marks.keys()] : fresh;
  const lookalike =
    shared <= 0 &&
    (before.last?.count ?? Infinity) < (paging.size ?? state.most) &&
    marks.some(
      (mark, at) => !lib.isKeyed(mark) && before.trail.includes(mark) && picked?.includes(at),
    );
  return {
    numbered: { ...numbered, state },
    picked,
    end,
    shifted,
    lookalike,
    afterShort: wasShort(before),
  };
}
