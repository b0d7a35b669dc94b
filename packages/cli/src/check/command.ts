import { Command, Option } from "commander";
import { addClientOptions, type ClientFlags } from "../server/flags.js";
import { addToolOptions, LISTS, type ToolFlags } from "../tool-flags.js";
import { repeatable, seconds, wholeNumber } from "../usage.js";

export interface CheckFlags extends ClientFlags, ToolFlags {
  readonly otherArgs?: string;
  readonly against?: string;
  readonly againstKey?: string[];
  readonly againstList?: (typeof LISTS)[number];
  readonly secondBearerEnv?: string;
  readonly secondHeader?: string[];
  readonly secondEnv?: string[];
  readonly maxPages?: number;
  readonly requestTimeout?: number;
  readonly json?: boolean;
}

const HELP = `
Exit codes:
  0 no check failed   1 a check failed   2 usage error

Examples:
  mcp-pagination check -- node server.js
  mcp-pagination check --tool search_tickets --against export.csv --against-key "Issue id" \\
    --url http://127.0.0.1:3000/mcp --bearer-env ADA_TOKEN --second-bearer-env BO_TOKEN`;

export function checkCommand(): Command {
  const command = new Command("check").description(
    "find lost and repeated rows in a server's lists, and in one tool",
  );
  addToolOptions(command)
    .option("--other-args <json>", "valid arguments for another set, to send with a token")
    .option("--against <file>", "compare with an export: JSON lines, a JSON array or CSV")
    .option("--against-key <column>", "the export's key, if it has another name", repeatable)
    .addOption(new Option("--against-list <name>", "the catalog that was exported").choices(LISTS))
    .option("--second-bearer-env <VAR>", "the variable that holds another user's bearer token")
    .option("--second-header <'K: V'>", "a header that makes the caller another user", repeatable)
    .option("--second-env <K=V>", "a variable that does so, for a command", repeatable)
    .option("--max-pages <n>", "the bound on each walk (default: 1000)", wholeNumber)
    .option("--request-timeout <seconds>", "the time for each request (default: 60)", seconds)
    .option("--json", "print the report as JSON");
  return addClientOptions(command)
    .addHelpText("after", HELP)
    .action(async (words: string[], flags: CheckFlags) => {
      await (await import("./run.js")).checkServer(words, flags);
    });
}
