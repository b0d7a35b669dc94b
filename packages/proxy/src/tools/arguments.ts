import { clip, isRecord, nearName } from "@mcp-pagination/lib";
import { ADDED_BY_HOSTS } from "../relay/known-hosts.js";
import { forRewriting } from "../wire/exact-json.js";
import type { Fields } from "../wire/message.js";
import { Mistake } from "./mistake.js";

/** Models send these for an optional argument that they mean to leave out. */
export const isBlank = (value: unknown): boolean =>
  value == null || value === "" || value === "null";

/** The arguments that are set. An unknown one is refused: a misplaced filter would widen a count. */
export function argumentsOf(given: unknown, known: readonly string[], hint = ""): Fields {
  const set = Object.entries(objectOf("arguments", given) ?? {}).filter(
    ([name, value]) => !isBlank(value) && !ADDED_BY_HOSTS.includes(name),
  );
  const [unknown] = set.find(([name]) => !known.includes(name)) ?? [];
  if (unknown === undefined) return Object.fromEntries(set);
  const near = nearName(unknown, known);
  const mend = near ? `Did you mean "${near}"?` : `The arguments are ${known.join(", ")}.${hint}`;
  throw new Mistake(`There is no argument "${clip(unknown, 60)}". ${mend}`);
}

export function textOf(name: string, value: unknown): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  if (typeof value === "number") return String(value);
  throw new Mistake(`"${name}" must be a string.`);
}

/** Some models write a nested object as JSON text. */
export function objectOf(name: string, value: unknown): Fields | undefined {
  if (isBlank(value)) return undefined;
  let parsed = value;
  try {
    if (typeof value === "string") parsed = forRewriting<unknown>(value, JSON.parse(value));
  } catch {
    // Refused below.
  }
  if (isRecord(parsed)) return parsed;
  throw new Mistake(`"${name}" must be a JSON object.`);
}

/** The field in which a model gives a whole object, where its provider allows it no other. */
export const AS_TEXT = "_json";

/** An object whose fields its schema cannot know. */
export function freeObjectOf(name: string, value: unknown): Fields | undefined {
  const given = objectOf(name, value);
  if (!given) return undefined;
  const { [AS_TEXT]: text, ...fields } = given;
  return { ...objectOf(`${name}.${AS_TEXT}`, text), ...fields };
}

export function required<Value>(name: string, value: Value | undefined, what: string): Value {
  if (value !== undefined) return value;
  throw new Mistake(`Give "${name}": ${what}.`);
}
