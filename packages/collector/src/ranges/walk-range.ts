import { isRecord, refuseUnknown } from "@mcp-pagination/lib";
import type { Pages } from "../pages.js";
import { WALK_OPTIONS, type WalkOptions } from "../walk/options.js";
import type { Collected, ResumableWalk } from "../walk/walk.js";
import { filler } from "./placeholders.js";
import { RangeWalker } from "./range-walker.js";
import { scaleOf } from "./scale.js";

/** A query that can be narrowed, for an upstream that stops at so many results. */
export interface RangeQuery<Item = unknown> {
  /** The tool's arguments, with `{{from}}` and `{{to}}` anywhere in their strings. */
  readonly args: Readonly<Record<string, unknown>>;
  /** Two dates, two ISO instants or two integers. */
  readonly from: string | number;
  readonly to: string | number;
  /** The pages for these arguments: `(args) => toolPages(client, "search", args)`. */
  readonly pages: (args: Record<string, unknown>) => Pages<Item>;
}

/** Like `walk`, but a range that meets a cap is split, and its parts are walked in order. */
export function walkRange<Item>(
  query: RangeQuery<Item>,
  options: WalkOptions = {},
): ResumableWalk<Item> {
  refuseUnknown("A range", query, ["args", "from", "to", "pages"]);
  refuseUnknown("walkRange", options, WALK_OPTIONS);
  const { args, from, to, pages } = query;
  if (!isRecord(args) || typeof pages !== "function") {
    throw new TypeError(
      "A range needs `args`, an object, and `pages`, a function that takes them filled in.",
    );
  }
  const scale = scaleOf(from, to);
  const fill = filler(args, scale);
  const walker = new RangeWalker(scale, (part) => pages(fill(part)), options);
  return {
    outcome: walker.outcome,
    checkpoint: () => walker.checkpoint(),
    [Symbol.asyncIterator]: () => walker,
  };
}

/** Reads the items of a whole range into memory. */
export async function collectRange<Item>(
  query: RangeQuery<Item>,
  options: WalkOptions = {},
): Promise<Collected<Item>> {
  const walk = walkRange(query, options);
  const items: Item[] = [];
  for await (const item of walk) items.push(item);
  return { items, outcome: await walk.outcome };
}
