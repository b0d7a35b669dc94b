// Questions that one answer cannot settle, and the few calls that do.
import { canonicalJson } from "@mcp-pagination/lib";
import { keyOf } from "../key.js";
import type { PageRead, Refusal, Token } from "../pages.js";
import { firstOf } from "./onward.js";
import type { Profile } from "./profile.js";
import type { ProfilePage } from "./read-page.js";

export type Probed = ProfilePage | Refusal;

/** Reads one page of one tool call. `again` asks anew for a page whose answer was kept. */
export type Probe = (
  token: Token | undefined,
  size: number | undefined,
  again?: boolean,
) => Promise<Probed>;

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
  const { size, items, more } = page;
  const atSize = !more && received > 0 && received + items.length === size;
  if (step?.by !== "offset" || !atSize || size < 2) return page;
  const one = await probe((firstOf(step) ?? 0) + 1, 1);
  // Any other failure may be the server's answer to so odd a size, at every retry.
  if (!one.ok) return one.code === "rate_limited" || one.code === "network" ? one : page;
  return one.items.length === 0 && !one.more ? { ...page, doubt: "offset_paging" } : page;
}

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
