import type { Position } from "@mcp-pagination/contract";
import { checkingAsNumber, checkingIn, type Overlap, type TotalsSeen } from "@mcp-pagination/lib";

/** The most marks in a token. Each makes a sealed one 16 characters longer. */
export const MOST_MARKS = 16;
/** Enough for the items that an upstream repeats at the edge of two pages. */
const EDGE_MARKS = 5;
/** A checksum is below this. In a token, the multiples of it hold `passed` plus one. */
export const CHECKSUMS = 2 ** 16;

/** Where an upstream page was cut: after `count` items, whose keys have the digest `sent`. */
export interface PageCut {
  readonly count: number;
  readonly sent: string;
}

/** Where a walk of an upstream stands. A page that was cut is asked for again. */
export interface ApiPlace {
  readonly token: string | undefined;
  /** By page: the first page's number, where it had to be found. */
  readonly firstPage: number | undefined;
  /** Upstream pages and items before this one. */
  readonly pages: number;
  readonly offset: number;
  /** By page or offset, once the first page has been read. */
  readonly overlap: Overlap | undefined;
  readonly totals: TotalsSeen | undefined;
  /** Digests of the previous page and of an earlier one, and the items of pages that came again. */
  readonly previous: string;
  readonly landmark: string;
  readonly looped: number;
  /** The items dealt with, filtered ones included: their number, a checksum and the latest marks. */
  readonly seen: number;
  readonly checksum: number;
  readonly recent: readonly string[];
  readonly cut: PageCut | undefined;
  /** With a filter: how many of the `seen` items it let through. */
  readonly passed: number | undefined;
}

/** Tokens in use hold this. Those of the first release have two digests after `sent`, or nothing. */
type Stored = [
  tokenOrFirstPage: string | number | null,
  pages: number,
  offset: number,
  total: number | null,
  previous: string,
  landmark: string,
  count?: number | null,
  sent?: string | null,
  ...(StoredRest | [last?: string, following?: string]),
];
type StoredRest = [
  seen: number,
  recent: string,
  looped: number,
  belowLatest: number,
  moved: number,
  checksumAndPassed: number,
  ...(StoredOverlap | []),
];
type Part = number | null;
type StoredOverlap = [trail: string, flags: number, ...Part[]];

const marksIn = (text: string): string[] => text.match(/.{12}/g) ?? [];

function storedOverlap(overlap: Overlap): StoredOverlap {
  const {
    trail,
    proved,
    plain,
    misled,
    ask,
    fallback,
    most,
    assumed = 0,
    furthest,
    tries,
    checking,
    empties,
    ended,
    last,
    ...unstored
  } = overlap;
  unstored satisfies Record<string, never>;
  // The four lowest bits are flags, and the rest is a count.
  const flags =
    Number(proved) +
    2 * Number(plain) +
    4 * Number(last?.flagged ?? false) +
    8 * Number(misled ?? false) +
    16 * assumed;
  const closing = checkingAsNumber({ checking, empties });
  const parts = [ask.at, ask.size, fallback.at, fallback.size, most, tries, closing];
  if (last) parts.push(last.at, last.size, last.count, last.ahead, furthest);
  return [trail.join(""), flags, ...parts.map((part) => part ?? null)];
}

function overlapIn([trail, flags, ...parts]: StoredOverlap): Overlap {
  const number = (at: number): number => parts[at] ?? 0;
  const stretch = (at: number) => ({ at: number(at), size: parts[at + 1] ?? undefined });
  const last = { ...stretch(7), count: number(9), ahead: number(10), flagged: (flags & 4) > 0 };
  return {
    trail: marksIn(trail),
    proved: (flags & 1) > 0,
    plain: (flags & 2) > 0,
    ask: stretch(0),
    fallback: stretch(2),
    most: number(4),
    assumed: Math.floor(flags / 16) || undefined,
    furthest: number(11),
    tries: number(5),
    misled: (flags & 8) > 0,
    ...checkingIn(number(6)),
    last: parts.length > 7 ? last : undefined,
  };
}

export function placeOf(position: Position = [null, 0, 0, null, "", ""]): ApiPlace {
  const [token, pages, offset, latest, previous, landmark, count, sent, ...rest] =
    position as Stored;
  const [
    seen = offset + (count ?? 0),
    recent = "",
    looped = 0,
    below = 0,
    moved = 0,
    checksumAndPassed = 0,
    ...overlap
  ] = typeof rest[0] === "number" ? (rest as StoredRest) : [];
  return {
    token: typeof token === "string" ? token : undefined,
    firstPage: typeof token === "number" ? token : undefined,
    pages,
    offset,
    overlap: overlap.length > 0 ? overlapIn(overlap as StoredOverlap) : undefined,
    totals: latest === null ? undefined : { latest, lowest: latest - below, moved },
    previous,
    landmark,
    looped,
    seen,
    checksum: checksumAndPassed % CHECKSUMS,
    passed:
      checksumAndPassed < CHECKSUMS ? undefined : Math.floor(checksumAndPassed / CHECKSUMS) - 1,
    recent: marksIn(recent),
    cut: count == null ? undefined : { count, sent: sent ?? "" },
  };
}

export function positionOf(place: ApiPlace): Position {
  const { totals, cut, overlap } = place;
  // The trail sets repeats aside just as well as `recent`, which only a cut needs.
  const kept = cut ? Math.max(MOST_MARKS / 2, (overlap?.last?.ahead ?? 0) + 2) : MOST_MARKS;
  const trail = overlap?.trail.slice(-kept) ?? [];
  const others = place.recent.filter((mark) => cut ?? !trail.includes(mark));
  const room = Math.min(MOST_MARKS - trail.length, cut ? Infinity : EDGE_MARKS);
  const recent = others.slice(Math.max(0, others.length - room));
  return [
    place.token ?? place.firstPage ?? null,
    place.pages,
    place.offset,
    totals?.latest ?? null,
    place.previous,
    place.landmark,
    cut?.count ?? null,
    cut?.sent ?? null,
    place.seen,
    recent.join(""),
    place.looped,
    totals ? totals.latest - totals.lowest : 0,
    totals?.moved ?? 0,
    place.checksum + CHECKSUMS * ((place.passed ?? -1) + 1),
    ...(overlap ? storedOverlap({ ...overlap, trail }) : []),
  ];
}
