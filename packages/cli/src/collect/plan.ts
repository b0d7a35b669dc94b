import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { outcomePath } from "@mcp-pagination/lib";
import { UsageError } from "../usage.js";
import { isStream, readOutcome, type SavedOutcome } from "./outcome-file.js";

export interface FileFlags {
  readonly output?: string | undefined;
  readonly outcome?: string | undefined;
  /** `true` where no file is named. */
  readonly resume?: string | true | undefined;
  readonly config?: string | undefined;
  readonly each?: string | undefined;
}

/** Which files a run reads and writes. */
export interface FilePlan {
  readonly output: string | undefined;
  readonly outcome: string | undefined;
  /** The outcome that it goes on from. */
  readonly earlier: SavedOutcome | undefined;
  /** That file is only read, so it cannot show whether another run has gone on from it. */
  readonly unmarked: boolean;
}

function same(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  const [one, other] = [a, b].map((path) =>
    statSync(path, { throwIfNoEntry: false, bigint: true }),
  );
  return one && other ? one.dev === other.dev && one.ino === other.ino : resolve(a) === resolve(b);
}

export const canGoOn = ({ state, checkpoint, output }: SavedOutcome): boolean =>
  checkpoint !== undefined || (output?.bytes === 0 && (state === "partial" || state === "failed"));

function earlierRun(path: string, output: string | undefined): SavedOutcome | undefined {
  // A run that was killed before it wrote anything has left nothing to go on from.
  if (output !== undefined && !existsSync(path)) {
    if (!statSync(output, { throwIfNoEntry: false })?.size) return undefined;
  }
  const saved = readOutcome(path);
  if (output !== undefined && !saved.output) {
    throw new UsageError(
      `The walk in ${path} went to stdout. Leave --output out, and append with >>.`,
    );
  }
  const ended = saved.state === "complete" || saved.state === "unverified";
  if (canGoOn(saved) || (saved.output && ended)) return saved;
  const why =
    saved.state === "complete" ? "it is complete" : "it has no checkpoint. Start a new walk";
  throw new UsageError(`The walk in ${path} cannot be resumed: ${why}.`);
}

export function planFiles(flags: FileFlags): FilePlan {
  const beside = flags.output && outcomePath(flags.output);
  const unnamed = flags.resume === true || same(flags.resume, flags.output);
  const from = unnamed ? (flags.outcome ?? beside) : flags.resume;
  if (unnamed && from === undefined) {
    throw new UsageError("Give --resume the file that --outcome wrote, or add --output.");
  }
  const earlier = from === undefined ? undefined : earlierRun(from, flags.output);
  const output = flags.output ?? earlier?.output?.path;
  const outcome = flags.outcome ?? (output === undefined ? undefined : (from ?? beside));
  if (output !== undefined && statSync(output, { throwIfNoEntry: false })?.isFile() === false) {
    throw new UsageError(`${output} is no regular file. Leave --output out, and use stdout.`);
  }
  if (same(outcome, flags.each)) throw new UsageError("--outcome needs a file of its own.");
  if ([outcome, flags.config, flags.each].some((other) => same(output, other))) {
    throw new UsageError("--output needs a file of its own.");
  }
  if (output !== undefined && outcome !== undefined && isStream(outcome)) {
    throw new UsageError("With --output, --outcome must be a file: it holds the checkpoint.");
  }
  return { output, outcome, earlier, unmarked: from !== undefined && !same(from, outcome) };
}
