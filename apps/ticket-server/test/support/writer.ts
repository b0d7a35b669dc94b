// Holds a write open until its input ends: as this server does, or with the bare driver.
import { text } from "node:stream/consumers";
import driver from "node-sqlite3-wasm";

const [file, how, spill] = process.argv.slice(2);
let run = (statement: string): unknown => bare.exec(statement);
const bare = how === "driver" && new driver.Database(file);
if (!bare) {
  const db = (await import("../../src/database/sqlite/open.js")).openSqlite(file);
  run = (statement) => db.run({ text: statement, values: [] });
}

await run(`pragma cache_spill = ${spill}`);
await run("begin immediate");
await run("update support_tickets set title = hex(randomblob(3e6))");
console.log("writing");
await text(process.stdin);
await run("commit");
