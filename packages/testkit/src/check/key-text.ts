import { keyOf } from "@mcp-pagination/collector";
import { canonicalJson, digest } from "@mcp-pagination/lib";

export function asText(value: unknown): string {
  if (value == null) return "";
  if (typeof value === "bigint") return value.toString();
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** A key as an export holds it. There 7 equals "7", since a spreadsheet does not tell them apart. */
export const exportText = (parts: readonly unknown[]): string =>
  parts.length === 1 ? asText(parts[0]) : JSON.stringify(parts.map(asText));

export const contentsOf = (item: unknown): string => digest(canonicalJson(item), 16);

/** The collector's identity, fit to print: a text that could pass for another value is quoted. */
export function identityOf(item: unknown, fields: readonly string[]): string | undefined {
  const key = keyOf(item, fields);
  if (typeof key !== "string") return key?.toString();
  if (key.startsWith("\0")) return key.slice(1);
  return /^["[]/.test(key) || String(Number(key)) === key ? JSON.stringify(key) : key;
}
