import type { Command } from "commander";
import { repeatable } from "./usage.js";

export interface ToolFlags {
  readonly tool?: string;
  readonly args?: string;
  readonly profile?: string;
  readonly key?: string[];
}

/** The protocol's four lists. Spelled here, so that reading the flags loads no library. */
export const LISTS = ["tools", "resources", "templates", "prompts"] as const;

export function addToolOptions(command: Command): Command {
  return command
    .option("--tool <name>", "the tool to call; no other is called")
    .option("--args <json>", "its arguments, as a JSON object")
    .option(
      "--profile <name|file>",
      "how it pages: a built-in name, a JSON file, inline JSON, a module, or none for the contract alone (default: detected)",
    )
    .option("--key <field>", "the field that identifies an item; repeat for several", repeatable);
}
