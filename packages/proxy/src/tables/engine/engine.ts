import { TableError } from "../table-error.js";
import type { Select, Selected } from "./messages.js";
import { Thread } from "./thread.js";

/** A table as the engine should have it. */
export interface Contents {
  readonly name: string;
  readonly columns: readonly string[];
  readonly chunks: readonly Uint8Array[];
}

/** A table only grows, so its copy needs just the chunks that it lacks. */
interface Copy {
  chunks: number;
  columns: string | undefined;
}

/** SQLite in a worker, started on first use. It holds only copies, so it can be stopped at will. */
export class Engine {
  readonly #copies = new Map<string, Copy>();
  #thread: Thread | undefined;

  constructor(
    private readonly heapBytes: number,
    private readonly queryMs: number,
  ) {}

  /** Brings these tables up to date, drops those that are not `kept`, and runs the query. */
  async select(
    select: Select,
    tables: readonly Contents[],
    kept: ReadonlySet<string>,
    signal?: AbortSignal,
  ): Promise<Selected> {
    const cancelled = new TableError("The query was cancelled.");
    if (signal?.aborted) throw cancelled;
    const thread = this.start();
    const cancel = (): void => void thread.end(cancelled);
    signal?.addEventListener("abort", cancel);
    let timer: NodeJS.Timeout | undefined;
    try {
      await this.#update(thread, tables, kept);
      const late = `The query was stopped after ${this.queryMs / 1000} seconds. The tables are unharmed. Simplify it: look for a join without a condition, or a recursion without an end.`;
      timer = setTimeout(() => void thread.end(new TableError(late)), this.queryMs);
      return await thread.call("select", select);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    }
  }

  async close(): Promise<void> {
    await this.#thread?.end(new TableError("The tables are closed."));
  }

  start(): Thread {
    if (this.#thread && !this.#thread.ended) return this.#thread;
    this.#copies.clear();
    return (this.#thread = new Thread(this.heapBytes));
  }

  async #update(
    thread: Thread,
    tables: readonly Contents[],
    kept: ReadonlySet<string>,
  ): Promise<void> {
    try {
      for (const name of this.#copies.keys()) {
        if (kept.has(name) || tables.some((table) => table.name === name)) continue;
        this.#copies.delete(name);
        await thread.call("drop", name);
      }
      for (const table of tables) await this.#load(thread, table);
    } catch (error) {
      // Half of a table must never answer a query.
      await thread.end(error as Error);
      throw error;
    }
  }

  async #load(thread: Thread, { name, columns, chunks }: Contents): Promise<void> {
    const copy = this.#copies.get(name) ?? { chunks: 0, columns: undefined };
    this.#copies.set(name, copy);
    const define = async (wanted: readonly string[]): Promise<void> => {
      if (copy.columns !== wanted.join()) await thread.call("define", name, wanted);
      copy.columns = wanted.join();
    };
    for (const chunk of chunks.slice(copy.chunks)) {
      // An insert would compute every column, only to throw it away.
      await define([]);
      await thread.call("append", name, chunk);
      copy.chunks++;
    }
    await define(columns);
  }
}
