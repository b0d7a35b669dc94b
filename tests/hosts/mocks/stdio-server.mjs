// node stdio-server.mjs NAME [MILLISECONDS TO START]
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { answer } from "./rows.mjs";

const [name, delay = 0] = process.argv.slice(2);
await setTimeout(Number(delay));
for await (const line of createInterface({ input: process.stdin })) {
  const reply = answer(name, JSON.parse(line));
  if (reply) console.log(JSON.stringify(reply));
}
