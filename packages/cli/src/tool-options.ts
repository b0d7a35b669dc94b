import { existsSync } from "node:fs";
import { parseProfile, PROFILE_NAMES, type Profile } from "@mcp-pagination/collector";
import type { Command } from "commander";
import { isRecord, parseJson, readJsonFile } from "./json-file.js";
import { messageOf, repeatable, UsageError } from "./usage.js";

export interface ToolFlags {
  readonly tool?: string;
  readonly args?: string;
  readonly profile?: string;
  readonly key?: string[];
}

export interface NamedTool {
  readonly name: string;
  readonly args: Record<string, unknown>;
  readonly profile: Profile | undefined;
  readonly key: string[] | undefined;
}

export function addToolOptions(command: Command): Command {
  return command
    .option("--tool <name>", "the tool to call; no other is called")
    .option("--args <json>", "its arguments, as a JSON object")
    .option(
      "--profile <name|file>",
      `how it pages, if not by the contract: ${PROFILE_NAMES.join(", ")}`,
    )
    .option("--key <field>", "the field that identifies an item; repeat for several", repeatable);
}

function loadProfile(given: string): Profile {
  const builtIn = (PROFILE_NAMES as readonly string[]).includes(given);
  if (!builtIn && !existsSync(given)) {
    throw new UsageError(`--profile ${given} is no file, and none of ${PROFILE_NAMES.join(", ")}.`);
  }
  const value = builtIn ? given : readJsonFile(given);
  try {
    return parseProfile(value);
  } catch (error) {
    throw new UsageError(`${given}: ${messageOf(error)}`);
  }
}

/** Undefined where no tool is named. */
export function namedTool({ tool, args, profile, key }: ToolFlags): NamedTool | undefined {
  if (tool === undefined) {
    if ((args ?? profile ?? key) === undefined) return undefined;
    throw new UsageError("--args, --profile and --key go with --tool.");
  }
  const parsed = parseJson(args ?? "{}", "--args");
  if (!isRecord(parsed))
    throw new UsageError(`--args must be a JSON object, such as '{"status":"open"}'.`);
  return {
    name: tool,
    args: parsed,
    profile: profile === undefined ? undefined : loadProfile(profile),
    key,
  };
}
