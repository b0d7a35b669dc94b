import { parseDocument } from "yaml";
import type { Decoded } from "../text/layout.js";

/** The parser needs about a hundred times its input in memory. */
const MOST_CHARACTERS = 1_000_000;

/** An integer too large for a number becomes a string of its digits, as in JSON. */
function exact(_: unknown, value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

export function yaml(text: string): Decoded {
  if (text.length > MOST_CHARACTERS) {
    throw Object.assign(new Error("It has over a million characters of YAML"), { cut: true });
  }
  // The test for repeated keys takes quadratic time.
  const document = parseDocument(text, {
    intAsBigInt: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });
  const [error] = document.errors;
  if (error) throw new Error(`Its YAML is damaged (${error.code})`);
  return { value: document.toJS({ reviver: exact }) ?? [], rest: "" };
}
