import { randomOf, type Random } from "./random.js";
import type { Change, Scenario } from "./scenario.js";

export interface Row {
  readonly id: number;
  /** The list is in the order of this, which no two rows share. */
  rank: number;
  updated: number;
  /** It takes up a position, but is filtered out of every answer. */
  readonly hidden: boolean;
  moved: "no" | "seen" | "unseen";
}

/** Or else a list could grow faster than it is read. */
const MOST_CHANGES = 24;
/** Leaves room between the first ids for rows that come later. */
const SPACING = 2 ** 26;

/** The data behind the API, and the truth about what happened to it. */
export class Table {
  readonly rows: Row[];
  private readonly first: readonly Row[];
  private readonly ranks = new Set<number>();
  private readonly random: Random;
  private changed = 0;

  constructor(
    private readonly scenario: Scenario,
    private readonly note: (line: () => string) => void,
  ) {
    const { api, rows, seed } = scenario;
    this.random = randomOf(seed, "table");
    const pages = { filtered: 2, window: 1 }[api.thin as string] ?? 0;
    const hiddenFrom = pages > 0 ? this.random.between(0, rows) : Infinity;
    this.rows = Array.from({ length: rows }, (_, index) => {
      const hidden =
        api.thin === "scattered"
          ? this.random.chance(0.05)
          : index >= hiddenFrom && index < hiddenFrom + pages * api.most;
      return this.newRow((index + MOST_CHANGES + 1) * SPACING, index + 1, hidden);
    });
    this.first = [...this.rows];
  }

  /** The rows that were in the list from first to last. The stable ones are those not moved. */
  lasting(): Row[] {
    const present = new Set(this.rows);
    return this.first.filter((row) => !row.hidden && present.has(row));
  }

  /** What may happen between two requests. `read` is the latest answer. */
  churn(read: readonly Row[]): void {
    const { churn, changes } = this.scenario;
    if (!this.random.chance(churn)) return;
    for (let left = this.random.between(1, 3); left > 0 && this.changed < MOST_CHANGES; left--) {
      this.changed++;
      this.apply(this.random.pick(changes), read);
    }
  }

  private apply(change: Change, read: readonly Row[]): void {
    const { rows, random } = this;
    // Half of all changes strike the rows just read, where they do the most harm.
    const near = read.filter((row) => rows.includes(row));
    const among = near.length > 0 && random.chance(0.5) ? near : rows;
    const one = among.length > 0 ? [random.pick(among)] : [];
    const struck = change === "insert" ? [] : change.endsWith("read") ? near : one;

    for (const row of struck) {
      if (change !== "edit") rows.splice(rows.indexOf(row), 1);
      if (change !== "unseen move") row.updated++;
      if (!change.includes("move")) continue;
      row.moved = change === "unseen move" ? "unseen" : "seen";
      row.rank = this.rankAt(change === "move read" ? rows.length : this.somewhere());
      this.insert(row);
    }
    if (change === "insert" || change === "swap") {
      const row = this.newRow(this.rankAt(this.somewhere()), 1000 + this.changed, false);
      this.insert(row);
      struck.push(row);
    }
    const where = (row: Row): string => (rows.includes(row) ? ` at ${rows.indexOf(row)}` : "");
    this.note(() => `  * ${change} ${struck.map((row) => `${row.id}${where(row)}`).join(", ")}`);
  }

  private somewhere(): number {
    const { length } = this.rows;
    return this.random.pick([0, length, this.random.between(0, length)]);
  }

  /** A rank that was never used, for a row that is to stand at this index. */
  private rankAt(index: number): number {
    const [before, after] = [this.rows[index - 1]?.rank, this.rows[index]?.rank];
    const low = before ?? Math.max(0, (after ?? 2 * SPACING) - 2 * SPACING);
    let rank = Math.floor((low + (after ?? low + 2 * SPACING)) / 2);
    while (this.ranks.has(rank)) rank++;
    this.ranks.add(rank);
    return rank;
  }

  private newRow(rank: number, number: number, hidden: boolean): Row {
    this.ranks.add(rank);
    const id = this.scenario.api.paging === "key" ? rank : number;
    return { id, rank, updated: 0, hidden, moved: "no" };
  }

  private insert(row: Row): void {
    const index = this.rows.findIndex(({ rank }) => rank > row.rank);
    this.rows.splice(index < 0 ? this.rows.length : index, 0, row);
  }
}
