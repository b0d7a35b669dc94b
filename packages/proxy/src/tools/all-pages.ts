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
const ARGUMENT = {
  type: "string",
  description: "To count or sum ALL pages: a DuckDB SELECT from items",
};
const OUR_ANSWER = { type: "object", required: ["outcome"] };
const BRANCHES = ["allOf", "anyOf", "oneOf"];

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
function admitting(schema: Fields, name: string, root: Fields, path: string[] = []): Fields {
  const atTop = path.every((step) => step.startsWith("#"));
  const { $ref, properties, propertyNames, maxProperties, ...rest } = schema;
  const [, group = "", entry = ""] = /^#\/([^/]+)\/([^/]+)$/.exec(String($ref)) ?? [];
  const target = isRecord(root[group]) ? root[group][entry] : undefined;
  // A copy, since other places may refer to the same definition.
  if (isRecord(target) && !path.includes(String($ref))) {
    const own = { ...propertiesOf(target), ...(isRecord(properties) && properties) };
    const copy = { ...target, ...schema, $ref: target.$ref, properties: own };
    return admitting(copy, name, root, [...path, String($ref)]);
  }
  const branches = BRANCHES.flatMap((word) => {
    const listed = rest[word];
    const inner = (part: unknown): unknown =>
      isRecord(part) && path.length < 6 ? admitting(part, name, root, [...path, word]) : part;
    return Array.isArray(listed) ? [[word, listed.map(inner)] as const] : [];
  });
  const added = atTop || schema.additionalProperties !== undefined;
  const ours = added && { [name]: atTop ? ARGUMENT : { type: "string" } };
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
  return {
    ...tool,
    inputSchema: admitting(input, allPagesName(tool), input),
    outputSchema: isRecord(outputSchema) ? orOurAnswer(outputSchema) : undefined,
  };
}
