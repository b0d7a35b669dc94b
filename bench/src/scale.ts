// The built command line streaming 100,000 and a million rows: time, and each process's memory.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTickets } from "./drain/tickets.js";
import { inRepository, scratchFolder, script } from "./measure/programs.js";
import { race } from "./measure/race.js";
import { printTable } from "./measure/table.js";

const folder = scratchFolder();

function measured(name: string): string[] {
  const url = new URL("measure/peak-memory.mjs", import.meta.url);
  url.searchParams.set("to", join(folder, name));
  return ["--import", url.href];
}

function entrant(count: number): { run: () => Promise<void>; peak: Record<string, number> } {
  const file = join(folder, `${count}.db`);
  createTickets(file, count);
  const peak = { cli: 0, server: 0 };
  const server = [...measured("server"), ...script("drain/our-server.ts", "libsql", file)];
  const cli = [...measured("cli"), inRepository("packages/cli/dist/main.js")];
  const command = ["collect", "--tool", "tickets", "--args", '{"org":"acme"}'];

  async function run(): Promise<void> {
    const child = spawn(process.execPath, [...cli, ...command, "--", process.execPath, ...server], {
      cwd: inRepository(""),
      stdio: ["ignore", "pipe", "ignore"],
    });
    let lines = 0;
    child.stdout.on("data", (chunk: Buffer) => {
      for (let at = chunk.indexOf(10); at !== -1; at = chunk.indexOf(10, at + 1)) lines++;
    });
    const [status] = (await once(child, "close")) as [number];
    assert.deepEqual({ status, lines }, { status: 0, lines: count });
    for (const name of ["cli", "server"] as const) {
      peak[name] = Math.max(peak[name], Number(readFileSync(join(folder, name), "utf8")));
    }
  }
  return { run, peak };
}

const sizes = { one: entrant(1), small: entrant(100_000), large: entrant(1_000_000) };
const ms = await race(
  { one: sizes.one.run, small: sizes.small.run, large: sizes.large.run },
  { rounds: 3, warmUp: 0 },
);
const row = (label: string, size: "small" | "large"): (string | number)[] => [
  label,
  (ms[size] - ms.one) / 1000,
  (ms[size] - ms.one) / (ms.small - ms.one),
  ...Object.values(sizes[size].peak),
];
printTable(
  "Streaming through the command line",
  ["Rows", "Seconds, less start-up", "Times the smaller", "CLI, peak MB", "Server, peak MB"],
  [row("100,000", "small"), row("1,000,000", "large")],
);
