import { addend, Counts, groupKeys, LIVE_CAVEAT, refuseUnknown } from "@mcp-pagination/lib";
import { valueAt } from "../path.js";
import { quote } from "../quote.js";
import type { Outcome } from "../walk/outcome.js";
import type { Collected, Walk } from "../walk/walk.js";
import { FieldWatch } from "./field-watch.js";

export type GroupKey = string | number | boolean | null;

export interface TallyOptions<Item> {
  readonly where?: ((item: Item) => boolean) | undefined;
  /** A field or a function. A missing value is the group null; a list counts in each of its groups. */
  readonly groupBy?:
    string | ((item: Item) => GroupKey | readonly GroupKey[] | undefined) | undefined;
  /** A field or a function. It may give decimal text, such as "9.80". A missing value adds nothing. */
  readonly sum?: string | ((item: Item) => number | bigint | string | null | undefined) | undefined;
}

/** The tally of a whole set. Groups come largest first. */
export interface ExactTally {
  readonly exact: true;
  readonly count: number;
  readonly sum?: number;
  /** The sum in full, where it has more digits than a number holds. */
  readonly sumDigits?: string;
  readonly groups: readonly {
    readonly key: GroupKey;
    readonly count: number;
    readonly sum?: number;
    readonly sumDigits?: string;
  }[];
  /** Paths given as `groupBy` or `sum` that no item has: misspelt, or omitted where empty. */
  readonly missingFields?: readonly string[];
  readonly summary: string;
  readonly outcome: Outcome;
}

/** The tally of a part. It has no `count`, so that 0 cannot be read as "none". */
export interface LowerBound {
  readonly exact: false;
  readonly atLeast: number;
  /** No bound, since unread values may be negative. */
  readonly sumSoFar?: number;
  /** Other groups may exist. */
  readonly groups: readonly {
    readonly key: GroupKey;
    readonly atLeast: number;
    readonly sumSoFar?: number;
  }[];
  /** Paths given as `groupBy` or `sum` that no item has: misspelt, or omitted where empty. */
  readonly missingFields?: readonly string[];
  readonly summary: string;
  readonly outcome: Outcome;
}

export type Tally = ExactTally | LowerBound;

function getter<Item>(field: string | ((item: Item) => unknown)): (item: Item) => unknown {
  return typeof field === "string" ? (item) => valueAt(item, field) : field;
}

const warning = (path: string): string =>
  `No item has the field "${quote(path, [], 120)}". Unless the server omits it where it is empty, it is misspelt, and its sum or groups mean nothing.`;

function summarise(count: number, outcome: Outcome, unseen: number): string {
  if (outcome.state === "complete" && unseen === 0) {
    const caveat = outcome.coverage?.consistency === "live" ? ` ${LIVE_CAVEAT}` : "";
    return `Exactly ${count}. ${outcome.summary}${caveat}`;
  }
  const found = count === 0 ? "No match so far, but some may exist." : `At least ${count}.`;
  if (outcome.state !== "complete") return `${found} ${outcome.summary}`;
  const all = outcome.items + (outcome.itemsBefore ?? 0);
  return `${found} The walk had ${all} items, and ${all - unseen} were tallied.`;
}

/**
 * Counts, sums and groups a walk as it streams, or items that were collected. It is exact only if
 * the walk is complete and all of its items were tallied, those before a checkpoint too.
 */
export async function tally<Item>(
  source: Walk<Item> | Collected<Item>,
  options: TallyOptions<Item> = {},
): Promise<Tally> {
  refuseUnknown("tally", options, ["where", "groupBy", "sum"]);
  const { where } = options;
  const groupOf = options.groupBy === undefined ? undefined : getter(options.groupBy);
  const summed = options.sum === undefined ? undefined : getter(options.sum);
  const counts = new Counts(summed !== undefined);
  const paths = [options.groupBy, options.sum].filter((field) => typeof field === "string");
  const watches = [...new Set(paths)].map((path) => new FieldWatch(path));
  let seen = 0;
  for await (const item of "items" in source ? source.items : source) {
    seen++;
    for (const watch of watches) watch.see(item);
    if (where && !where(item)) continue;
    counts.add(groupOf ? groupKeys(groupOf(item)) : [], addend(summed?.(item)));
  }

  const outcome = await source.outcome;
  const unseen = outcome.items + (outcome.itemsBefore ?? 0) - seen;
  const missingFields = watches.filter(({ missing }) => missing).map(({ path }) => path);
  const summary = [...missingFields.map(warning), summarise(counts.count, outcome, unseen)].join(
    " ",
  );
  const remarks = { ...(missingFields.length > 0 && { missingFields }), summary, outcome };
  return outcome.state === "complete" && unseen === 0
    ? { exact: true, ...counts.exact(), ...remarks }
    : { exact: false, ...counts.bounds(), ...remarks };
}
