import type { NoPage, PageAsk, SeenPage, Subject } from "./subject.js";

export interface WalkedPage extends SeenPage {
  /** The token that fetched it. */
  readonly token: string | undefined;
  readonly received: number;
}

export interface Walk {
  readonly size: number | undefined;
  readonly maxPages: number;
  readonly pages: readonly WalkedPage[];
  /** Distinct, in the order of arrival. */
  readonly keys: ReadonlySet<string>;
  readonly end: "ended" | "bound" | "stuck" | "stranded" | "failed";
  readonly failure?: NoPage;
}

const STALE_PAGES = 3;
/** Keeps the checker's own memory bounded, whatever the pages hold. */
const MAX_KEYS = 2_000_000;

/** Follows tokens and mends nothing, where the collector would retry, restart and drop repeats. */
export async function walkOnce(
  subject: Subject,
  ask: Pick<PageAsk, "size" | "second">,
  maxPages: number,
): Promise<Walk> {
  const pages: WalkedPage[] = [];
  const keys = new Set<string>();
  const sent = new Set<string | undefined>();
  const walk = { size: ask.size, maxPages, pages, keys };
  let token: string | undefined;
  let stale = 0;
  let held = 0;

  while (pages.length < maxPages && held < MAX_KEYS) {
    const page = await subject.fetch({ ...ask, token, received: held });
    if (!page.ok) return { ...walk, end: "failed", failure: page };
    pages.push({ ...page, token, received: held });
    sent.add(token);
    held += page.keys.length;
    const before = keys.size;
    for (const key of page.keys) keys.add(key);
    if (page.next === undefined) return { ...walk, end: page.stranded ? "stranded" : "ended" };

    // Without a key, items that are all alike are no sign of a loop.
    const telling = new Set(page.keys).size > (page.key ? 0 : 1);
    if (keys.size > before) stale = 0;
    else if (sent.has(page.next) || (telling && ++stale >= STALE_PAGES)) {
      return { ...walk, end: "stuck" };
    }
    token = page.next;
  }
  return { ...walk, end: "bound" };
}

export const gapsOf = (walk: Walk): string[] => [...new Set(walk.pages.flatMap((at) => at.gaps))];

/** The server said that this is everything. */
export const isWhole = (walk: Walk): boolean => walk.end === "ended" && gapsOf(walk).length === 0;

export const received = (walk: Walk): number =>
  walk.pages.reduce((sum, page) => sum + page.keys.length, 0);

export const lacking = (wanted: Iterable<string>, ...walks: Walk[]): string[] =>
  [...wanted].filter((key) => walks.every((walk) => !walk.keys.has(key)));

export const sameKeys = (a: Walk, b: Walk): boolean =>
  a.keys.size === b.keys.size && lacking(a.keys, b).length === 0;

export const atSize = ({ size }: Walk): string =>
  size === undefined ? "" : ` at page size ${size}`;
