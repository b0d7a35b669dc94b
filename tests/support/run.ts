import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Starts a program with only the variables given. `ended` resolves to its status and output. */
export function start({ command, args, env }, variables = {}) {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env, ...variables } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, output, ended };
}

/** The path of a file in a folder that lasts as long as the test. */
export function scratchFile(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), "mcp-pagination-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
