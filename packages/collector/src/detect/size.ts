// Finds the size at which to ask for pages.
import type { Refusal } from "../pages.js";
import { heldAt, isPlaceholder } from "../profiles/ask.js";
import { isByPresence } from "../profiles/paths.js";
import { countOf } from "../read/fields.js";
import { USUAL_SIZE } from "../usual-size.js";
import type { Limit } from "./arguments.js";
import type { Attempts, Found, Missed } from "./attempt.js";
import { isUnrelated } from "./probe.js";
import { undeclared } from "./step.js";

const USUAL_SIZES = [1000, 500, 250, 200, 100, 50, 25, 20, 10, 5, 2, 1];
/** A larger page may pass the 10 MiB at which a stdio connection closes. */
const LARGEST_PAGE = 1000;
/** A query's pages grow further, while an answer stays far below that. */
const LARGEST_QUERY = { rows: 10_000, characters: 3_000_000 };
export const LARGEST_LIMIT = 100_000;

function namedSize({ message }: Refusal): number {
  const form =
    /(?:max\w*|most|than|equal to|exceeds?|<=|between \d+ and|1 ?(?:-|to|\.\.))\D{0,20}(\d+)/i;
  return Number(form.exec(message)?.[1]);
}

/** The size to try after a refusal: the one that it names, or else the next usual one. */
export function lowerSize(size: number, refusal: Refusal): number | undefined {
  const most = namedSize(refusal);
  return most > 0 && most < size ? most : USUAL_SIZES.find((each) => each < size);
}

const hasToken = ({ numbering, next }: Found): boolean => !numbering && next !== undefined;

const resized = (attempts: Attempts, page: Found, size: number): Promise<Found | Missed> =>
  attempts.first({ size, total: page.profile.total });

const isCut = ({ signals = [] }: Found): boolean => signals.some(({ of }) => of === "more");

export const halved = (attempts: Attempts, page: Found): Promise<Found | Missed> =>
  resized(attempts, page, Math.ceil(page.items.length / 2));

/** Tries ever smaller sizes after a refusal. `works` is a page that came at a smaller size or none. */
async function lowered(
  attempts: Attempts,
  from: number,
  refusal: Missed,
  works?: Found,
): Promise<Found | Missed> {
  let latest = refusal;
  const least = works?.size ?? works?.items.length ?? 0;
  for (
    let size = lowerSize(from, latest);
    size;
    size = size > least ? lowerSize(size, latest) : 0
  ) {
    // Only a call that has worked shows that the size is to blame for a server's error.
    if (isUnrelated(latest) && !(works && latest.code === "source_failed")) return latest;
    const page = await attempts.first({ size: Math.max(size, least), total: works?.profile.total });
    if (page.ok) return page;
    latest = page;
  }
  return latest.retryable ? latest : (works ?? refusal);
}

/** The first call failed. Unless it names a size, one small page shows whether the size is to blame. */
async function afterRefusal(
  attempts: Attempts,
  size: number,
  refusal: Missed,
): Promise<Found | Missed> {
  if (refusal.cut || namedSize(refusal) < size) return lowered(attempts, size, refusal);
  const small = size > 10 ? 10 : 1;
  if (refusal.code === "unreadable" || size <= small) return refusal;
  const works = await attempts.first({ size: small });
  if (works.ok) return lowered(attempts, size, refusal, works);
  return works.retryable ? works : refusal;
}

async function enlarged(attempts: Attempts, page: Found, size: number): Promise<Found | Missed> {
  let larger = await resized(attempts, page, size);
  // One 503 would otherwise shrink every page of the walk.
  if (!larger.ok && larger.retryable && larger.code === "source_failed")
    larger = await resized(attempts, page, size);
  return larger.ok ? larger : lowered(attempts, size, larger, page);
}

/** Each query is costly, so its pages grow tenfold while they come back full, up to the server's cap. */
async function grown(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { items, size = Infinity } = page;
  const fits = (): boolean => JSON.stringify(items).length * 10 <= LARGEST_QUERY.characters;
  if (items.length !== size || size >= LARGEST_QUERY.rows || !fits()) return page;
  const larger = await enlarged(attempts, page, size * 10);
  if (!larger.ok) return larger;
  const count = larger.items.length;
  if (count <= size) return page;
  if (count === size * 10) return grown(attempts, larger);
  // Asked for more than its cap, the server would mark every page as cut.
  return isCut(larger) ? enlarged(attempts, page, count) : larger;
}

/**
 * `maxRecords: 100` may end the whole list at 100, and take the token away. That shows where a far
 * larger one brings a token, and a page of the server's own size.
 */
