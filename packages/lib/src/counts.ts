import { amountOf, ExactSum, type Amount } from "./exact-sum.js";

export type GroupKey = string | number | boolean | null;

/** A group's key is cut at this length where it is shown. */
export const LONGEST_GROUP_KEY = 200;

interface Cell {
  count: number;
  readonly sum: ExactSum;
}

type Grouped<Figures> = Figures & { groups: (Figures & { key: GroupKey })[] };

function groupKey(value: unknown): GroupKey {
  if (value == null) return null;
  if (["string", "number", "boolean"].includes(typeof value)) return value as GroupKey;
  throw new TypeError("`groupBy` met an object. Name one of its fields, such as assignee.name.");
}

/** A missing value is the group null, and a list counts in each of its groups. */
export function groupKeys(value: unknown): Iterable<GroupKey> {
  if (!Array.isArray(value)) return [groupKey(value)];
  return value.length === 0 ? [null] : new Set(value.map(groupKey));
}

/** A missing value adds nothing. */
export function addend(value: unknown): Amount | undefined {
  if (value == null || value === "") return undefined;
  const amount = amountOf(value);
  if (amount) return amount;
  throw new TypeError(
    "`sum` met a value that is no finite number. Give a function that converts it.",
  );
}

const emptyCell = (): Cell => ({ count: 0, sum: new ExactSum() });

function add(cell: Cell, amount: Amount | undefined): void {
  cell.count++;
  if (amount) cell.sum.add(amount);
}

/** A count and a sum, of all items and of each group. Groups come largest first. */
export class Counts {
  readonly #all = emptyCell();
  readonly #cells = new Map<GroupKey, Cell>();

  constructor(private readonly summed: boolean) {}

  get count(): number {
    return this.#all.count;
  }

  get groupCount(): number {
    return this.#cells.size;
  }

  add(keys: Iterable<GroupKey>, amount: Amount | undefined): void {
    add(this.#all, amount);
    for (const key of keys) {
      let cell = this.#cells.get(key);
      if (!cell) this.#cells.set(key, (cell = emptyCell()));
      add(cell, amount);
    }
  }

  /** The figures of a whole set. */
  exact(): Grouped<{ count: number; sum?: number; sumDigits?: string }> {
    return this.#figures(({ count, sum }) => ({
      count,
      ...(this.summed && { sum: sum.value }),
      ...(sum.digits && { sumDigits: sum.digits }),
    }));
  }

  /** The figures of a part, under names that cannot be taken for the whole's. */
  bounds(): Grouped<{ atLeast: number; sumSoFar?: number }> {
    return this.#figures(({ count, sum }) => ({
      atLeast: count,
      ...(this.summed && { sumSoFar: sum.value }),
    }));
  }

  #figures<Figures>(of: (cell: Cell) => Figures): Grouped<Figures> {
    const sorted = [...this.#cells].sort(
      ([aKey, a], [bKey, b]) => b.count - a.count || (String(aKey) < String(bKey) ? -1 : 1),
    );
    return { ...of(this.#all), groups: sorted.map(([key, cell]) => ({ key, ...of(cell) })) };
  }
}
