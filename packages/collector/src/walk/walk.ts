import type { Pages } from "../pages.js";
import type { WalkOptions } from "./options.js";
import type { Outcome } from "./outcome.js";
import { Walker } from "./walker.js";

/** Distinct items, read as they are asked for. It can be iterated once, and never throws. */
export interface Walk<Item = unknown> extends AsyncIterable<Item> {
  /** Settles when the loop ends or is left, or the walk is stopped. It never rejects. */
  readonly outcome: Promise<Outcome>;
}

/** What `walk` returns. */
export interface ResumableWalk<Item = unknown> extends Walk<Item> {
  /**
   * Resumes after the items handed over so far, while this walk goes on. Undefined for a catalog,
   * and behind a token that never changes. Once the walk is over, it is that of the outcome.
   */
  checkpoint(): string | undefined;
}

export interface Collected<Item = unknown> {
  /** All that was read, whatever the outcome. */
  readonly items: Item[];
  readonly outcome: Outcome;
}

/** Streams the items of every page. The loop also ends on a failure, so read `outcome` after it. */
export function walk<Item>(pages: Pages<Item>, options: WalkOptions = {}): ResumableWalk<Item> {
  const walker = new Walker(pages, options, false);
  return {
    outcome: walker.outcome,
    checkpoint: () => walker.checkpoint(),
    [Symbol.asyncIterator]: () => walker,
  };
}

/** Reads the items of every page into memory. */
export async function collect<Item>(
  pages: Pages<Item>,
  options: WalkOptions = {},
): Promise<Collected<Item>> {
  const walker = new Walker(pages, options, true);
  const handed = await walker.drain();
  return { items: walker.revision ?? handed, outcome: await walker.outcome };
}
