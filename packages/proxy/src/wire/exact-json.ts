import { randomUUID } from "node:crypto";
import { quoteLargeIntegers, unquoteLargeIntegers } from "@mcp-pagination/lib";

// JSON.parse rounds an integer past 2^53, and a relay must not change an id on its way through.
const MARK = `integer-${randomUUID()}:`;

function reparse(text: string, rounded: unknown, mark: string): unknown {
  const quoted = quoteLargeIntegers(text, mark);
  return quoted === undefined ? rounded : JSON.parse(quoted);
}

/** The value of `text`, which parsed to `rounded`, in a form that `stringify` writes back exactly. */
export function forRewriting<Value>(text: string, rounded: Value): Value {
  return reparse(text, rounded, MARK) as Value;
}

/** The same value with each large integer as a string of its digits, as the collector reads one. */
export function forReading<Value>(text: string, rounded: Value): Value {
  return reparse(text, rounded, "") as Value;
}

export function stringify(value: unknown): string {
  return unquoteLargeIntegers(JSON.stringify(value), MARK);
}
