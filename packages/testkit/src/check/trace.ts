import type { NoPage, PageAsk, SeenPage, Subject } from "./subject.js";

export interface TracedPage extends SeenPage {
  /** The token that fetched it. */
  readonly token: string | undefined;
  readonly received: number;
}

/** One walk, with every page as it arrived. */
export interface Trace {
  readonly size: number | undefined;
  readonly maxPages: number;
  readonly pages: readonly TracedPage[];
  /** Distinct, in the order of arrival. */
  readonly keys: ReadonlySet<string>;
  readonly end: "ended" | "bound" | "stuck" | "stranded" | "failed";
  readonly failure?: NoPage;
}

const STALE_PAGES = 3;
/** Keeps the checker's own memory bounded, whatever the pages hold. */
const MAX_KEYS = 2_000_000;

/**
 * Some servers answer a page number past the end with the last page again. A total proves that;
 * without one it is taken so only for a detected profile, where a short page repeats.
 */
function pastTheEnd(page: SeenPage, last: SeenPage, walk: Pick<Trace, "pages" | "keys">): boolean {
  if (page.keys.length === 0 || page.keys.join() !== last.keys.join()) return false;
  if (last.total !== undefined) return last.total === walk.keys.size;
  return page.detected && page.keys.length < (walk.pages[0]?.keys.length ?? 0);
}

/** Follows tokens and mends nothing, where the collector would retry, restart and drop repeats. */
export async function walkOnce(
  subject: Subject,
  ask: Pick<PageAsk, "size" | "second">,
  maxPages: number,
): Promise<Trace> {
  const pages: TracedPage[] = [];
  const keys = new Set<string>();
  const sent = new Set<string | undefined>();
  const walk = { size: ask.size, maxPages, pages, keys };
  let token: string | undefined;
  let stale = 0;
  let held = 0;

  while (pages.length < maxPages && held < MAX_KEYS) {
    const page = await subject.fetch({ ...ask, token, received: held });
    if (!page.ok) return { ...walk, end: "failed", failure: page };
    const last = pages.at(-1);
    if (last && !subject.hasTokens && pastTheEnd(page, last, walk)) {
      const silent = last.total !== keys.size;
      return { ...walk, pages: pages.with(-1, { ...last, next: undefined, silent }), end: "ended" };
    }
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

export const gapsOf = (walk: Trace): string[] => [...new Set(walk.pages.flatMap((at) => at.gaps))];

/** One answer, in which detection found no way on and no sign of the end. */
export const isUnpaged = ({ pages }: Trace): boolean =>
  pages.length === 1 && pages.every(({ detected, silent }) => detected && silent);

/** The server gave this as everything. */
export const isWhole = (walk: Trace): boolean =>
  walk.end === "ended" && gapsOf(walk).length === 0 && !isUnpaged(walk);

export const exportedKeys = ({ pages }: Trace): Set<string> =>
  new Set(pages.flatMap(({ exported }) => exported));

export const received = (walk: Trace): number =>
  walk.pages.reduce((sum, page) => sum + page.keys.length, 0);

export const lacking = (wanted: Iterable<string>, ...walks: Trace[]): string[] =>
  [...wanted].filter((key) => walks.every((walk) => !walk.keys.has(key)));

export const sameKeys = (a: Trace, b: Trace): boolean =>
  a.keys.size === b.keys.size && lacking(a.keys, b).length === 0;

export const atSize = ({ size }: Trace): string =>
  size === undefined ? "" : ` at page size ${size}`;
