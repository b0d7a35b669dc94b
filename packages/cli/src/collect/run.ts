import { statSync } from "node:fs";
import { digest, messageOf } from "@mcp-pagination/lib";
import { connectionTo, type Connection } from "../server/connection.js";
import { addressOf } from "../server/options.js";
import { wantsTable } from "../tables/flags.js";
import { withoutCheckpoints } from "../tables/journal.js";
import { say } from "../terminal.js";
import { UsageError } from "../usage.js";
import type { CollectFlags } from "./command.js";
import { rowsFor } from "./each-file.js";
import { watchFlags } from "./idle-flags.js";
import { openJournal } from "./journal.js";
import { lock } from "./lock.js";
import { writeOutcome, type SavedOutcome } from "./outcome-file.js";
import type { Output } from "./output.js";
import { changedFile } from "./owned-file.js";
import { canGoOn, planFiles, type FilePlan } from "./plan.js";
import { jsonLines, type Sink } from "./sink.js";
import { sourceOf } from "./source.js";
import { streamWalk } from "./stream-walk.js";

const EXIT_CODES = { complete: 0, failed: 1, partial: 3, unverified: 4 };

const MAY_REPEAT =
  "An earlier run stopped without knowing what it had written, so this output may repeat its lines, and its last line may be broken. With --output FILE, each line is written once.";
const UNMARKED =
  "note: if another run has already gone on from that outcome, this one may repeat its lines. Give --outcome the same file to keep track.";

async function sinkOf(flags: CollectFlags, out: Output): Promise<Sink> {
  if (!wantsTable(flags)) return jsonLines(out);
  return (await import("../tables/sink.js")).tableSink(flags, out);
}

function redacted(outcome: SavedOutcome, { redact }: Connection): SavedOutcome {
  const free = new Set(["summary", "note", "detail"]);
  const clean = (name: string, value: unknown): unknown =>
    name === "notes" && Array.isArray(value)
      ? value.map((note) => clean("note", note))
      : free.has(name) && typeof value === "string"
        ? redact(value)
        : value;
  return JSON.parse(JSON.stringify(outcome, clean)) as SavedOutcome;
}

function queryOf(command: readonly string[], flags: CollectFlags, rows: unknown): string {
  const { urlEnv, config, server, list, tool, args, range, sql, format } = flags;
  const url = urlEnv === undefined ? flags.url : process.env[urlEnv];
  const asked = [command, url, config, server, list, tool, args, range, sql, format];
  return digest(JSON.stringify(flags.each === undefined ? asked : [...asked, rows]));
}

function report(outcome: SavedOutcome, files: FilePlan, flags: CollectFlags): void {
  process.exitCode = EXIT_CODES[outcome.state];
  say(outcome.summary);
  if (files.earlier?.linesMayRepeat) say(`warning: ${MAY_REPEAT}`);
  if (files.outcome === undefined) return;
  try {
    writeOutcome(files.outcome, outcome);
  } catch (error) {
    say(`error: Cannot write ${files.outcome}: ${messageOf(error)}`);
    process.exitCode ||= EXIT_CODES.failed;
    // Beside --output, the outcome that is still there fits the file.
    if (!outcome.output) return;
  }
  if (flags.tool && !wantsTable(flags) && canGoOn(outcome))
    say(`To go on, add: --resume ${files.outcome}`);
}

export async function collect(command: string[], flags: CollectFlags): Promise<void> {
  const connection = connectionTo(addressOf(command, flags), flags.protocol);
  let unlock: (() => void) | undefined;
  try {
    const watch = watchFlags(flags);
    const input = rowsFor(flags);
    const start = await sourceOf(connection, flags, input, watch.onPage);
    const files = planFiles(flags);
    const { earlier } = files;
    if (files.output !== undefined) unlock = await lock(files.output);
    const journal = wantsTable(flags) ? withoutCheckpoints(openJournal(files)) : openJournal(files);
    const query = files.output && queryOf(command, flags, input);
    // It was killed after its last line, or has been run once too often.
    if (earlier && !canGoOn(earlier)) {
      if (earlier.query !== query) {
        throw new UsageError(
          `${files.output ?? ""} holds a finished walk of another server, tool, arguments or rows. Leave --resume out to replace it.`,
        );
      }
      if (statSync(files.output ?? "").size !== earlier.output?.bytes) {
        throw changedFile(files.output ?? "");
      }
      say(`That walk had already ended, and ${files.output ?? ""} is as it left it.`);
      report(earlier, files, flags);
      return;
    }
    if (files.unmarked && !files.output && !earlier?.linesMayRepeat) say(UNMARKED);

    const resume = earlier?.checkpoint;
    const sink = await sinkOf(flags, journal.out);
    const outcome = await streamWalk((signal) => start({ resume, signal }), sink, journal);
    const words = outcome.state === "failed" ? connection.lastWords() : "";
    if (words) say(`The server's last output:\n${words}\n`);
    for (const note of [...(outcome.warnings ?? []), ...watch.idle()]) {
      say(connection.redact(`note: ${note}`));
    }
    report({ ...redacted(outcome, connection), query }, files, flags);
  } finally {
    unlock?.();
    await connection.close();
  }
}
