import type { Delegate } from "./model.js";
import type { Given } from "./options.js";

/** Well under the 999 of an old SQLite, and enough to make a query's own cost small. */
const PLENTY = 500;
/** D1's adapter takes 98. The rest is for LIMIT, OFFSET and what an extension adds. */
const ON_SQLITE = 88;
/** The most that one sort field needs to say "at this value". */
export const PER_SORT = 4;

function valuesIn(filter: unknown): number {
  if (filter == null) return 0;
  const nested = Array.isArray(filter) || Object.getPrototypeOf(filter) === Object.prototype;
  return nested ? Object.values(filter).reduce((sum: number, part) => sum + valuesIn(part), 0) : 1;
}

/** How many rows one query may name, at `perRow` parameters each, beside the user's own filter. */
export function rowsPerQuery(model: Delegate, { where }: Given, perRow: number): number {
  const room = model.$parent?._activeProvider === "sqlite" ? ON_SQLITE - valuesIn(where) : PLENTY;
  return Math.max(1, Math.floor(room / perRow));
}
