import { TableError } from "../table-error.js";
import type { Snapshot } from "../table.js";
import type { Column } from "../types/shape.js";
import { Child, OUT_OF_MEMORY } from "./child.js";
import { columnsToCopy, makeCopy, type Copy } from "./copy.js";
import { EngineError } from "./engine-error.js";

/** The engine, for the length of one query. */
export interface Session {
  /** Runs under the query's time limit. */
  readonly run: Child["run"];
  /** A copy of the table with at least these columns. Making one is not timed. */
  copy(table: Snapshot, wanted: readonly Column[]): Promise<Copy>;
}

const READY = { sql: "SELECT 1" };
const IDLE_MS = 120_000;
/** Each copy costs a pass over all rows, so a table that is asked again gets more columns unasked. */
const AHEAD_BYTES = { first: 2 ** 20, again: 2 ** 25 };

/** DuckDB in a child process, started on first use. It holds only copies, so it can be stopped at will. */
export class Engine {
  /** By the name of their table. */
  readonly #copies = new Map<string, Copy>();
  #child: Child | undefined;
  #idle: NodeJS.Timeout | undefined;
  #busy = false;
  #made = 0;

  constructor(
    private readonly budget: number,
    private readonly queryMs: number,
  ) {}

  /** Drops the copies of tables that are not `kept`, and lends the engine to one query. */
  async use<Result>(
    kept: ReadonlySet<string>,
    signal: AbortSignal | undefined,
    query: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const cancelled = new TableError("The query was cancelled.");
    if (signal?.aborted) throw cancelled;
    this.#busy = true;
    let child: Child | undefined;
    const cancel = (): void => void child?.end(cancelled);
    signal?.addEventListener("abort", cancel);
    try {
      const earlier = this.#child;
      // Its start is no part of the query's time, and one that was killed while idle is replaced.
      await (child = this.start()).run(READY).catch((error: unknown) => {
        if (child !== earlier || signal?.aborted) throw error;
        return (child = this.start()).run(READY);
      });
      for (const name of this.#copies.keys()) if (!kept.has(name)) await this.#drop(child, name);
      return await query(this.#session(child));
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      // Half of a table must never answer a query, and a new process has all its memory.
      const failure = new TableError(
        error.kind === "out of memory" ? OUT_OF_MEMORY : `The SQL engine failed: ${error.message}`,
      );
      await child?.end(failure);
      throw failure;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#busy = false;
      this.#idle?.refresh();
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#idle);
    await this.#child?.end(new TableError("The tables are closed."));
  }

  start(): Child {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => void (this.#busy || this.close()), IDLE_MS).unref();
    if (this.#child && !this.#child.ended) return this.#child;
    this.#copies.clear();
    return (this.#child = new Child(this.budget));
  }

  #session(child: Child): Session {
    const late = `The query was stopped after ${this.queryMs / 1000} seconds. The tables are unharmed. Simplify it: look for a join without a condition, or a recursion without an end.`;
    let left = this.queryMs;
    return {
      run(request) {
        const began = performance.now();
        const timer = setTimeout(() => void child.end(new TableError(late)), left);
        return child.run(request).finally(() => {
          clearTimeout(timer);
          left -= performance.now() - began;
        });
      },
      copy: (table, wanted) => this.#copy(child, table, wanted),
    };
  }

  async #copy(child: Child, table: Snapshot, wanted: readonly Column[]): Promise<Copy> {
    const old = this.#copies.get(table.name);
    const current = old?.of === table.columns ? old : undefined;
    if (current && wanted.every((column) => current.columns.includes(column))) return current;
    await this.#drop(child, table.name);
    // A view needs a column, even for count(*).
    const needed = wanted.length > 0 ? wanted : table.columns.slice(0, 1);
    const columns = columnsToCopy(
      table,
      new Set([...needed, ...(current?.columns ?? [])]),
      AHEAD_BYTES[current ? "again" : "first"],
    );
    const copy = await makeCopy(child, `t${++this.#made}`, table, columns);
    this.#copies.set(table.name, copy);
    return copy;
  }

  async #drop(child: Child, name: string): Promise<void> {
    const copy = this.#copies.get(name);
    this.#copies.delete(name);
    if (copy) await child.run({ sql: `DROP TABLE copies.${copy.id}` });
  }
}
