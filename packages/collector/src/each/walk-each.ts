import { canonicalJson, isRecord, refuseUnknown } from "@mcp-pagination/lib";
import type { Pages } from "../pages.js";
import { WALK_OPTIONS } from "../walk/options.js";
import { walk, type ResumableWalk } from "../walk/walk.js";
import { EachWalker, type EachOptions, type EachOutcome } from "./each-walker.js";
import { columnsIn, type Row } from "./fill.js";
import type { InputOutcome } from "./verdict.js";

/** A call for each row of a list. */
export interface EachQuery {
  /** The tool's arguments, with `{{column}}` for each value that comes from a row. */
  readonly args: Row;
  readonly rows: readonly Row[];
  /** The outcome of the walk that gave the rows. The results are no more whole than they are. */
  readonly input?: InputOutcome | undefined;
  /** The pages for these arguments: `(args) => toolPages(client, "get_worklog", args)`. */
  readonly pages: (args: Record<string, unknown>) => Pages;
}

export interface EachWalk extends ResumableWalk<Record<string, unknown>> {
  readonly outcome: Promise<EachOutcome>;
}

/** Walks a tool once for each distinct row, a few at once. Each result has its row's columns. */
export function walkEach(query: EachQuery, options: EachOptions = {}): EachWalk {
  refuseUnknown("walkEach's query", query, ["args", "rows", "input", "pages"]);
  refuseUnknown("walkEach", options, [...WALK_OPTIONS, "maxCalls", "onRow"]);
  const { args, rows: given, input, pages } = query;
  if (!isRecord(args) || !Array.isArray(given) || !given.every(isRecord)) {
    throw new TypeError("walkEach needs `args`, an object, and `rows`, an array of objects.");
  }
  const { maxCalls = 1, budget, retry, overlap, concurrency } = options;
  if (!(maxCalls >= 1)) throw new TypeError("`maxCalls` must be a number, 1 or more.");
  // A walk that is never read sends nothing, and still refuses a wrong option.
  walk(pages({ ...args }), { budget, retry, overlap, concurrency, signal: AbortSignal.abort() });

  const rows = [...new Map(given.map((row) => [canonicalJson(row), row])).values()];
  const plan = { args, rows, columns: columnsIn(args, rows), pages };
  const walker = new EachWalker(
    plan,
    input && { state: input.state, reason: input.reason },
    options,
  );
  return {
    outcome: walker.outcome,
    checkpoint: () => walker.checkpoint(),
    [Symbol.asyncIterator]: () => walker,
  };
}
