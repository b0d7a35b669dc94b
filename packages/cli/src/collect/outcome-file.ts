import { lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { Outcome } from "@mcp-pagination/collector";
import { OUTCOME_STATES } from "@mcp-pagination/lib";
import { z } from "zod";
import { readJsonFile } from "../json-file.js";
import { UsageError } from "../usage.js";

/** The part of an --output file that a checkpoint stands for. */
export interface Written {
  readonly path: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** Where a later run goes on. With `output` at 0 bytes and no checkpoint, that is the start. */
export interface ResumePoint {
  readonly checkpoint?: string | undefined;
  readonly output?: Written | undefined;
  /** Lines past the checkpoint may have gone to stdout, in this run or an earlier one. */
  readonly linesMayRepeat?: true | undefined;
}

/** `query` is a digest of what an --output file answers, for a walk that has no checkpoint to tell. */
export type SavedOutcome = Outcome & ResumePoint & { readonly query?: string | undefined };

type Ending = Pick<Outcome, "state" | "reason" | "summary">;

/** On disk while a walk runs, so that a killed run leaves no earlier run's "complete" behind. */
export const UNFINISHED: Ending = {
  state: "partial",
  reason: "cancelled",
  summary: "Partial: this run has not ended, or it was killed.",
};

/** How a file that predates `linesMayRepeat` says the same. */
const CUT_OFF = /^Partial: (this run has not ended|the output stopped)/;

/** A rename would replace a device or a pipe, such as /dev/stderr, with a file. */
export const isStream = (path: string): boolean =>
  /^\/(dev|proc)\/(std|fd|null|self)/.test(path) ||
  lstatSync(path, { throwIfNoEntry: false })?.isFIFO() === true;

/** Private, because a checkpoint holds a token, and whole, so that a crash keeps the old one. */
export function writeOutcome(path: string, outcome: Ending & ResumePoint): void {
  const text = `${JSON.stringify(outcome, null, 2)}\n`;
  if (isStream(path)) {
    writeFileSync(path, text);
    return;
  }
  // One name, so that killed runs leave no heap of drafts.
  const draft = `${path}.draft`;
  rmSync(draft, { force: true });
  try {
    writeFileSync(draft, text, { mode: 0o600, flag: "wx", flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** What a later run relies on. The rest is only passed on. */
const Saved = z.looseObject({
  state: z.enum(OUTCOME_STATES),
  summary: z.string(),
  checkpoint: z.string().optional(),
  output: z
    .object({ path: z.string(), bytes: z.int().nonnegative(), sha256: z.string() })
    .optional(),
});

export function readOutcome(path: string): SavedOutcome {
  const saved = Saved.safeParse(readJsonFile(path)).data as SavedOutcome | undefined;
  if (!saved) throw new UsageError(`${path} is not a file that --outcome wrote.`);
  const { checkpoint, output, summary } = saved;
  return checkpoint && !output && CUT_OFF.test(summary)
    ? { ...saved, linesMayRepeat: true }
    : saved;
}
