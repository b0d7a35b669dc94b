import { isRecord, quoteLargeIntegers } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";

const MARK = "\0";

/** A copy in which `change` has seen every scalar, with the name of the field that holds it. */
function mapScalars(
  value: unknown,
  change: (scalar: unknown, field: string) => unknown,
  field = "",
): unknown {
  if (Array.isArray(value)) return value.map((each) => mapScalars(each, change));
  if (!isRecord(value)) return change(value, field);
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, mapScalars(each, change, name)]),
  );
}

/** The large integers of JSON texts in their order, by their field and the number that they round to. */
function digitsIn(blocks: readonly string[]): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const text of blocks) {
    const marked = quoteLargeIntegers(text, "\\u0000");
    mapScalars(marked && parseJson(marked), (scalar, field) => {
      if (typeof scalar !== "string" || !scalar.startsWith(MARK)) return;
      const name = `${field} ${Number(scalar.slice(1))}`;
      if (!found.has(name)) found.set(name, []);
      found.get(name)?.push(scalar.slice(1));
    });
  }
  return found;
}

/**
 * The SDK has parsed `structuredContent`, and so rounded 9007199254740993 and 9007199254740992 to
 * one number. The text beside it still has their digits. They are put back where both forms hold as
 * many such numbers, so that each can be matched to its own.
 */
export function withExactIntegers(structured: unknown, blocks: readonly string[]): unknown {
  const digits = structured === undefined ? undefined : digitsIn(blocks);
  if (!digits?.size) return structured;
  const nameOf = (scalar: unknown, field: string): string =>
    typeof scalar === "number" ? `${field} ${scalar}` : "";
  const left = new Map<string, number>();
  mapScalars(structured, (scalar, field) => {
    const name = nameOf(scalar, field);
    if (digits.has(name)) left.set(name, (left.get(name) ?? 0) + 1);
  });
  for (const [name, all] of digits) {
    if (all.length === left.get(name)) all.reverse();
    else digits.delete(name);
  }
  return mapScalars(
    structured,
    (scalar, field) => digits.get(nameOf(scalar, field))?.pop() ?? scalar,
  );
}
