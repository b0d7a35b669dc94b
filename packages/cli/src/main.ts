#!/usr/bin/env node
import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { say } from "./terminal.js";
import { messageOf, UsageError } from "./usage.js";

const USAGE = 2;

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE;
  } else {
    say(`error: ${messageOf(error)}`);
    process.exitCode = error instanceof UsageError ? USAGE : 1;
  }
}