async function unbounded(attempts: Attempts, page: Found, most: number): Promise<Found | Missed> {
  const { size = Infinity, items } = page;
  const full = items.length >= size;
  const worthTrying = hasToken(page) ? !full : full && size <= LARGEST_PAGE;
  if (size >= most || !worthTrying) return page;
  const larger = await resized(attempts, page, full ? Math.min(most, size * 10) : most);
  if (!larger.ok) return larger.retryable ? larger : page;
  if (larger.size === most && hasToken(larger) && larger.items.length < most)
    return asBound(larger);
  const largest = await unbounded(attempts, larger, most);
  return largest.ok && !hasToken(largest) ? page : largest;
}

/** A server that sends 5 of the 100 rows asked for, and steps past the rest, loses none of 5. */
async function narrowed(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { items, size = Infinity } = page;
  if (!isCut(page) || items.length === 0 || items.length >= size) return page;
  const narrow = await resized(attempts, page, items.length);
  if (!narrow.ok) return narrow.retryable ? narrow : page;
  return narrow.next !== undefined && !isCut(narrow) ? narrow : page;
}

function asBound(page: Found): Found {
  const { size } = page.profile;
  const profile = size ? { ...page.profile, size: { ...size, bound: true } } : page.profile;
  return { ...page, profile, size: undefined, takesSize: false };
}

/** A free-form object may pass a `limit` on. It is kept if it makes the page longer. */
async function withUndeclaredSize(attempts: Attempts, page: Found): Promise<Found | Missed> {
  const { subject } = attempts;
  const { open } = subject.paging;
  const goesOn = page.more ?? (page.next !== undefined && !page.numbering);
  if (!open || !goesOn || subject.given.size === null || page.items.length >= USUAL_SIZE)
    return page;
  const { argument, type } = undeclared(open, "limit");
  const size = { argument, as: type === "string" ? type : undefined };
  attempts.subject = { ...subject, paging: { ...subject.paging, size } };
  const larger = await resized(attempts, page, USUAL_SIZE);
  if (larger.ok ? larger.items.length > page.items.length : larger.retryable) return larger;
  attempts.subject = subject;
  return page;
}

/** The size that the caller chose, and the one to ask for. */
function sizesOf(
  { subject }: Attempts,
  limit: Limit,
  pageSize?: number,
): [chosen: boolean, wish: number] {
  const own = subject.given.size;
  const chosen = own?.bound
    ? own.default
    : (pageSize ?? countOf(heldAt(subject.args, limit.argument)) ?? own?.default);
  const wish = chosen || Math.min(limit.most ?? USUAL_SIZE, LARGEST_PAGE);
  return [Boolean(chosen), Math.min(wish, limit.most ?? Infinity)];
}

/** A flag says so, and no other size is likely to change that. */
function hasEnded({ subject }: Attempts, { more, numbering, profile }: Found): boolean {
  // With `hasMore: length === 100`, a token comes only at that size.
  const hidesToken = !profile.step && subject.paging.positions.length > 0;
  // `nextCursor: null` may also be what a server says that never sends a token.
  return more === false && !numbering && !isByPresence(profile.more) && !hidesToken;
}

async function atWish(
  attempts: Attempts,
  limit: Limit,
  sized: boolean,
  wish: number,
): Promise<Found | Missed> {
  const page = await attempts.first({ size: sized ? wish : undefined });
  if (!page.ok) {
    const mayBeSize = (sized || page.cut === true) && !page.lists && !isUnrelated(page);
    return mayBeSize ? afterRefusal(attempts, wish, page) : page;
  }
  if (sized || hasEnded(attempts, page)) return page;
  const larger = await enlarged(
    attempts,
    page,
    Math.min(Math.max(wish, page.items.length), limit.most ?? Infinity),
  );
  return larger.ok && isIdle(larger, page) ? page : larger;
}

/** A size that makes no page longer is better left out: it may bound the whole list. */
const isIdle = (larger: Found, bare: Found): boolean =>
  hasToken(bare) &&
  bare.items.length > 0 &&
  larger.items.length === bare.items.length &&
  !larger.signals?.length;

/** Page 1, at the largest size that is wanted and works. */
export async function sizedFirstPage(
  attempts: Attempts,
  pageSize?: number,
): Promise<Found | Missed> {
  const { size: limit, positions } = attempts.subject.paging;
  if (!limit) {
    const page = await attempts.first({});
    return page.ok ? withUndeclaredSize(attempts, page) : page;
  }
  const [chosen, wish] = sizesOf(attempts, limit, pageSize);
  const page = await atWish(attempts, limit, chosen || limit.required === true, wish);
  if (!page.ok) return page;
  if (!chosen && isPlaceholder(limit.argument) && page.numbering) return grown(attempts, page);
  const takesToken = positions.some(({ style, type }) => style === "token" || type === "string");
  if (!takesToken || page.profile.size?.bound) return page;
  return limit.mayBound && !isCut(page)
    ? unbounded(attempts, page, limit.most ?? LARGEST_LIMIT)
    : narrowed(attempts, page);
}
