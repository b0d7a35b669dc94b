// The entry point of the engine's process. Its arguments are DuckDB's memory, and the whole process's.
import { Worker } from "node:worker_threads";
import { messageOf } from "@mcp-pagination/lib";
import { openDatabase } from "./database.js";
import type { Reply, Request, Requests } from "./messages.js";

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

const opened: Promise<Requests | string> = openDatabase(memoryBytes).catch(messageOf);

async function answer({ method, args }: Request): Promise<Reply> {
  const database = await opened;
  if (typeof database === "string") return { unavailable: database };
  try {
    return { value: await Reflect.apply(database[method], database, args) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

process.on("message", (request: Request) => {
  void answer(request).then((reply) => process.send?.(reply));
});
