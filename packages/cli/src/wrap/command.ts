import { Command, Option } from "commander";
import { folder, repeatable } from "../usage.js";

export interface WrapFlags {
  readonly config: string;
  readonly server?: string[];
  readonly exportDir?: string;
  readonly write?: boolean;
  readonly undo?: boolean;
}

const HELP = `
It prints the changed file, and changes nothing, unless you add --write or --undo.
A server at a URL is wrapped only when --server names it.

Examples:
  mcp-pagination wrap --config .cursor/mcp.json --write
  mcp-pagination wrap --config .mcp.json --server jira --undo`;

export function wrapCommand(): Command {
  return new Command("wrap")
    .description("put the servers in a host's file behind the proxy")
    .requiredOption("--config <file>", "the host's file")
    .option(
      "--server <name>",
      "only this one; repeatable. By default, all stdio servers",
      repeatable,
    )
    .addOption(
      new Option("--export-dir <folder>", "let the model save CSV and JSONL files there")
        .argParser(folder)
        .conflicts("undo"),
    )
    .option("--write", "change the file, and keep a backup")
    .addOption(new Option("--undo", "take the proxy out of the file again").conflicts("write"))
    .addHelpText("after", HELP)
    .action(async (flags: WrapFlags) => (await import("./run.js")).wrap(flags));
}
