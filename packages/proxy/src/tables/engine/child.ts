import { fork, type ChildProcess } from "node:child_process";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { clip, messageOf } from "@mcp-pagination/lib";
import { LastingError, TableError } from "../table-error.js";
import { EngineError } from "./engine-error.js";
import type { Reply, Request } from "./messages.js";

export interface Result {
  readonly columns: string[];
  readonly rows: unknown[][];
}

const MB = 2 ** 20;
/** A copy of all columns and `_json` is somewhat larger than what its table is charged. */
const COPY_FACTOR = 1.25;
/** On top of the copies: room to sort, and then Node and DuckDB themselves. */
const SORT_BYTES = 64 * MB;
const PROCESS_BYTES = 256 * MB;

export const OUT_OF_MEMORY =
  "The query ran out of memory, and was stopped. The tables are unharmed. Select or sort fewer columns, and build no huge text or list.";

/** The child takes none of the flags that this process was started with. */
function start(budget: number): ChildProcess {
  // The builds for CommonJS put `__filename` in place of this.
  const here = import.meta.url;
  const require = createRequire(here);
  const fromSource = here.endsWith(".ts");
  // Each manifest that ships this code maps the name, wherever a bundler has put the caller.
  const program = require.resolve(fromSource ? "./worker.ts" : "#tables-worker");
  const execArgv = fromSource ? ["--import", pathToFileURL(require.resolve("tsx")).href] : [];
  const limits = [SORT_BYTES, PROCESS_BYTES].map((more) =>
    String(Math.ceil(budget * COPY_FACTOR) + more),
  );
  return fork(program, limits, {
    execArgv,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
  });
}

function unavailable(why: string): LastingError {
  return new LastingError(
    `SQL cannot run here, because its engine, DuckDB, did not load: ${clip(why.split("\n")[0] ?? "", 300)}. Install again with optional dependencies, which hold its binary for Linux, macOS and Windows on x64 or Arm.`,
  );
}

/** The engine's process. It takes one request at a time, and keeps no process alive while idle. */
export class Child {
  /** Why it no longer runs. */
  ended: Error | undefined;
  readonly #process: ChildProcess;
  readonly #gone: Promise<unknown>;
  #waiting: { take(reply: Reply): void; reject(error: Error): void } | undefined;

  constructor(budget: number) {
    try {
      this.#process = start(budget);
    } catch (error) {
      throw unavailable(messageOf(error));
    }
    this.#gone = new Promise((resolve) => this.#process.on("exit", resolve).on("error", resolve));
    this.#process
      .on("message", (reply: Reply) => this.#waiting?.take(reply))
      .on("error", (cause) => void this.end(unavailable(cause.message)))
      .on("exit", (code, signal) => {
        // Its watchdog kills it, which Windows reports as an exit code of 1.
        const killed = signal === "SIGKILL" || (process.platform === "win32" && code === 1);
        const other = `The SQL engine stopped (${signal ?? `exit code ${code}`}). The tables are unharmed.`;
        void this.end(new TableError(killed ? OUT_OF_MEMORY : other));
      });
    this.#hold(false);
  }

  async run(request: Request): Promise<Result> {
    if (this.ended) throw this.ended;
    this.#hold(true);
    const rows: unknown[][] = [];
    const reply = await new Promise<Exclude<Reply, { rows: unknown }>>((resolve, reject) => {
      const take = (each: Reply): void => {
        if ("rows" in each) rows.push(...each.rows);
        else resolve(each);
      };
      this.#waiting = { take, reject };
      // Where it cannot be sent, the process has ended, and its exit says why.
      this.#process.send(request, () => undefined);
    }).finally(() => (this.#waiting = undefined));
    this.#hold(false);
    if ("columns" in reply) return { columns: reply.columns, rows };
    if ("error" in reply) throw EngineError.of(reply.error);
    const error = unavailable(reply.unavailable);
    await this.end(error);
    throw error;
  }

  /** Stops it at once, where DuckDB's own interrupt can take seconds. */
  async end(why: Error): Promise<void> {
    this.ended ??= why;
    this.#waiting?.reject(this.ended);
    this.#hold(true);
    this.#process.kill("SIGKILL");
    await this.#gone;
  }

  #hold(held: boolean): void {
    for (const handle of [this.#process, this.#process.channel]) handle?.[held ? "ref" : "unref"]();
  }
}
