import { amountOf, ExactSum, refuseUnknown, type Amount } from "@mcp-pagination/lib";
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

interface Cell {
  count: number;
  readonly sum: ExactSum;
}

const emptyCell = (): Cell => ({ count: 0, sum: new ExactSum() });

function add(cell: Cell, added: Amount | undefined): void {
  cell.count++;
  if (added) cell.sum.add(added);
}

function getter<Item>(field: string | ((item: Item) => unknown)): (item: Item) => unknown {
  return typeof field === "string" ? (item) => valueAt(item, field) : field;
}

function groupKey(value: unknown): GroupKey {
  if (value == null) return null;
  if (["string", "number", "boolean"].includes(typeof value)) return value as GroupKey;
  throw new TypeError("`groupBy` met an object. Name one of its fields, such as assignee.name.");
}

function groupKeys(value: unknown): Iterable<GroupKey> {
  if (!Array.isArray(value)) return [groupKey(value)];
  return value.length === 0 ? [null] : new Set(value.map(groupKey));
}

function addend(value: unknown): Amount | undefined {
  if (value == null || value === "") return undefined;
  const amount = amountOf(value);
  if (amount) return amount;
  throw new TypeError(
    "`sum` met a value that is no finite number. Give a function that converts it.",
  );
}

const warning = (path: string): string =>
  `No item has the field "${quote(path, [], 120)}". Unless the server omits it where it is empty, it is misspelt, and its sum or groups mean nothing.`;

function summarise(count: number, outcome: Outcome, unseen: number): string {
  if (outcome.state === "complete" && unseen === 0) return `Exactly ${count}. ${outcome.summary}`;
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
  const all: Cell = emptyCell();
  const cells = new Map<GroupKey, Cell>();
  const paths = [options.groupBy, options.sum].filter((field) => typeof field === "string");
  const watches = [...new Set(paths)].map((path) => new FieldWatch(path));
  let seen = 0;
  for await (const item of "items" in source ? source.items : source) {
    seen++;
    for (const watch of watches) watch.see(item);
    if (where && !where(item)) continue;
    const added = addend(summed?.(item));
    add(all, added);
    for (const key of groupOf ? groupKeys(groupOf(item)) : []) {
      const cell = cells.get(key) ?? emptyCell();
      add(cell, added);
      cells.set(key, cell);
    }
  }

  const outcome = await source.outcome;
  const unseen = outcome.items + (outcome.itemsBefore ?? 0) - seen;
  const missingFields = watches.filter(({ missing }) => missing).map(({ path }) => path);
  const summary = [...missingFields.map(warning), summarise(all.count, outcome, unseen)].join(" ");
  const remarks = { ...(missingFields.length > 0 && { missingFields }), summary, outcome };
  const sorted = [...cells].sort(
    ([aKey, a], [bKey, b]) => b.count - a.count || (String(aKey) < String(bKey) ? -1 : 1),
  );
  if (outcome.state === "complete" && unseen === 0) {
    const figures = ({ count, sum }: Cell) => ({
      count,
      ...(summed && { sum: sum.value }),
      ...(sum.digits && { sumDigits: sum.digits }),
    });
    const groups = sorted.map(([key, cell]) => ({ key, ...figures(cell) }));
    return { exact: true, ...figures(all), groups, ...remarks };
  }
  const bounds = ({ count, sum }: Cell) => ({
    atLeast: count,
    ...(summed && { sumSoFar: sum.value }),
  });
  const groups = sorted.map(([key, cell]) => ({ key, ...bounds(cell) }));
  return { exact: false, ...bounds(all), groups, ...remarks };
}
