import { randomUUID } from "node:crypto";
import { lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { Outcome } from "@mcp-pagination/collector";
import { isRecord, readJsonFile } from "../json-file.js";
import { messageOf, UsageError } from "../usage.js";

/** A rename would replace a device or a pipe, such as /dev/stderr, with a file. */
const isStream = (path: string): boolean =>
  /^\/(dev|proc)\/(std|fd|null|self)/.test(path) ||
  lstatSync(path, { throwIfNoEntry: false })?.isFIFO() === true;

/**
 * Before the walk: a run that is killed must not leave an earlier run's "complete" behind, and a
 * walk must not be lost to a slip in the path.
 */
export function markUnfinished(path: string, checkpoint: string | undefined): void {
  const summary = "Partial: this run has not ended, or it was killed.";
  const counts = { items: 0, pages: 0, duplicates: 0, retries: 0, restarts: 0, bytes: 0, gaps: [] };
  try {
    if (!isStream(path))
      writeOutcome(path, { state: "partial", reason: "cancelled", summary, ...counts, checkpoint });
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Private, because a checkpoint holds a token, and whole, so that a crash keeps the old one. */
export function writeOutcome(path: string, outcome: Outcome): void {
  const text = `${JSON.stringify(outcome, null, 2)}\n`;
  if (isStream(path)) {
    writeFileSync(path, text);
    return;
  }
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, text, { mode: 0o600 });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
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
