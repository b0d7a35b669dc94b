// The entry point of the engine's process. Its arguments are DuckDB's memory, and the whole process's.
import { Worker } from "node:worker_threads";
import { messageOf } from "@mcp-pagination/lib";
import { openDatabase, type Database } from "./database.js";
import type { Reply, Request } from "./messages.js";

const [memoryBytes = 0, processBytes = 0] = process.argv.slice(2).map(Number);

/** 1 while a request runs. */
const busy = new Int32Array(new SharedArrayBuffer(4));

// DuckDB's limit misses one huge string or list. A thread can watch while this one is blocked.
const WATCHDOG = `import("node:worker_threads").then(({ workerData: busy }) => {
  while (process.memoryUsage.rss() <= ${processBytes} && process.ppid === ${process.ppid}) {
    Atomics.wait(busy, 0, 0);
    Atomics.wait(busy, 0, 1, 10);
  }
  process.kill(process.pid, "SIGKILL");
})`;
new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: busy }).unref();
// An ordinary exit would wait for a running query.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));

const opened: Promise<Database | string> = openDatabase(memoryBytes).catch(messageOf);

const send = (reply: Reply): Promise<void> =>
  new Promise((resolve) => process.send?.(reply, undefined, {}, () => resolve()));

async function answer(request: Request): Promise<Reply> {
  const database = await opened;
  if (typeof database === "string") return { unavailable: database };
  Atomics.store(busy, 0, 1);
  Atomics.notify(busy, 0);
  try {
    return { columns: await database(request, (rows) => send({ rows })) };
  } catch (error) {
    return { error: messageOf(error) };
  } finally {
    Atomics.store(busy, 0, 0);
  }
}

process.on("message", (request: Request) => void answer(request).then(send));
