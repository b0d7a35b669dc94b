import { randomUUID } from "node:crypto";
import { accessSync, constants, lstatSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Outcome } from "@mcp-pagination/collector";
import { isRecord, readJsonFile } from "../json-file.js";
import { messageOf, UsageError } from "../usage.js";

/** Before the walk, so that its outcome is not lost to a typing slip. */
export function checkWritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new Error("it is a folder");
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Private, because a checkpoint holds a token, and whole, so that a crash keeps the old one. */
export function writeOutcome(path: string, outcome: Outcome): void {
  const text = `${JSON.stringify(outcome, null, 2)}\n`;
  // A rename would replace a device or a pipe, such as /dev/stderr, with a file.
  const direct =
    /^\/(dev|proc)\/(std|fd|null|self)/.test(path) ||
    lstatSync(path, { throwIfNoEntry: false })?.isFIFO();
  const target = direct ? path : `${path}.${randomUUID()}`;
  writeFileSync(target, text, { mode: 0o600 });
  if (!direct) renameSync(target, path);
}

export function readCheckpoint(path: string): string {
  const outcome = readJsonFile(path);
  if (!isRecord(outcome) || typeof outcome.state !== "string") {
    throw new UsageError(`${path} is not a file that --outcome wrote.`);
  }
  if (typeof outcome.checkpoint === "string") return outcome.checkpoint;
  const why =
    outcome.state === "complete" ? "it is complete" : "it has no checkpoint. Start a new walk";
  throw new UsageError(`The walk in ${path} cannot be resumed: ${why}.`);
}
