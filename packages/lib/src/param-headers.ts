import { toLatin1, toUtf8 } from "./bytes.js";
import { isRecord } from "./is-record.js";

/** RFC 9110's token. A server's schema names the header, so nothing else may get through. */
const HEADER_NAME = /^[!#$%&'*+.^_`|~\w-]+$/;

/** A value as revision 2026-07-28 spells it in `Mcp-Name` or `Mcp-Param-*`. */
export function headerValue(text: string): string {
  const plain = /^[\t -~]+$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return plain ? text : `=?base64?${btoa(toLatin1(toUtf8(text)))}?=`;
}

/** The `Mcp-Param-*` headers for the arguments that a tool's schema marks with `x-mcp-header`. */
export function paramHeaders(schema: unknown, value: unknown): Record<string, string> {
  if (!isRecord(schema)) return {};
  const { "x-mcp-header": name, properties } = schema;
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") {
    const marked = typeof name === "string" && HEADER_NAME.test(name);
    return marked ? { [`Mcp-Param-${name}`]: headerValue(String(value)) } : {};
  }
  if (!isRecord(value) || !isRecord(properties)) return {};
  return Object.fromEntries(
    Object.entries(value).flatMap(([field, inner]) =>
      Object.entries(paramHeaders(properties[field], inner)),
    ),
  );
}
