import { isRecord, refuseUnknown } from "@mcp-pagination/lib";
import type { Pages } from "../pages.js";
import { settingsOf, type WalkOptions } from "../walk/options.js";
import { walkOf, type Collected, type ResumableWalk } from "../walk/walk.js";
import { Walker } from "../walk/walker.js";
import type { Part } from "./parts.js";
import { filler } from "./placeholders.js";
import { RangeRun } from "./range-run.js";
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

function walkerOf<Item>(query: RangeQuery<Item>, options: WalkOptions): Walker<Item> {
  refuseUnknown("A range", query, ["args", "from", "to", "pages"]);
  const settings = settingsOf("walkRange", options);
  const { args, from, to, pages } = query;
  if (!isRecord(args) || typeof pages !== "function") {
    throw new TypeError(
      "A range needs `args`, an object, and `pages`, a function that takes them filled in.",
    );
  }
  const scale = scaleOf(from, to);
  const fill = filler(args, scale);
  const pagesOf = (part: Part): Pages<Item> => pages(fill(part));
  return new Walker(
    settings.budget,
    options,
    (emit) => new RangeRun(scale, pagesOf, settings, options, emit),
  );
}

/** Like `walk`, but a range that meets a cap is split, and its parts are walked in order. */
export function walkRange<Item>(
  query: RangeQuery<Item>,
  options: WalkOptions = {},
): ResumableWalk<Item> {
  return walkOf(walkerOf(query, options));
}

/** Reads the items of a whole range into memory. */
export async function collectRange<Item>(
  query: RangeQuery<Item>,
  options: WalkOptions = {},
): Promise<Collected<Item>> {
  const walker = walkerOf(query, options);
  return { items: await walker.drain(), outcome: await walker.outcome };
}
