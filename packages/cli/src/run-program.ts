import { messageOf } from "@mcp-pagination/lib";
import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { say } from "./terminal.js";
import { UsageError } from "./usage.js";

const USAGE = 2;

/** Runs one command line, and leaves its exit code in `process.exitCode`. */
export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : USAGE;
    } else {
      say(`error: ${messageOf(error)}`);
      process.exitCode = error instanceof UsageError ? USAGE : 1;
    }
  }
}
