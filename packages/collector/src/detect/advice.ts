// What settles a doubt. None of it may turn a true doubt into a false `complete`, so it never tells
// the reader to vouch for an end. A server chooses its names, so they are quoted like any of its text.
import { quote } from "../quote.js";

const set = (field: string): string => `set \`${field}\` in a profile.`;

export const among = (paths: readonly string[]): string =>
  `The answer holds several lists (${quote(paths.join(", "))}), and none was read. To choose one, ${set("items")}`;
export const held = (argument: string): string =>
  `The arguments hold a position. Leave "${quote(argument)}" out to start at the first page.`;

export const NO_STEP = `No known argument asks for the next page: ${set("step")}`;
export const NO_DEFINITION = `The tool is unknown: pass \`definition\`, or ${set("step")}`;
export const UNFILLED = `No answer held a token. If one comes under a name of its own, ${set("step.next")}`;
export const LIMIT_ONLY =
  "It takes only a limit, and may clamp it. Narrow the question, or read it in ranges of one of its filters.";
export const UNKNOWN_FIRST = `Pages may count from 0 or 1. Look that up, and ${set("step.first")}`;
export const STARTS_LATE = "The first answer says that pages come before it.";
export const UNUSED_SIZE = `The page size has no effect: if an argument takes one, ${set("size")}`;

const COUNT_FIRST = "To count or sum, do that in the query itself. To read every row,";

/** For a tool that takes a query, and whose answer looks capped. */
export const QUERY = {
  sql: `${COUNT_FIRST} order by a unique column and end the query with LIMIT {{limit}} OFFSET {{offset}}, as written here.`,
  pipeline: `${COUNT_FIRST} sort by a unique field and end the pipeline with {"$skip": "{{offset}}"}, {"$limit": "{{limit}}"}, as written here.`,
};
export const TIES =
  "Rows that tie in the query's order can change places from one page to the next: end the order with a unique column.";
