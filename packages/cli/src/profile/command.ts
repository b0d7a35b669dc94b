import { Command } from "commander";
import { addClientOptions, type ClientFlags } from "../server/flags.js";
import { seconds } from "../usage.js";

export interface ProfileFlags extends ClientFlags {
  readonly tool: string;
  readonly args?: string;
  readonly timeout: number;
}

const HELP = `
It reads the tool's first pages. The profile goes to stdout as JSON, and the reasons to stderr.

Example:
  mcp-pagination profile --tool list_issues --config .mcp.json --server gitlab > issues.json
  mcp-pagination collect --tool list_issues --profile issues.json --config .mcp.json --server gitlab`;

export function profileCommand(): Command {
  const command = new Command("profile")
    .description("show how a tool pages, as a profile to keep or correct")
    .requiredOption("--tool <name>", "the tool to call; no other is called")
    .option("--args <json>", "its arguments, as a JSON object")
    .option("--timeout <seconds>", "stop after this long, in all", seconds, 120);
  return addClientOptions(command)
    .addHelpText("after", HELP)
    .action(async (words: string[], flags: ProfileFlags) => {
      await (await import("./run.js")).printProfile(words, flags);
    });
}
