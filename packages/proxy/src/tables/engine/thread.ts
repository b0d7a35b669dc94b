import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { TableError } from "../table-error.js";
import type { Reply, Requests } from "./messages.js";

/** The worker takes none of the flags and preloads that this process was started with. */
function startWorker(workerData: number): Worker {
  // The builds for CommonJS put `__filename` in place of this.
  const here = import.meta.url;
  const require = createRequire(here);
  const options = { workerData, execArgv: [] };
  // Each manifest that ships this code maps the name, wherever a bundler has put the caller.
  if (!here.endsWith(".ts")) return new Worker(require.resolve("#tables-worker"), options);
  const [tsx, worker] = ["tsx/cjs/api", "./worker.ts"].map((name) =>
    JSON.stringify(require.resolve(name)),
  );
  return new Worker(`require(${tsx}).require(${worker}, ${worker})`, { ...options, eval: true });
}

/** The engine's worker. It takes one request at a time, and keeps no process alive while idle. */
export class Thread {
  /** Why it no longer runs. */
  ended: Error | undefined;
  readonly #worker: Worker;
  #waiting: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;

  constructor(heapBytes: number) {
    this.#worker = startWorker(heapBytes)
      .on("message", (reply: Reply) => this.#waiting?.resolve(reply))
      .on("error", (cause) => void this.end(new Error(`The SQL engine failed: ${cause.message}`)))
      .on("exit", () => void this.end(new Error("The SQL engine stopped.")));
    this.#worker.unref();
  }

  async call<Method extends keyof Requests>(
    method: Method,
    ...args: Parameters<Requests[Method]>
  ): Promise<ReturnType<Requests[Method]>> {
    if (this.ended) throw this.ended;
    this.#worker.ref();
    this.#worker.postMessage({ method, args });
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
    this.#worker.unref();
    if ("error" in reply) throw new TableError(reply.error);
    return reply.value as ReturnType<Requests[Method]>;
  }

  /** Stops it even inside one slow SQL function, which SQLite's own interrupt does not. */
  async end(why: Error): Promise<void> {
    this.ended ??= why;
    this.#waiting?.reject(why);
    await this.#worker.terminate();
  }
}
