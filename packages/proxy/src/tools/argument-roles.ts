import { isRecord } from "@mcp-pagination/lib";
import type { Tool } from "../relay/tool-catalog.js";
import type { Fields } from "../wire/message.js";
import { wordsOf } from "./tool-name.js";

/** An argument that decides what a call does, and is not just a value in it. */
export type Role = "operation" | "path" | "query" | "parameters";

const ROLES: readonly (readonly [Role, RegExp])[] = [
  [
    "operation",
    /(?:^| )operation(?: (?:id|name))?$|^(?:(?:http|request|api|rpc|sub) )?(?:op|method|verb|action|tool|procedure|command|cmd)(?: (?:name|slug|type))?$|^(?:resource(?: type)?|function|api|kind|mode)$/,
  ],
  ["path", /(?:^| )(?:paths?|filepath|ur[il]s?|endpoint|route|href)$/],
  [
    "query",
    /^q$|(?:^| )(?:query|queries|\w*ql|cypher|kusto|statements?|script|pipeline|expression|filter|where)(?: (?:string|text))?$/,
  ],
  ["parameters", /^(?:query )?(?:params|parameters|args|arguments)$/],
];

export const propertiesOf = (schema: unknown): Fields =>
  isRecord(schema) && isRecord(schema.properties) ? schema.properties : {};

function roleByName(name: string): Role | undefined {
  const words = wordsOf(name).join(" ");
  return ROLES.find(([, names]) => names.test(words))?.[0];
}

/** The role of the argument at this path. In `{name, arguments}`, the name is an operation's. */
export function roleOf(path: readonly string[], { inputSchema }: Tool): Role | undefined {
  const name = path.findLast((step) => !/^\d+$/.test(step)) ?? "";
  const beside = Object.keys(propertiesOf(inputSchema));
  const dispatches = beside.some((each) => roleByName(each) === "parameters");
  if (dispatches && path.join() === "name") return "operation";
  const role = roleByName(name);
  // One of a list of parameters is a value.
  return role === "parameters" && name !== path.at(-1) ? undefined : role;
}

/** Whether a call holds SQL or a pipeline, which can count and page by itself. */
export const holdsQuery = (args: Fields): boolean =>
  /\bselect\b.*\bfrom\b|"pipeline":/is.test(JSON.stringify(args).slice(0, 10_000));
