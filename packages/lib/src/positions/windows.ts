/** How one list is paged by position. It is the same for every request of a walk. */
export interface Layout {
  readonly by: "offset" | "page";
  /** The size that a plain request asks for. Absent where no size can be set. */
  readonly size?: number | undefined;
  /** The most positions that the server serves for one query. */
  readonly cap?: number | undefined;
  /** How many of the latest items' marks to keep. */
  readonly keep: number;
}

/** What one request asks for. `at` is an offset or a page number, counted from 0. */
export interface PageWindow {
  readonly at: number;
  readonly size?: number | undefined;
}

/** How many items two neighbouring pages share. */
export const SHARED = 2;

/** How many items a full page holds. `most` is the longest page so far, which shows a clamp. */
export const widthOf = ({ size }: PageWindow, most: number): number => Math.min(size ?? most, most);

/** The position of its first item. */
export function startOf({ by }: Layout, window: PageWindow, most: number): number {
  return by === "offset" ? window.at : window.at * widthOf(window, most);
}

/** Whether two requests start at the same position. A page's number means that only at one size. */
export function startsAlike({ by }: Layout, one: PageWindow, other: PageWindow): boolean {
  return one.at === other.at && (by === "offset" || one.size === other.size);
}

export function isPastCap(layout: Layout, window: PageWindow, most: number): boolean {
  return startOf(layout, window, most) + widthOf(window, most) > (layout.cap ?? Infinity);
}

/** The window that holds position `wanted` and reaches furthest, if any reaches past `end`. */
export function covering(
  layout: Layout,
  most: number,
  wanted: number,
  end: number,
): PageWindow | undefined {
  const { by, size, cap = Infinity } = layout;
  if (most <= SHARED) return undefined;
  if (wanted <= 0) return most > end ? { at: 0, size } : undefined;
  // Some servers refuse a request that would reach past their cap, however few items they have.
  if (by === "offset") return { at: Math.max(0, Math.min(wanted, cap - most)), size };
  if (size === undefined) return undefined;
  let best: PageWindow | undefined;
  let furthest = end;
  for (let width = Math.min(size, most); width > SHARED && wanted + width > furthest; width--) {
    const at = Math.floor(wanted / width);
    const reach = (at + 1) * width;
    if (reach > furthest && reach <= cap) [best, furthest] = [{ at, size: width }, reach];
  }
  return best;
}

/** What comes directly after a page of `count` items. */
export function following(
  layout: Layout,
  from: PageWindow,
  count: number,
  most: number,
): PageWindow {
  if (layout.by === "page") return { at: from.at + 1, size: from.size };
  // An empty page that is not the last is a window whose items were all filtered out.
  return { at: from.at + (count || most || (from.size ?? 1)), size: from.size };
}

/** The request with which a walk that never overlapped would read on from this page. */
export function plainAfter(
  layout: Layout,
  from: PageWindow,
  count: number,
  most: number,
): PageWindow {
  const { by, size } = layout;
  if (most === 0 || (by === "page" ? from.size === size : from.at % most === 0)) {
    return following(layout, from, count, most);
  }
  const end = startOf(layout, from, most) + count;
  if (by === "offset") return { at: end - (end % most), size };
  return { at: Math.floor(Math.max(0, end - SHARED) / most), size: Math.min(size ?? most, most) };
}
