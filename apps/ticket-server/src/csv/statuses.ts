import { usuallyOpen } from "../tickets/statuses.js";
import { fold } from "../tickets/ticket.js";
import { quote, UserError } from "../user-error.js";
import type { Columns, Mapping } from "./columns.js";
import type { Entry } from "./entry.js";

/** Jira's status categories, by whether they are open. */
const CATEGORIES = new Map([
  ...["to do", "new", "in progress"].map((name) => [name, true] as const),
  ...["done", "complete"].map((name) => [name, false] as const),
]);

/** Reads the values of --csv-status, such as "Fertig=closed". */
export function givenStatuses(pairs: readonly string[] = []): Map<string, boolean> {
  const entries = pairs.map((pair) => {
    const [, name, state] = /^(.+)=\s*(open|closed)\s*$/is.exec(pair) ?? [];
    if (name && state) return [fold(name.trim()), fold(state) === "open"] as const;
    throw new UserError(`--csv-status ${quote(pair)} is not NAME=open or NAME=closed.`);
  });
  return new Map(entries);
}

export interface Statuses {
  /** The folded names of those that are open. */
  readonly open: ReadonlySet<string>;
  /** Those of which nothing says whether they are open. */
  readonly unplaced: readonly string[];
}

/** A status of the tracker's own making is open unless every ticket in it shows an ending. */
export function statusesOf(
  entries: readonly Entry[],
  columns: Columns,
  mapping: Mapping,
  given: ReadonlyMap<string, boolean>,
): Statuses {
  // In another language, a resolution that is never empty has its own word for "Unresolved".
  const resolves =
    columns.resolution.length > 0 &&
    (!mapping.resolution || entries.some((entry) => !entry.get("resolution")));

  function isOpen(entry: Entry): boolean | undefined {
    const status = entry.name("status");
    const known =
      given.get(fold(status)) ??
      usuallyOpen(status) ??
      CATEGORIES.get(fold(entry.get("category") ?? ""));
    if (known !== undefined || (!resolves && columns.closed.length === 0)) return known;
    return !entry.get("closed") && !(resolves && entry.get("resolution"));
  }

  const named = (state: boolean | undefined): string[] =>
    entries.filter((entry) => isOpen(entry) === state).map((entry) => entry.name("status"));
  return { open: new Set(named(true).map(fold)), unplaced: [...new Set(named(undefined))] };
}
