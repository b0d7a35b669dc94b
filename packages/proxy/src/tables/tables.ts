import { clip } from "@mcp-pagination/lib";
import { Engine } from "./engine/engine.js";
import { exportPath, isExportName, save } from "./files/save.js";
import { recordOf } from "./formats.js";
import type { Memory } from "./memory.js";
import { tableName } from "./names.js";
import type { TableOutcome } from "./outcome.js";
import { select, type Selection } from "./sql/select.js";
import type { Syntax } from "./sql/syntax.js";
import { LastingError, TableError } from "./table-error.js";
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

interface Select extends Pick<QueryOptions, "items"> {
  readonly sql: string;
  /** A larger result is refused. */
  readonly maxBytes: number;
}

const MB = 2 ** 20;
const MAX_SQL = 100_000;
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
    this.#engine = new Engine(memory.limit, queryMs);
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
    try {
      this.#engine.start();
    } catch {
      // The query will say why.
    }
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
    const selection = await this.select({ sql, items, maxBytes }, signal);
    const { outcome, columns, rows } = selection;
    const records = (some: unknown[][]): QueryAnswer["rows"] =>
      some.map((row) => recordOf(columns, row));
    if (saved === undefined) return { outcome, rows: records(rows) };
    await save(saved, selection, sql);
    const first = records(rows.slice(0, SAVED_ROWS_SHOWN));
    return { outcome, saved, savedRows: rows.length, rows: first };
  }

  /** Queries take turns, so that stopping one costs no other its answer. */
  select(query: Select, signal?: AbortSignal): Promise<Selection> {
    const selection = this.#turn.then(() => this.#select(query, signal));
    this.#turn = selection.catch(() => undefined);
    return selection;
  }

  close(): Promise<void> {
    return this.#engine.close();
  }

  async #select(query: Select, signal?: AbortSignal): Promise<Selection> {
    if (query.sql.length > MAX_SQL) {
      throw new LastingError(`The SQL is longer than ${MAX_SQL} characters.`);
    }
    // The parser drops a byte of each such space, and would then misplace what follows.
    const sql = query.sql.replace(/'[^']*'|"[^"]*"|[^\S -~\t-\r]/g, (part) =>
      part.length > 1 ? part : " ",
    );
    const mentioned = this.#mentioned(query);
    const tablesFor = (syntax: Syntax): Promise<Map<string, Snapshot>> =>
      this.#named(syntax, mentioned);
    return this.#engine.use(new Set(this.#names()), signal, (session) =>
      select(session, { sql, maxBytes: query.maxBytes, tablesFor }),
    );
  }

  /** The tables that a query could read, as they stand now: a walk may go on while it runs. */
  #mentioned({ sql, items }: Select): Map<string, Snapshot> {
    const mentioned = new Map<string, Snapshot>();
    for (const word of new Set(sql.toLowerCase().match(/\w+/g))) {
      const table = this.#find(word);
      if (table) mentioned.set(word, table.snapshot());
    }
    if (items === undefined) return mentioned;
    const table = this.get(items);
    return mentioned.set("items", mentioned.get(table.name) ?? table.snapshot());
  }

  async #named(
    { tables, withNames }: Syntax,
    mentioned: ReadonlyMap<string, Snapshot>,
  ): Promise<Map<string, Snapshot>> {
    const named = new Map<string, Snapshot>();
    for (const written of new Set(tables)) {
      const name = written.toLowerCase();
      const table =
        mentioned.get(name) ?? (withNames.has(name) ? undefined : await this.#file(written));
      if (!table) continue;
      if ((named.get(name) ?? table).name !== table.name) {
        throw new TableError(
          `SQL cannot tell ${written} from a file whose name differs only by case.`,
        );
      }
      named.set(name, table);
    }
    return named;
  }

  async #file(name: string): Promise<Snapshot> {
    if (!isExportName(name)) throw this.#noTable(name);
    if (this.#exportDir === undefined) {
      throw new LastingError(
        "A saved file can be read only by a proxy that was started with --export-dir.",
      );
    }
    const { load } = await import("./files/load.js");
    return (await load(exportPath(this.#exportDir, name), this.#memory)).snapshot();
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
    return new LastingError(`There is no such table: ${clip(name, 80)}. ${known}`);
  }
}
