import { Command } from "commander";
import {
  addBridgeOptions,
  addServerOptions,
  type BridgeFlags,
  type ServerFlags,
} from "../server/flags.js";
import { folder, repeatable, seconds, wholeNumber } from "../usage.js";

export interface ProxyFlags extends ServerFlags, BridgeFlags {
  readonly allow?: string[];
  readonly deny?: string[];
  readonly profile?: string[];
  readonly prefix?: string;
  readonly resultBytes?: number;
  readonly walkSeconds?: number;
  readonly timeout?: number;
  readonly memoryMb?: number;
  readonly exportDir?: string;
}

const HELP = `
It serves MCP over stdio. The server's list tools gain the argument all_pages_sql, which reads
every page. The model also gains collect_all, query_collected and read_more. Only tools that
read are repeated, and collect_all repeats only a call that the host has itself made.

Examples:
  mcp-pagination proxy -- npx -y @zereight/mcp-gitlab
  mcp-pagination proxy --url http://127.0.0.1:3000/mcp --bearer-env TOKEN
  mcp-pagination proxy --url https://example.com/mcp --oauth`;

export function proxyCommand(): Command {
  const command = new Command("proxy")
    .description("stand in front of a server, so that a host gets whole lists and exact counts")
    .option(
      "--allow <tool>",
      "repeat this tool, with any arguments and past the host's rules; never name one that writes",
      repeatable,
    )
    .option("--deny <tool>", "never repeat this tool", repeatable)
    .option("--profile <tool=name|file>", "how a tool pages, in place of detection", repeatable)
    .option("--prefix <text>", "put this before the names of the three tools")
    .option("--result-bytes <n>", "cut a longer result into pieces (default: 24000)", wholeNumber)
    .option("--walk-seconds <n>", "how long one call reads pages (default: 45)", seconds)
    .option("--timeout <seconds>", "how long the server may be silent (default: 600)", seconds)
    .option("--memory-mb <n>", "for tables and cut results (default: 256)", wholeNumber)
    .option("--export-dir <folder>", "let query_collected save CSV and JSONL files there", folder);
  return addBridgeOptions(addServerOptions(command))
    .addHelpText("after", HELP)
    .action(async (server: string[], flags: ProxyFlags) => {
      await (await import("./run.js")).proxy(server, flags);
    });
}
