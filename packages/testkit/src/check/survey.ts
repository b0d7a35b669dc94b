import type { Subject } from "./subject.js";
import { walkOnce, type Trace } from "./trace.js";

/** The walks of one subject, which all of its checks share. */
export interface Survey {
  readonly subject: Subject;
  /** At the server's own page size. */
  readonly base: Trace;
  /** At other page sizes, where the server took them. */
  readonly sized: readonly Trace[];
  /** Every walk so far. */
  readonly all: readonly Trace[];
  /** The same walk made anew: the way to tell changed data from a fault. */
  readonly again: (walk: Trace) => Promise<Trace>;
}

/** Where a long list is not read to its end at a small size, its start still shows a loss. */
const SAMPLE_PAGES = 25;
const SHORT_LIST = 100;

/**
 * A size whose boundaries fall elsewhere, a larger one, and one item a page. That walk comes last,
 * because if it is left unfinished it holds a place in the server's quota.
 */
function sizesFor(base: Trace): number[] {
  const usual = base.pages.reduce((most, page) => Math.max(most, page.keys.length), 0);
  const middle = Math.max(2, Math.min(Math.floor(usual * 0.7), Math.ceil(base.keys.size / 3)));
  const large = Math.min(100, Math.max(10, usual * 3 + 1));
  return large > usual ? [middle, large, 1] : [middle, 1];
}

function keyNamesSeveral({ pages, keys }: Trace): boolean {
  return new Set(pages.flatMap(({ contents = [] }) => contents)).size > keys.size;
}

export async function survey(subject: Subject, maxPages: number): Promise<Survey> {
  const all: Trace[] = [];
  async function walk(size: number | undefined, bound: number): Promise<Trace> {
    const made = await walkOnce(subject, { size }, bound);
    // A page size that is refused outright is the server's right, and no walk.
    if (size === undefined || made.pages.length > 0 || made.failure?.why === "network") {
      all.push(made);
    }
    return made;
  }

  const repeated = new Map<Trace, Trace>();
  async function again(earlier: Trace): Promise<Trace> {
    const made = repeated.get(earlier) ?? (await walk(earlier.size, earlier.maxPages));
    repeated.set(earlier, made);
    return made;
  }

  let base = await walk(undefined, maxPages);
  if (keyNamesSeveral(base)) {
    subject.dropKey?.();
    all.length = 0;
    base = await walk(undefined, maxPages);
  }
  if (base.end === "failed") {
    const second = await again(base);
    if (second.end !== "failed") base = second;
  }

  if (subject.takesSize && (base.end === "ended" || base.end === "bound")) {
    for (const size of sizesFor(base)) {
      const sample = base.end === "bound" || (size === 1 && base.keys.size > SHORT_LIST);
      await walk(size, sample ? Math.min(maxPages, SAMPLE_PAGES) : maxPages);
    }
  }
  return { subject, base, sized: all.filter(({ size }) => size !== undefined), all, again };
}
