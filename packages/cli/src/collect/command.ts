import {
  catalogPages,
  toolPages,
  type Outcome,
  type Pages,
  type Refusal,
} from "@mcp-pagination/collector";
import { CATALOGS, type CatalogName } from "@mcp-pagination/contract";
import { Command, Option } from "commander";
import { connectionTo, type Connection } from "../server/connection.js";
import { addressOf, addServerOptions, type ServerFlags } from "../server/options.js";
import { say } from "../terminal.js";
import { addToolOptions, namedTool, type ToolFlags } from "../tool-options.js";
import { messageOf, seconds, UsageError, wholeNumber } from "../usage.js";
import { markUnfinished, readCheckpoint, writeOutcome } from "./outcome-file.js";
import { showProgress } from "./progress.js";
import { streamWalk } from "./stream-walk.js";

interface Flags extends ServerFlags, ToolFlags {
  readonly list?: CatalogName;
  readonly pageSize?: number;
  readonly maxPages?: number;
  readonly maxItems?: number;
  readonly maxBytes?: number;
  readonly timeout?: number;
  readonly confirm?: boolean;
  readonly outcome?: string;
  readonly resume?: string;
}

const EXIT_CODES = { complete: 0, failed: 1, partial: 3, unverified: 4 };

const HELP = `
Items go to stdout as JSON lines, and the summary to stderr.

Exit codes:
  0 complete   1 failed   2 usage error   3 partial   4 unverified

Examples:
  mcp-pagination collect --list tools -- node server.js
  mcp-pagination collect --tool search_tickets --args '{"projects":["billing"]}' \\
    --url http://127.0.0.1:3000/mcp --header "Authorization: Bearer $TOKEN" > tickets.jsonl
  mcp-pagination collect --tool list_issues --profile gitlab --confirm \\
    --config .mcp.json --server gitlab --outcome walk.json`;

function pagesOf({ client }: Connection, flags: Flags): Pages {
  const tool = namedTool(flags);
  if (flags.list) return catalogPages(client, flags.list);
  if (tool) return toolPages(client, tool.name, tool.args, { ...tool, pageSize: flags.pageSize });
  throw new UsageError(
    "Say what to collect: --tool NAME, or --list tools|resources|templates|prompts.",
  );
}

/** Connects within the first read, so that the timeout, Ctrl-C and the outcome cover that too. */
function connecting(connection: Connection, pages: Pages): Pages {
  let opened: Promise<Refusal | undefined> | undefined;
  const refusal = (error: unknown): Refusal => {
    const denied = [401, 403].includes((error as { status?: number }).status ?? 0);
    return {
      ok: false,
      code: denied ? "access_denied" : "network",
      message: messageOf(error),
      retryable: false,
    };
  };
  return {
    ...pages,
    async read(request) {
      const reading =
        (await (opened ??= connection.open().then(() => undefined, refusal))) ??
        (await pages.read(request));
      // Before the collector shortens it, which could leave half of a credential.
      return reading.ok ? reading : { ...reading, message: connection.redact(reading.message) };
    },
  };
}

function redacted(outcome: Outcome, { redact }: Connection): Outcome {
  const free = new Set(["summary", "note", "detail"]);
  const clean = (name: string, value: unknown): unknown =>
    free.has(name) && typeof value === "string" ? redact(value) : value;
  return JSON.parse(JSON.stringify(outcome, clean)) as Outcome;
}

async function collect(command: string[], flags: Flags): Promise<void> {
  const connection = connectionTo(addressOf(command, flags));
  const pages = connecting(connection, pagesOf(connection, flags));
  const resume = flags.resume === undefined ? undefined : readCheckpoint(flags.resume);
  if (flags.outcome !== undefined) markUnfinished(flags.outcome, resume);
  const { maxPages, maxItems, maxBytes, timeout, confirm } = flags;
  const budget = {
    pages: maxPages,
    items: maxItems,
    bytes: maxBytes,
    timeMs: timeout && timeout * 1000,
  };

  try {
    const onEvent = showProgress(connection.redact);
    const outcome = redacted(
      await streamWalk(pages, { budget, resume, confirm, onEvent }),
      connection,
    );
    process.exitCode = EXIT_CODES[outcome.state];
    const words = outcome.state === "failed" ? connection.lastWords() : "";
    if (words) say(`The server's last output:\n${words}\n`);
    say(outcome.summary);
    if (flags.outcome !== undefined) writeOutcome(flags.outcome, outcome);
    if (outcome.checkpoint && flags.outcome) say(`To go on, add: --resume ${flags.outcome}`);
  } finally {
    await connection.close();
    // A reader that has stopped reading, or a server's orphan, would keep the process alive.
    setTimeout(() => process.exit(), 500).unref();
  }
}

export function collectCommand(): Command {
  const command = new Command("collect").description(
    "read a tool or a list to its end, and say whether it is whole",
  );
  addToolOptions(command)
    .addOption(
      new Option("--list <name>", "a catalog, in place of a tool")
        .choices(Object.keys(CATALOGS))
        .conflicts(["tool", "resume", "pageSize"]),
    )
    .option("--page-size <n>", "items to ask for on each page", wholeNumber)
    .option("--max-pages <n>", "stop after this many pages", wholeNumber)
    .option("--max-items <n>", "stop after this many items", wholeNumber)
    .option("--max-bytes <n>", "stop after this many bytes of items", wholeNumber)
    .option("--timeout <seconds>", "stop after this long, in all", seconds)
    .option("--confirm", "read a second time, to verify paging by offset or page number")
    .option("--outcome <file>", "write the outcome as JSON, with a checkpoint if it can be resumed")
    .option("--resume <file>", "go on from that outcome");
  return addServerOptions(command).addHelpText("after", HELP).action(collect);
}
