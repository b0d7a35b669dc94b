// The entry point of the engine's thread. It imports nothing from the other packages.
import { parentPort, workerData } from "node:worker_threads";
import { openDatabase } from "./database.js";
import type { Reply, Request } from "./messages.js";

const opened = import("@sqlite.org/sqlite-wasm")
  .then(({ default: load }) => load({ print() {}, printErr() {} }))
  .then((sqlite) => openDatabase(sqlite, workerData as number));

async function answer({ method, args }: Request): Promise<Reply> {
  const database = await opened;
  try {
    return { value: Reflect.apply(database[method], database, args) };
  } catch (error) {
    return {
      error: (error as Error).message.replace(/^SQLITE_\w+: sqlite3 result code \d+: /, ""),
    };
  }
}

parentPort?.on("message", (request: Request) => {
  void answer(request).then((reply) => parentPort?.postMessage(reply));
});
