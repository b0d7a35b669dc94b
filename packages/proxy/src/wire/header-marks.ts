// From revision 2026-07-28, a client over HTTP must leave out a tool whose `x-mcp-header` is invalid.
import { isRecord, paramHeaders } from "@mcp-pagination/lib";
import type { Fields } from "./message.js";

const MARK = "x-mcp-header";
const TYPES: readonly unknown[] = ["string", "integer", "boolean"];
/** These hold schemas by name, so a key of theirs is no keyword. */
const BY_NAME = /^(?:properties|patternProperties|dependentSchemas|\$defs|definitions)$/;
const DATA = /^(?:default|const|enum|examples)$/;

/** Each marked schema, and whether only `properties` lead to it. */
function* marked(schema: unknown, direct: boolean): Generator<[Fields, boolean]> {
  if (Array.isArray(schema)) for (const each of schema) yield* marked(each, false);
  if (!isRecord(schema)) return;
  if (MARK in schema) yield [schema, direct];
  for (const [word, inner] of Object.entries(schema)) {
    if (DATA.test(word)) continue;
    const parts = BY_NAME.test(word) && isRecord(inner) ? Object.values(inner) : [inner];
    for (const part of parts) yield* marked(part, direct && word === "properties");
  }
}

/** Why no headers could be made for a tool with this input, if none could. */
export function headerFault(inputSchema: unknown): string | undefined {
  const names = new Set<string>();
  for (const [schema, direct] of marked(inputSchema, true)) {
    const [name] = Object.keys(paramHeaders(schema, "")).map((each) => each.toLowerCase());
    if (name === undefined) return `an ${MARK} is no valid name for a header`;
    if (!direct || !TYPES.includes(schema.type)) {
      return `an ${MARK} is not on a plain string, integer or boolean argument`;
    }
    if (names.has(name)) return `two arguments have the same ${MARK}`;
    names.add(name);
  }
  return undefined;
}
