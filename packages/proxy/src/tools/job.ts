import { isDeepStrictEqual } from "node:util";
import { parseProfile, type Pages, type ToolPagesOptions } from "@mcp-pagination/collector";
import { isBound, messageOf, placeholdersIn } from "@mcp-pagination/lib";
import type { Settings } from "../settings.js";
import type { QueryAnswer } from "../tables/index.js";
import type { Fields } from "../wire/message.js";
import { argumentsOf, freeObjectOf, objectOf, required, textOf } from "./arguments.js";
import { Mistake } from "./mistake.js";

/** What fills a table. It stays with the table, out of the model's sight, for a resume. */
export interface Job {
  readonly tool: string;
  readonly args: Fields;
  readonly range: { readonly from: string; readonly to: string } | undefined;
  readonly profile: ToolPagesOptions["profile"];
  /** The SELECT for each of whose rows the tool is called. */
  readonly each?: string | undefined;
  /** What that SELECT gave, so that a resume goes on with the same rows. */
  readonly input?: QueryAnswer | undefined;
  readonly checkpoint?: string | undefined;
  readonly ended?: {
    readonly notes: readonly string[] | undefined;
    readonly worthResuming: boolean;
  };
}

/** The collector throws a TypeError for a bad profile or range, in words meant for its author. */
export function asMistake<Value>(make: () => Value): Value {
  try {
    return make();
  } catch (thrown) {
    throw thrown instanceof TypeError ? new Mistake(messageOf(thrown)) : thrown;
  }
}

function rangeOf(given: unknown, args: Fields): Job["range"] {
  const bounds = argumentsOf(objectOf("range", given), ["from", "to"]);
  // Sent as it is, a placeholder could match nothing, and that would pass for an empty list.
  if (Object.keys(bounds).length === 0 && !placeholdersIn(JSON.stringify(args)).some(isBound)) {
    return undefined;
  }
  const bound = (name: string): string =>
    required(`range.${name}`, textOf(name, bounds[name]), `the date or integer for {{${name}}}`);
  return { from: bound("from"), to: bound("to") };
}

/** From a model, a profile is data: JSON or a built-in's name, and never a file. */
function profileOf(given: unknown): Job["profile"] {
  if (given === undefined || given === "none") return given;
  const named = typeof given === "string" && !given.trimStart().startsWith("{");
  const value = named ? given : freeObjectOf("profile", given);
  return JSON.stringify(value) === "{}" ? undefined : asMistake(() => parseProfile(value));
}

/** A resume may repeat its job. Were a change to it ignored, the count would answer another question. */
export function asksForAnother(given: Fields, job: Job): boolean {
  const args = freeObjectOf("arguments", given.arguments) ?? {};
  const asked = {
    tool: given.tool,
    args: Object.keys(args).length > 0 ? args : undefined,
    each: given.each,
    range: rangeOf(given.range, {}),
    profile: profileOf(given.profile),
  };
  return Object.entries(asked).some(
    ([name, value]) => value !== undefined && !isDeepStrictEqual(value, job[name as keyof Job]),
  );
}

export function jobOf(given: Fields, { profiles }: Pick<Settings, "profiles">): Job {
  const tool = required("tool", textOf("tool", given.tool), "the name of a tool that lists");
  const args = freeObjectOf("arguments", given.arguments) ?? {};
  const profile = profileOf(given.profile) ?? profiles.get(tool);
  const each = textOf("each", given.each);
  // With `each`, {{from}} may be a column.
  const range = rangeOf(given.range, each === undefined ? args : {});
  if (each !== undefined && range) throw new Mistake('Give "each" or "range", not both.');
  return { tool, args, profile, each, range };
}

/** The tool that a job reads, once it has been permitted. */
export interface JobSource {
  pages(args: Fields, profile: Job["profile"]): Pages;
  /** Whether its latest answer was a question for the user. */
  readonly askedForInput?: boolean;
}
