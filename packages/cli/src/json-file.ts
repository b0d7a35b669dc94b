import { readFileSync, statSync } from "node:fs";
import { messageOf } from "@mcp-pagination/lib";
import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import { UsageError } from "./usage.js";

const MAX_BYTES = 64 * 1024 * 1024;

/** Takes comments and trailing commas. An error names the line but never quotes it: it may hold a key. */
export function parseJson(text: string, what: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split(/\r\n?|\n/).length;
  const hint = text.includes("\0") ? " Save it as UTF-8." : "";
  throw new UsageError(
    `${what} is not JSON: ${printParseErrorCode(first.error)} on line ${line}.${hint}`,
  );
}

export function readTextFile(path: string): string {
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error("it is larger than 64 MiB");
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new UsageError(`Cannot read ${path} as UTF-8 text: ${messageOf(error)}`);
  }
}

export const readJsonFile = (path: string): unknown => parseJson(readTextFile(path), path);
