// The entry point of the engine's process. Its arguments are DuckDB's memory, and the whole process's.
import { Worker } from "node:worker_threads";
import { messageOf } from "@mcp-pagination/lib";
import { openDatabase, type Database } from "./database.js";
import type { Reply, Request } from "./messages.js";

const [memoryBytes = 0, processBytes = 0] = process.argv.slice(2).map(Number);

// DuckDB's limit misses one huge string or list. A thread can watch while this one is busy.
const WATCHDOG = `setInterval(() => {
  if (process.memoryUsage.rss() > ${processBytes} || process.ppid !== ${process.ppid}) {
    process.kill(process.pid, "SIGKILL");
  }
}, 10)`;
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();
// An ordinary exit would wait for a running query.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));

const opened: Promise<Database | string> = openDatabase(memoryBytes).catch(messageOf);

const send = (reply: Reply): Promise<void> =>
  new Promise((resolve) => process.send?.(reply, undefined, {}, () => resolve()));

async function answer(request: Request): Promise<Reply> {
  const database = await opened;
  if (typeof database === "string") return { unavailable: database };
  try {
    return { columns: await database(request, (rows) => send({ rows })) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

process.on("message", (request: Request) => void answer(request).then(send));
