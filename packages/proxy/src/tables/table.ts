import { byteLength } from "@mcp-pagination/lib";
import { describeColumns } from "./describe.js";
import type { Contents } from "./engine/engine.js";
import { Lines } from "./lines.js";
import type { Memory } from "./memory.js";
import type { TableOutcome, TableRead } from "./outcome.js";
import { Shape } from "./shape.js";
import { TableError } from "./table-error.js";

/** A table at one moment, with the names of its columns. */
export type Snapshot = Contents & TableRead & { readonly names: readonly string[] };

export const KEY_PREFIX = "table:";

const TABLE_BYTES = 1024;
const FIELD_BYTES = 256;
/** The engine's cell, and the key by which the walk knows the item again. */
const ROW_BYTES = 64;

const FILLING: TableOutcome = {
  state: "partial",
  reason: "budget",
  summary: "Partial: this table is still being filled. This is not the whole set.",
};

/** The items of one walk. They live here, outside the engine, so they outlive a stopped query. */
export class Table {
  rows = 0;
  outcome = FILLING;
  /** Whatever its maker needs in order to go on with it. It is evicted with the table. */
  origin: unknown;
  readonly lines = new Lines();
  readonly shape = new Shape();
  readonly #key: string;
  readonly #memory: Memory;
  #fieldsPaid = 0;
  /** An item was refused, so no later word can make the table whole. */
  #overflowed = false;

  constructor(
    readonly name: string,
    memory: Memory,
  ) {
    this.#key = KEY_PREFIX + name;
    this.#memory = memory;
    if (!memory.keep(this.#key, this, TABLE_BYTES)) {
      throw new TableError("There is no memory for another table while other walks are running.");
    }
    memory.hold(this.#key, true);
  }

  /** False where the item did not fit: the walk should stop. */
  add(item: unknown): boolean {
    const value = item ?? null;
    const json = JSON.stringify(value);
    // Twice, since the engine has a copy.
    const bytes =
      2 * byteLength(json) + ROW_BYTES + (this.shape.size - this.#fieldsPaid) * FIELD_BYTES;
    this.#overflowed ||= !this.#memory.grow(this.#key, bytes);
    if (this.#overflowed) return false;
    this.#fieldsPaid = this.shape.size;
    this.lines.add(json);
    this.shape.see(value);
    this.rows++;
    return true;
  }

  /** Records how the walk ended, and lets the table be evicted. */
  finish({ state, reason, summary }: TableOutcome): void {
    this.outcome = this.#overflowed ? this.#tooLarge() : { state, reason, summary };
    this.#memory.hold(this.#key, false);
  }

  /** Opens a finished table for more items. */
  reopen(): void {
    if (this.outcome === FILLING) {
      throw new TableError(`${this.name} is still being filled. Wait for that call to answer.`);
    }
    if (this.#overflowed)
      throw new TableError(`${this.name} cannot be resumed. ${this.outcome.summary}`);
    this.outcome = FILLING;
    this.#memory.hold(this.#key, true);
  }

  /** What a model needs to know of the columns, in order to write a query. */
  columns(): Record<string, string> {
    return describeColumns(this.name, this.shape.columns(), this.rows);
  }

  snapshot(): Snapshot {
    const { name, rows, outcome, shape, lines } = this;
    const names = shape.columns().map((column) => column.name);
    return { name, rows, outcome, names, columns: shape.definitions(), chunks: lines.chunks() };
  }

  #tooLarge(): TableOutcome {
    const summary = `Partial: only the first ${this.rows} items fit in memory (--memory-mb). This is not the whole set. Ask for fewer items, or fewer fields.`;
    return { state: "partial", reason: "budget", summary };
  }
}
