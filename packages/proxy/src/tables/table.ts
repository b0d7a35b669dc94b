import { byteLength } from "@mcp-pagination/lib";
import { describeColumns } from "./describe.js";
import { Lines } from "./lines.js";
import type { Memory } from "./memory.js";
import type { TableOutcome, TableRead } from "./outcome.js";
import { TableError } from "./table-error.js";
import type { KnownForm } from "./types/scalars.js";
import { Shape, type Column } from "./types/shape.js";

/** A table at one moment. `columns` is the same array for as long as the rows are the same. */
export interface Snapshot extends TableRead {
  readonly columns: readonly Column[];
  readonly chunks: readonly Buffer[];
}

/** What is known of a saved file before its rows are read. */
export interface Saved {
  readonly savedAt: string;
  /** Whether the query that made it selected `_json`, which then keeps that name. */
  readonly hasItem: boolean;
  readonly forms: ReadonlyMap<string, KnownForm>;
}

const ITEM = "_json";

/** The whole item, as one more column. */
function itemColumn(columns: readonly Column[], rows: number, characters: number): Column {
  const inner = columns.map(({ steps, type }) => {
    const spellings = steps.at(-1) ?? [];
    return { key: spellings[0] ?? "", spellings, type, nullable: true };
  });
  const type = { kind: "item", inner, label: ITEM, example: undefined } as const;
  return {
    name: ITEM,
    type,
    steps: [],
    filled: rows,
    characters,
    values: undefined,
    redundant: true,
  };
}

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
  readonly #shape: Shape;
  #columns: Column[] | undefined;
  #characters = 0;
  readonly #key: string;
  readonly #memory: Memory;
  #fieldsPaid = 0;
  /** An item was refused, so no later word can make the table whole. */
  #overflowed = false;

  constructor(
    readonly name: string,
    memory: Memory,
    readonly saved?: Saved,
  ) {
    this.#shape = new Shape(saved?.hasItem ? [] : [ITEM], saved?.forms);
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
      2 * byteLength(json) + ROW_BYTES + (this.#shape.size - this.#fieldsPaid) * FIELD_BYTES;
    this.#overflowed ||= !this.#memory.grow(this.#key, bytes);
    if (this.#overflowed) return false;
    this.#fieldsPaid = this.#shape.size;
    this.lines.add(json);
    this.#shape.see(value);
    this.#columns = undefined;
    this.#characters += json.length;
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
    return describeColumns(this.name, this.#typed(), this.rows);
  }

  snapshot(): Snapshot {
    const { name, rows, outcome, lines, saved } = this;
    const [columns, chunks] = [this.#typed(), lines.chunks()];
    return { name, rows, outcome, savedAt: saved?.savedAt, columns, chunks };
  }

  #typed(): Column[] {
    if (this.#columns) return this.#columns;
    const columns = this.#shape.columns(() => this.lines.items());
    if (!columns.some(({ name }) => name.toLowerCase() === ITEM)) {
      columns.push(itemColumn(columns, this.rows, this.#characters));
    }
    return (this.#columns = columns);
  }

  #tooLarge(): TableOutcome {
    const summary = `Partial: only the first ${this.rows} items fit in memory (--memory-mb). This is not the whole set. Ask for fewer items, or fewer fields.`;
    return { state: "partial", reason: "budget", summary };
  }
}
