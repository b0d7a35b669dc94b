import { detectArguments } from "@mcp-pagination/collector";
import { isRecord } from "@mcp-pagination/lib";
import type { Tool } from "../relay/tool-catalog.js";
import { needsTask } from "../relay/tool-marks.js";
import type { Settings } from "../settings.js";
import type { Fields } from "../wire/message.js";
import { propertiesOf, roleOf } from "./argument-roles.js";
import { refusalToCall } from "./callable.js";
import { stepAside } from "./definitions.js";

export const ALL_PAGES = "all_pages_sql";

/** Paid for once for each list tool, in every conversation. */
const FOR_PAGES = "To count or sum ALL pages: a DuckDB SELECT from items";
/** A tool that takes SQL counts best by itself. */
const FOR_QUERIES =
  "Omit unless the answer was cut short. A DuckDB SELECT from items, over all pages";
const OUR_ANSWER = { type: "object", required: ["outcome"] };
const BRANCHES = ["allOf", "anyOf", "oneOf"];

interface Argument {
  readonly name: string;
  readonly description: string;
}

/** What the argument is called on this tool. One of the tool's own keeps its name. */
export function allPagesName({ inputSchema }: Tool): string {
  const schema = JSON.stringify(inputSchema ?? {});
  return stepAside(ALL_PAGES, (name) => schema.includes(`"${name}":`));
}

function mayHavePages(tool: Tool): boolean {
  const { style, size } = detectArguments(tool);
  if (style !== "none" || size !== undefined) return true;
  return Object.entries(propertiesOf(tool.inputSchema)).some(([name, schema]) => {
    const role = roleOf([name], tool);
    // Only the path of a request holds paging. That of a file does not.
    const request = role === "path" && /\b(?:API|REST|GET|query)\b/.test(JSON.stringify(schema));
    return role === "query" || role === "parameters" || request;
  });
}

export function offersAllPages(tool: Tool, settings: Settings): boolean {
  if (needsTask(tool) || refusalToCall(tool, settings) !== undefined) return false;
  return settings.profiles.has(tool.name) || mayHavePages(tool);
}

/** `additionalProperties: false` sees only the properties beside it, so each branch gains ours. */
function admitting(schema: Fields, argument: Argument, root: Fields, path: string[] = []): Fields {
  const { name, description } = argument;
  const atTop = path.every((step) => step.startsWith("#"));
  const { $ref, properties, propertyNames, maxProperties, ...rest } = schema;
  const [, group = "", entry = ""] = /^#\/([^/]+)\/([^/]+)$/.exec(String($ref)) ?? [];
  const target = isRecord(root[group]) ? root[group][entry] : undefined;
  // A copy, since other places may refer to the same definition.
  if (isRecord(target) && !path.includes(String($ref))) {
    const own = { ...propertiesOf(target), ...(isRecord(properties) && properties) };
    const copy = { ...target, ...schema, $ref: target.$ref, properties: own };
    return admitting(copy, argument, root, [...path, String($ref)]);
  }
  const branches = BRANCHES.flatMap((word) => {
    const listed = rest[word];
    const inner = (part: unknown): unknown =>
      isRecord(part) && path.length < 6 ? admitting(part, argument, root, [...path, word]) : part;
    return Array.isArray(listed) ? [[word, listed.map(inner)] as const] : [];
  });
  const added = atTop || schema.additionalProperties !== undefined;
  const ours = added && { [name]: { type: "string", ...(atTop && { description }) } };
  return {
    ...schema,
    ...Object.fromEntries(branches),
    ...(ours && { properties: { ...(isRecord(properties) && properties), ...ours } }),
    ...(isRecord(propertyNames) && { propertyNames: { anyOf: [propertyNames, { enum: [name] }] } }),
    ...(typeof maxProperties === "number" && { maxProperties: maxProperties + 1 }),
  };
}

/** The tool's own output, or our answer. References to parts of the first follow it down. */
function orOurAnswer(schema: Fields): Fields {
  const moved = JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === "$ref" && typeof value === "string"
      ? value.replace(/^#(?=$|\/(?!\$defs\/|definitions\/))/, "#/anyOf/0")
      : value,
  ) as Fields;
  const { $schema, $id, $defs, definitions, ...theirs } = moved;
  // From 2026-07-28 an output need not be an object. Before, its schema had to say that it is.
  const type = theirs.type === "object" ? "object" : undefined;
  return { $schema, $id, type, anyOf: [theirs, OUR_ANSWER], $defs, definitions };
}

export function withAllPages(tool: Tool): Tool {
  const { inputSchema, outputSchema } = tool;
  const input = isRecord(inputSchema) ? inputSchema : { type: "object" };
  const description = detectArguments(tool).style === "none" ? FOR_QUERIES : FOR_PAGES;
  return {
    ...tool,
    inputSchema: admitting(input, { name: allPagesName(tool), description }, input),
    outputSchema: isRecord(outputSchema) ? orOurAnswer(outputSchema) : undefined,
  };
}
