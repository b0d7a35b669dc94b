import { Command, InvalidArgumentError, Option } from "commander";
import { addClientOptions, type ClientFlags } from "../server/flags.js";
import { addTableOptions, type TableFlags } from "../tables/flags.js";
import { addToolOptions, LISTS, type ToolFlags } from "../tool-flags.js";
import { seconds, wholeNumber } from "../usage.js";

export interface CollectFlags extends ClientFlags, TableFlags, ToolFlags {
  readonly list?: (typeof LISTS)[number];
  readonly pageSize?: number;
  readonly maxPages?: number;
  readonly maxItems?: number;
  readonly maxBytes?: number;
  readonly timeout?: number;
  readonly confirm?: boolean;
  readonly overlap: boolean;
  readonly concurrency?: number;
  readonly range?: { readonly from: string; readonly to: string };
  readonly each?: string;
  readonly maxCalls?: number;
  readonly output?: string;
  readonly outcome?: string;
  readonly resume?: string | true;
}

const HELP = `
Items go to stdout as JSON lines, and the summary to stderr.

Exit codes:
  0 complete   1 failed   2 usage error   3 partial   4 unverified

Examples:
  mcp-pagination collect --list tools -- node server.js
  mcp-pagination collect --tool search_tickets --args '{"projects":["billing"]}' \\
    --url http://127.0.0.1:3000/mcp --bearer-env TOKEN > tickets.jsonl
  mcp-pagination collect --tool list_issues --config .mcp.json --server gitlab \\
    --output issues.jsonl --resume
  mcp-pagination collect --tool search_issues --args '{"q":"created:{{from}}..{{to}}"}' \\
    --range 2020-01-01..2026-12-31 --concurrency 4 -- node server.js
  mcp-pagination collect --tool get_worklog --args '{"issue_key":"{{key}}"}' \\
    --each issues.jsonl --output worklogs.jsonl --resume -- node server.js`;

function range(text: string): CollectFlags["range"] {
  const [, from, to] = /^\s*(.+?)\s*\.\.\s*(.+?)\s*$/.exec(text) ?? [];
  if (from && to) return { from, to };
  throw new InvalidArgumentError("Expected FROM..TO, such as 2020-01-01..2026-12-31 or 1..50000.");
}

export function collectCommand(): Command {
  const command = new Command("collect").description(
    "read a tool or a list to its end, and say whether it is whole",
  );
  addToolOptions(command)
    .addOption(
      new Option("--list <name>", "a catalog, in place of a tool")
        .choices(LISTS)
        .conflicts(["tool", "resume", "pageSize", "range", "concurrency", "each"]),
    )
    .option("--page-size <n>", "items to ask for on each page", wholeNumber)
    .option(
      "--range <from..to>",
      "fill {{from}} and {{to}} in --args, and split it to get past a cap",
      range,
    )
    .addOption(
      new Option(
        "--each <file>",
        "call the tool for each line of this JSONL file, and fill {{field}} in --args",
      ).conflicts("range"),
    )
    .option(
      "--max-calls <n>",
      "with --each, stop after this many rows (default: 10000)",
      wholeNumber,
    )
    .option(
      "--concurrency <n>",
      "requests at once, by offset, page number or range (default: 1), or rows with --each (6)",
      wholeNumber,
    )
    .option(
      "--no-overlap",
      "do not overlap pages by offset or number; a lost item may then not show",
    )
    .option("--max-pages <n>", "stop after this many pages", wholeNumber)
    .option("--max-items <n>", "stop after this many items", wholeNumber)
    .option("--max-bytes <n>", "stop after this many bytes of items", wholeNumber)
    .option("--timeout <seconds>", "stop after this long, in all", seconds)
    .option("--confirm", "read a second time, to verify paging by offset or page number")
    .option("--output <file>", "write the items there, and save the place as it goes")
    .option("--outcome <file>", "write the outcome as JSON, with a checkpoint if it can be resumed")
    .option("--resume [file]", "go on from that outcome; by default, from that of --output");
  return addClientOptions(addTableOptions(command))
    .addHelpText("after", HELP)
    .action(async (words: string[], flags: CollectFlags) => {
      await (await import("./run.js")).collect(words, flags);
    });
}
