import type { Pages } from "../pages.js";
import { settingsOf, type WalkOptions } from "./options.js";
import type { Outcome } from "./outcome.js";
import { Run } from "./run.js";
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

export const walkOf = <Item>(walker: Walker<Item>): ResumableWalk<Item> => ({
  outcome: walker.outcome,
  checkpoint: () => walker.checkpoint(),
  [Symbol.asyncIterator]: () => walker,
});

function walkerOf<Item>(
  by: "walk" | "collect",
  pages: Pages<Item>,
  options: WalkOptions,
): Walker<Item, Run<Item>> {
  const settings = settingsOf(by, options);
  const terms = {
    ...settings,
    of: pages.kind,
    resume: options.resume,
    revisable: by === "collect",
  };
  return new Walker(settings.budget, options, (emit) => new Run(pages, { ...terms, emit }));
}

/** Streams the items of every page. The loop also ends on a failure, so read `outcome` after it. */
export function walk<Item>(pages: Pages<Item>, options: WalkOptions = {}): ResumableWalk<Item> {
  return walkOf(walkerOf("walk", pages, options));
}

/** Reads the items of every page into memory. */
export async function collect<Item>(
  pages: Pages<Item>,
  options: WalkOptions = {},
): Promise<Collected<Item>> {
  const walker = walkerOf("collect", pages, options);
  const handed = await walker.drain();
  return { items: walker.supply.revision ?? handed, outcome: await walker.outcome };
}
