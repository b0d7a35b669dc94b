import { clip } from "@mcp-pagination/lib";
import { advise, columnToAssume, missingTable } from "./advice.js";
import { Engine } from "./engine/engine.js";
import type { Cell, Select } from "./engine/messages.js";
import { recordOf } from "./formats.js";
import type { Memory } from "./memory.js";
import { claimName, quoteName, tableName } from "./names.js";
import { worstOutcome, type TableOutcome } from "./outcome.js";
import { exportPath, save } from "./save.js";
import { TableError } from "./table-error.js";
import { KEY_PREFIX, Table, type Snapshot } from "./table.js";

interface TablesOptions {
  readonly memory: Memory;
  readonly exportDir?: string | undefined;
  readonly queryMs?: number | undefined;
}

interface QueryOptions {
  /** The table that the query may also call `items`. */
  readonly items?: string | undefined;
  readonly saveAs?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface QueryAnswer {
  readonly outcome: TableOutcome;
  /** With `saveAs`, only the first few. */
  readonly rows: Record<string, unknown>[];
  readonly saved?: string;
  readonly savedRows?: number;
}

interface Selection {
  readonly outcome: TableOutcome;
  readonly columns: string[];
  readonly rows: Cell[][];
}

const MB = 2 ** 20;
const MAX_SQL = 100_000;
const MAX_ASSUMED = 200;
const SAVED_ROWS_SHOWN = 5;

/** The collected tables, and SQL over them. */
export class Tables {
  readonly #memory: Memory;
  readonly #exportDir: string | undefined;
  readonly #engine: Engine;
  #made = 0;
  #turn: Promise<unknown> = Promise.resolve();

  constructor({ memory, exportDir, queryMs = 10_000 }: TablesOptions) {
    this.#memory = memory;
    this.#exportDir = exportDir;
    // The engine's copy of the rows takes about half of the budget, and the rest is room to sort.
    this.#engine = new Engine(Math.ceil(memory.limit) + 32 * MB, queryMs);
  }

  /** An empty table. It cannot be evicted until it is finished. */
  create(tool: string): Table {
    return new Table(tableName(tool, ++this.#made), this.#memory);
  }

  has(name: string): boolean {
    return this.#find(name) !== undefined;
  }

  /** Starts the engine for a query that is to come, while its table is still being filled. */
  warm(): void {
    this.#engine.start();
  }

  get(name: string): Table {
    const table = this.#find(name);
    if (table) return table;
    throw this.#noTable(name);
  }

  /** A finished table, opened for more items. */
  reopen(name: string): Table {
    const table = this.get(name);
    table.reopen();
    return table;
  }

  async query(sql: string, { items, saveAs, signal }: QueryOptions = {}): Promise<QueryAnswer> {
    const saved = saveAs === undefined ? undefined : exportPath(this.#exportDir, saveAs);
    const maxBytes = Math.max(4 * MB, this.#memory.limit / (saved === undefined ? 8 : 1));
    const { outcome, columns, rows } = await this.select({ sql, items, maxBytes }, signal);
    const records = (some: Cell[][]): QueryAnswer["rows"] =>
      some.map((row) => recordOf(columns, row));
    if (saved === undefined) return { outcome, rows: records(rows) };
    await save(saved, { columns, rows }, { ...outcome, rows: rows.length, sql });
    const first = records(rows.slice(0, SAVED_ROWS_SHOWN));
    return { outcome, saved, savedRows: rows.length, rows: first };
  }

  /** Queries take turns, so that stopping one costs no other its answer. */
  select(select: Select, signal?: AbortSignal): Promise<Selection> {
    const selection = this.#turn.then(() => this.#select(select, signal));
    this.#turn = selection.catch(() => undefined);
    return selection;
  }

  close(): Promise<void> {
    return this.#engine.close();
  }

  async #select(select: Select, signal?: AbortSignal): Promise<Selection> {
    if (select.sql.length > MAX_SQL) {
      throw new TableError(`The SQL is longer than ${MAX_SQL} characters.`);
    }
    const tables = this.#mentioned(select);
    // Nothing says which columns an empty table has, so it has those that the query asks for.
    const assumed: string[] = [];
    for (;;) {
      try {
        const contents = tables.map((table) =>
          table.rows > 0 ? table : { ...table, columns: assumed.map(quoteName) },
        );
        const selected = await this.#engine.select(
          select,
          contents,
          new Set(this.#names()),
          signal,
        );
        const taken = new Set<string>();
        return {
          outcome: worstOutcome(tables.filter(({ name }) => selected.tables.includes(name))),
          columns: selected.columns.map((name) => claimName(name, taken)),
          rows: selected.rows,
        };
      } catch (error) {
        if (!(error instanceof TableError)) throw error;
        const unknown = missingTable(error.message);
        if (unknown !== undefined) throw this.#noTable(unknown);
        const column = columnToAssume(error.message, tables);
        if (column === undefined || assumed.includes(column) || assumed.length >= MAX_ASSUMED) {
          throw new TableError(advise(error.message, tables));
        }
        assumed.push(column);
      }
    }
  }

  /** The tables that a query could read, as they stand now: a walk may go on while it runs. */
  #mentioned({ sql, items }: Select): Snapshot[] {
    const words = new Set(sql.toLowerCase().match(/\w+/g));
    if (items !== undefined) words.add(this.get(items).name);
    return [...words].flatMap((word) => this.#find(word)?.snapshot() ?? []);
  }

  #find(name: string): Table | undefined {
    return this.#memory.get<Table>(KEY_PREFIX + name.toLowerCase());
  }

  #names(): string[] {
    const keys = this.#memory.keys().filter((key) => key.startsWith(KEY_PREFIX));
    return keys.map((key) => key.slice(KEY_PREFIX.length));
  }

  #noTable(name: string): TableError {
    if (this.#memory.evicted(KEY_PREFIX + name.toLowerCase())) {
      return new TableError(
        `The table ${name} has gone: it was dropped to free memory (--memory-mb). Collect it again.`,
      );
    }
    const recent = this.#names().slice(-20);
    const known =
      recent.length > 0 ? `The tables are: ${recent.join(", ")}.` : "None has been collected yet.";
    return new TableError(`There is no such table: ${clip(name, 80)}. ${known}`);
  }
}
