// Questions that one answer cannot settle, and the few calls that do.
import { canonicalJson } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import type { PageRead, Refusal, Token } from "../pages.js";
import { firstOf } from "./onward.js";
import type { Profile } from "./profile.js";
import type { ProfilePage } from "./read-page.js";

export type Probed = ProfilePage | Refusal;

/** Reads one page of one tool call. */
export type Probe = (token: Token | undefined, size: number | undefined) => Promise<Probed>;

export const identities = ({ items, key }: PageRead): unknown[] =>
  items.map((item) => (key && keyOf(item, key)) ?? canonicalJson(item));

/** A refusal that other paging arguments would not have avoided. */
export const isUnrelated = ({ code, retryable }: Refusal): boolean =>
  retryable || code === "network" || code === "access_denied";

const USUAL_SIZES = [1000, 500, 250, 200, 100, 50, 25, 20, 10, 5, 2, 1];

/** The size to try after a refusal: the one that it names, or else the next usual one. */
export function lowerSize(size: number, { message }: Refusal): number | undefined {
  const named =
    /(?:max\w*|most|than|equal to|exceeds?|<=|between \d+ and|1 ?(?:-|to|\.\.))\D{0,20}(\d+)/i.exec(
      message,
    );
  const most = Number(named?.[1]);
  return most > 0 && most < size ? most : USUAL_SIZES.find((each) => each < size);
}

/** For a tool that takes only a limit: raises it while the answers come back full. */
export async function raised(probe: Probe, start: ProfilePage, most: number): Promise<Probed> {
  let page = start;
  for (let ceiling = most; page.size !== undefined && page.size < ceiling;) {
    const full = page.items.length >= page.size && page.more !== false;
    if (!full || page.items.length > page.size) break;
    const size = Math.min(ceiling, page.size * 10);
    const larger = await probe(undefined, size);
    if (larger.ok && larger.items.length < page.items.length && larger.more === undefined) break;
    if (larger.ok) page = larger;
    else if (larger.code === "rate_limited") return larger;
    else ceiling = lowerSize(size, larger) ?? 0;
  }
  const count = page.items.length;
  if (page === start || page.more !== false || page.total === count) return page;
  // A flag that compares the length with the limit is wrong under a clamp.
  const exact = await probe(undefined, count);
  return exact.ok && !exact.more ? page : { ...page, more: undefined };
}

/** A window that was filtered empty looks like any other such. */
const isHollow = ({ items, more }: PageRead): boolean => items.length === 0 && more === true;

/** Up to this many items, a few changes between two calls can turn one page into the next. */
const FEW = 5;

/**
 * Whether pages count from 0 or from 1. `opening` was asked for with no page number, or with
 * `sent`, and `stated` is what the definition says. Undefined where there is no telling.
 */
export async function firstNumber(
  probe: Probe,
  opening: PageRead,
  sent: number | undefined,
  stated: number | undefined,
): Promise<0 | 1 | undefined | Refusal> {
  const head = identities(opening);
  const one = sent === 1 ? opening : await probe(1, opening.size);
  if (!one.ok && one.retryable) return one;
  const atOne = one.ok ? identities(one) : [];
  const same = (a: unknown[], b: unknown[]): boolean => canonicalJson(a) === canonicalJson(b);
  // Whatever page 0 shows, page 1 is the first only if it resembles the opening.
  const resembles =
    (same(head, atOne) || head.some((each) => atOne.includes(each))) &&
    (!one.ok || one.more === opening.more);
  const alike =
    resembles && sent === undefined && stated !== 0 && same(head, atOne) && !isHollow(opening);
  const unchanged = one.ok && head.length > FEW && same(opening.items, one.items);
  if (alike && (unchanged || stated === 1 || opening.more === false)) return 1;

  const zero = sent === 0 ? opening : await probe(0, opening.size);
  // A server that counts from 1 may crash on page 0, and would do so at every retry.
  if (!zero.ok && (alike ? zero.code === "rate_limited" : isUnrelated(zero))) return zero;
  if (zero.ok && isHollow(zero)) return undefined;
  const atZero = zero.ok ? identities(zero) : [];
  const fromOne = resembles || sent === 0 ? 1 : undefined;
  // To some servers, page 0 means all the items.
  if (atZero.length === 0 || same(alike ? atZero.slice(0, atOne.length) : atZero, atOne)) {
    return fromOne;
  }
  // One insertion between two calls moves an item onto the next page, but not the first of it.
  const shared = atZero.filter((each) => atOne.includes(each)).length;
  if (shared === 0 || (shared < atZero.length / 3 && !atOne.includes(atZero[0]))) return 0;
  return shared > (atZero.length * 2) / 3 && atZero.length > FEW ? fromOne : undefined;
}

/**
 * A list may end just at the size because the server fetches that many items, and only then skips
 * the offset. Such a server has no item to show at offset 1 with a size of 1.
 */
export async function doubtingOffset(
  probe: Probe,
  page: ProfilePage,
  { step }: Profile,
  received = 0,
): Promise<Probed> {
  const { size, items } = page;
  const atSize = received > 0 && received + items.length === size;
  if (step?.by !== "offset" || !atSize || size < 2) return page;
  const one = await probe((firstOf(step) ?? 0) + 1, 1);
  if (!one.ok) return one.retryable ? one : page;
  return one.items.length === 0 && !one.more ? { ...page, doubt: "offset_paging" } : page;
}

export const UNKNOWN_FIRST = {
  doubt: "offset_paging",
  advice: "Pages may count from 0 or 1: set `step.first` in a profile.",
} as const;

/**
 * Follows a token that stands beside an end flag. `seen` are items that would not be news. Where
 * the token is refused, a flag that is `doubtful` proves nothing.
 */
export async function beyondFlag(
  probe: Probe,
  page: ProfilePage,
  seen: readonly unknown[],
  doubtful: boolean,
): Promise<ProfilePage> {
  if (page.spare === undefined || page.items.length === 0) return page;
  const next = await probe(page.spare, page.size);
  const known = new Set([...seen, ...identities(page)]);
  const [head] = next.ok ? identities(next) : [];
  const goesOn = next.ok
    ? !seen.includes(head) && identities(next).some((each) => !known.has(each))
    : isUnrelated(next);
  if (goesOn) return { ...page, next: page.spare, more: undefined };
  return !next.ok && doubtful ? { ...page, more: undefined } : page;
}
