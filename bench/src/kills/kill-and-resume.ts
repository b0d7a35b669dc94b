import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createStand } from "@mcp-pagination/testkit";
import { inRepository, scratchFolder } from "../measure/programs.js";

const PAGE_SIZE = 100;
/** So that the walk cannot end while a kill is on its way. */
const SPARED_PAGES = 20;

export interface KillsResult {
  /** Runs that ended by SIGKILL. */
  readonly kills: number;
  /** The last run's exit code. */
  readonly status: number | null;
  readonly lines: number;
  /** The file is the server's rows, byte for byte. */
  readonly exact: boolean;
  /** The most lines that a killed run's checkpoint covered. */
  readonly mostKept: number;
  /** Lines that killed runs had written past their checkpoints. */
  readonly rewritten: number;
}

function linesIn(path: string, bytes?: number): number {
  if (!existsSync(path)) return 0;
  return readFileSync(path).toString("latin1", 0, bytes).split("\n").length - 1;
}

function linesKept(file: string): number {
  const path = `${file}.outcome.json`;
  if (!existsSync(path)) return 0;
  const { output } = JSON.parse(readFileSync(path, "utf8")) as { output: { bytes: number } };
  return linesIn(file, output.bytes);
}

/** Runs `collect --output --resume`, kills it at random moments all along the walk, and runs it again. */
export async function killAndResume(size: { rows: number; kills: number }): Promise<KillsResult> {
  let child: ChildProcess | undefined;
  let countdown = Infinity;
  const stand = createStand({
    sizes: { rows: size.rows },
    pageSize: PAGE_SIZE,
    onRequest() {
      const victim = child;
      if (--countdown === 0) setTimeout(() => victim?.kill("SIGKILL"), Math.random() * 8);
    },
  });
  const listener = await stand.listen();
  const file = join(scratchFolder(), "rows.jsonl");
  const words = ["collect", "--url", listener.url, "--tool", "list_rows", "--output", file];

  async function run(requests: number): Promise<[number | null, string | null]> {
    countdown = requests;
    const main = inRepository("packages/cli/dist/main.js");
    child = spawn(process.execPath, [main, ...words, "--resume"], { stdio: "ignore" });
    return (await once(child, "exit")) as [number | null, string | null];
  }

  const pages = size.rows / PAGE_SIZE - SPARED_PAGES;
  const moments = Array.from({ length: size.kills }, () => Math.random() * pages);
  let [kills, kept, rewritten] = [0, 0, 0];
  for (const page of moments.sort((a, b) => a - b)) {
    const [, signal] = await run(Math.max(1, Math.ceil(page - kept / PAGE_SIZE)));
    if (signal === "SIGKILL") kills++;
    kept = linesKept(file);
    rewritten += linesIn(file) - kept;
  }
  const [status] = await run(Infinity);
  await listener.close();

  const expected = stand.expected("rows").map((row) => `${JSON.stringify(row)}\n`);
  const exact = readFileSync(file, "utf8") === expected.join("");
  return { kills, status, lines: linesIn(file), exact, mostKept: kept, rewritten };
}
