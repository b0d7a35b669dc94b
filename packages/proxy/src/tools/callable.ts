import { isRecord } from "@mcp-pagination/lib";
import type { Tool } from "../relay/tool-catalog.js";
import { isForAppOnly, needsUser } from "../relay/tool-marks.js";
import { nameOnlyReads, nameRunsCode, wordsOf, writes } from "./tool-name.js";

export interface Permissions {
  readonly allow: readonly string[];
  readonly deny: readonly string[];
}

const LANGUAGE = String.raw`(?:\w*sql\w*|cypher|graphql|sparql|surrealql|cql|shell|bash|powershell)`;
const TAKES_CODE = new RegExp(
  String.raw`\b${LANGUAGE}\b[\w\s-]{0,20}\b(?:quer(?:y|ies)|statement|command|script|mutation|string|code|text)|\bselect (?:query|statement)|\b(?:query|statement|command|script|code) to (?:run|execute|evaluate)`,
  "i",
);
const SAYS_IT_RUNS = new RegExp(
  String.raw`\b(?:run|execut|evaluat|perform|send|issue)\w*\b[^.\n]{0,40}\b(?:${LANGUAGE}|select (?:query|statement)|commands?|scripts?|javascript|(?:any|arbitrary) (?:\w+ )?(?:code|request))\b`,
  "i",
);
const SAYS_IT_WRITES =
  /^\W*(?:delete|remove|pop|update|mark)s?\b|\b(?:and|then) (?:delete|remove|mark|acknowledge|clear)s? (?:it|them)\b/i;
/** A switch that makes a reading tool write, as `mark_as_read` does, or stops it, as `dry_run`. */
const WRITING_SWITCH =
  /^(?:auto )?(?:delete|remove|purge|clear|ack|acknowledge|consume)(?: (?:after|on)\b.*)?$|^mark (?:as )?\w+$|^create if |^dry run$/;
const NAMES_LANGUAGE = new RegExp(String.raw`\b${LANGUAGE}\b`, "i");
const CODE_ARGUMENT =
  /^(?:raw )?(?:commands?|cmd|argv|script|statements?|stmt|mutation|(?:aggregation )?pipelines?)$|\b(?:sql|cypher|graphql|sparql)\b/;
const TAKES_STAGES = /"array"|aggregat|\$match/i;
const FREE_TEXT = /^(?:q|query|queries|code|expression|text|input)$/;
const CHOOSES_ACT = /^(?:http |request )?(?:method|verb|action|operation|op)$/;

function choicesOf(schema: unknown, depth = 0): unknown[] {
  if (!isRecord(schema) || depth > 3) return [];
  const { enum: listed, const: only, anyOf, oneOf } = schema;
  const inner = [anyOf, oneOf].flat().flatMap((branch) => choicesOf(branch, depth + 1));
  return [listed ?? [], only ?? [], inner].flat();
}

/** An argument that picks what the tool does must offer nothing but reading. */
function picksAWrite(name: string, schema: unknown): boolean {
  const choices = choicesOf(schema).filter((choice) => typeof choice === "string");
  if (choices.length === 0) return /method|verb/.test(name);
  return choices.flatMap(wordsOf).some((word) => word === "post" || writes(word));
}

/** Every argument with its name in words, those inside others too. */
function* argumentsOf(schema: unknown, depth = 0): Generator<[string, unknown]> {
  if (typeof schema !== "object" || schema === null || depth > 12) return;
  const { properties } = schema as { properties?: unknown };
  for (const [name, each] of Object.entries(isRecord(properties) ? properties : {})) {
    yield [wordsOf(name).join(" "), each];
  }
  for (const inner of Object.values(schema)) yield* argumentsOf(inner, depth + 1);
}

const prose = (holder: unknown): string =>
  isRecord(holder) && typeof holder.description === "string" ? holder.description : "";

function runsAnything(tool: Tool): boolean {
  if (nameRunsCode(tool.name)) return true;
  const about = prose(tool);
  const queries = wordsOf(tool.name).includes("query") && NAMES_LANGUAGE.test(about);
  for (const [name, schema] of argumentsOf(tool.inputSchema)) {
    // A pipeline of stages can write, with `$out`. One that is named by text belongs to a CI service.
    const named = name.includes("pipeline") && !TAKES_STAGES.test(JSON.stringify(schema));
    if (CODE_ARGUMENT.test(name) && !named) return true;
    if (CHOOSES_ACT.test(name) && picksAWrite(name, schema)) return true;
    if (!FREE_TEXT.test(name)) continue;
    if (queries || TAKES_CODE.test(prose(schema)) || SAYS_IT_RUNS.test(about)) return true;
  }
  return false;
}

function promisesToRead({ annotations }: Tool): boolean {
  return isRecord(annotations) && annotations.readOnlyHint === true;
}

function doubtAbout(tool: Tool): string | undefined {
  if (promisesToRead(tool)) return undefined;
  const { readOnlyHint, destructiveHint } = isRecord(tool.annotations) ? tool.annotations : {};
  if (readOnlyHint != null || destructiveHint) return "the server marks it as one that writes";
  if (runsAnything(tool)) return "it runs whatever SQL, command or method it is given";
  if (SAYS_IT_WRITES.test(prose(tool))) return "its description says that it writes";
  const [option] =
    [...argumentsOf(tool.inputSchema)].find(([name]) => WRITING_SWITCH.test(name)) ?? [];
  if (option) return `its argument "${option}" shows that it can write`;
  return nameOnlyReads(tool.name) ? undefined : "nothing shows that it only reads";
}

/** Why a walk may not call this tool, if it may not. It would repeat a write, so each doubt refuses. */
export function refusalToCall(tool: Tool, { allow, deny }: Permissions): string | undefined {
  const { name } = tool;
  if (deny.some((denied) => denied.toLowerCase() === name.toLowerCase())) {
    return "the proxy was started with --deny for it.";
  }
  if (isForAppOnly(tool)) return "the server keeps it for its own app.";
  if (needsUser(tool)) return "the server wants the user's consent to each call. Call it directly.";
  const doubt = allow.includes(name) ? undefined : doubtAbout(tool);
  return (
    doubt &&
    `${doubt}. Call it directly. If it is safe to call again and again, the user can start the proxy with --allow ${name}.`
  );
}
