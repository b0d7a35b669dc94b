import { existsSync } from "node:fs";
import { parseProfile, PROFILE_NAMES } from "@mcp-pagination/collector";
import type { ToolPagesOptions } from "@mcp-pagination/collector";
import { isRecord, messageOf } from "@mcp-pagination/lib";
import { parseJson, readJsonFile } from "./json-file.js";
import { loadModule } from "./load-module.js";
import type { ToolFlags } from "./tool-flags.js";
import { UsageError } from "./usage.js";

type GivenProfile = NonNullable<ToolPagesOptions["profile"]>;

export interface NamedTool {
  readonly name: string;
  readonly args: Record<string, unknown>;
  readonly profile: GivenProfile | undefined;
  readonly key: string[] | undefined;
}

async function exportedProfile(path: string): Promise<unknown> {
  const loaded = await loadModule(path);
  // A CommonJS module's exports are its default.
  const whole = isRecord(loaded.default) ? loaded.default : {};
  const profile = loaded.profile ?? whole.profile ?? whole.default ?? loaded.default;
  if (profile !== undefined) return profile;
  throw new UsageError(
    `${path} must export a profile or a function, as its default or as "profile".`,
  );
}

function readProfile(given: string): unknown {
  if ((PROFILE_NAMES as readonly string[]).includes(given)) return given;
  if (existsSync(given)) {
    return /\.[cm]?[jt]s$/i.test(given) ? exportedProfile(given) : readJsonFile(given);
  }
  if (given.trimStart().startsWith("{")) return parseJson(given, "--profile");
  throw new UsageError(
    `--profile ${given} is no file, no JSON object, and none of ${PROFILE_NAMES.join(", ")}, none.`,
  );
}

/** A built-in name, `none`, a JSON file, inline JSON, or a module, which is run. */
export async function loadProfile(given: string): Promise<GivenProfile> {
  if (given === "none") return given;
  const value = await readProfile(given);
  if (typeof value === "function") return value as GivenProfile;
  try {
    return parseProfile(value);
  } catch (error) {
    throw new UsageError(`${existsSync(given) ? given : "--profile"}: ${messageOf(error)}`);
  }
}

export function toolArguments(text = "{}"): Record<string, unknown> {
  const parsed = parseJson(text, "--args");
  if (isRecord(parsed)) return parsed;
  throw new UsageError(`--args must be a JSON object, such as '{"status":"open"}'.`);
}

/** Undefined where no tool is named. */
export async function namedTool(flags: ToolFlags): Promise<NamedTool | undefined> {
  const { tool, args, profile, key } = flags;
  if (tool === undefined) {
    if ((args ?? profile ?? key) === undefined) return undefined;
    throw new UsageError("--args, --profile and --key go with --tool.");
  }
  return {
    name: tool,
    args: toolArguments(args),
    profile: profile === undefined ? undefined : await loadProfile(profile),
    key,
  };
}
