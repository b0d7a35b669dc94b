#!/usr/bin/env node
import { runProgram } from "./run-program.js";

const args = process.argv.slice(2);
await runProgram(args);
// A reader that has stopped reading, or a server's orphan, would keep a client's process alive.
if (["collect", "check", "profile"].includes(args[0] ?? "")) {
  setTimeout(() => process.exit(), 500).unref();
}
