// Runs every benchmark, or those named, each in a process of its own.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { inRepository, script } from "./measure/programs.js";

const known = readdirSync(inRepository("bench/src"))
  .filter((file) => file.endsWith(".ts") && file !== "all.ts")
  .map((file) => file.slice(0, -3));
const named = process.argv.slice(2);
if (!named.every((name) => known.includes(name))) {
  console.error(`The benchmarks are: ${known.join(", ")}.`);
  process.exit(2);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? "CPU"}, ${memory} GiB`,
);
for (const name of named.length > 0 ? named : known) {
  const { status } = spawnSync(process.execPath, script(`${name}.ts`), { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
