import { readFileSync } from "node:fs";
import { createStand } from "@mcp-pagination/testkit";
import { onTestFinished, vi } from "vitest";
import { scratchFile } from "../../../tests/support/run.js";
import { runProgram } from "../src/run-program.js";

/** Runs a command line in this process, which costs no start-up. One at a time. */
export async function cli(...args) {
  const printed = { stdout: "", stderr: "" };
  const into = (name) => (text, done) => {
    printed[name] += text;
    done?.();
    return true;
  };
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation(into("stdout")),
    vi.spyOn(process.stderr, "write").mockImplementation(into("stderr")),
    vi.spyOn(console, "error").mockImplementation((text) => into("stderr")(`${text}\n`)),
    vi.spyOn(process, "once").mockReturnThis(),
    vi.spyOn(process.stdout, "on").mockReturnThis(),
  ];
  try {
    await runProgram(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

export const lines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const json = (path) => JSON.parse(readFileSync(path, "utf8"));

/** A stand over HTTP, and the words that collect its rows with an outcome file. */
export async function serve(options?) {
  const stand = createStand(options);
  const { url, close } = await stand.listen();
  onTestFinished(close);
  const outcome = scratchFile("outcome.json");
  const bare = ["collect", "--url", url, "--tool", "list_rows"];
  const words = [...bare, "--outcome", outcome];
  return { stand, url, outcome, bare, words, rows: (...args) => cli(...words, ...args) };
}
