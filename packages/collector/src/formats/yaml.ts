import { CORE_SCHEMA, intCoreTag, load, type YAMLException } from "js-yaml";
import type { Decoded } from "../text/layout.js";

const MOST_GROWTH = 20;

/** An integer too large for a number becomes a string of its digits, as in JSON. */
const schema = /* @__PURE__ */ CORE_SCHEMA.withTags({
  ...intCoreTag,
  resolve(source, ...rest) {
    const value = intCoreTag.resolve(source, ...rest);
    return typeof value === "number" && !Number.isSafeInteger(value) ? source : value;
  },
});

/** Aliases let a short text stand for a huge value, or for one that holds itself. */
function isWithin(root: unknown, characters: number): boolean {
  let left = characters;
  for (const waiting = [root]; waiting.length > 0 && left >= 0;) {
    const value = waiting.pop();
    if (typeof value === "string") left -= value.length;
    if (typeof value !== "object" || value === null) continue;
    for (const [key, inner] of Object.entries(value)) {
      left -= key.length + 1;
      waiting.push(inner);
    }
  }
  return left >= 0;
}

export function yaml(text: string): Decoded {
  let value: unknown;
  try {
    value = load(text, { schema });
  } catch (error) {
    // Its message quotes the rows.
    throw new Error(`Its YAML is damaged: ${(error as YAMLException).reason}`, { cause: error });
  }
  if (text.includes("*") && !isWithin(value, text.length * MOST_GROWTH)) {
    throw new Error(`Its YAML's aliases make it over ${MOST_GROWTH} times as large`);
  }
  return { value: value ?? [], rest: "" };
}
