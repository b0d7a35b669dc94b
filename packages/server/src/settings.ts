import { isRecord, refuseUnknown } from "@mcp-pagination/lib";

/** Checks a number that the author set. */
export function positiveInteger(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value > 0) return value;
  throw new TypeError(`${name} must be a whole number above 0, not ${String(value)}.`);
}

/** A switch that opens a door must not be turned on by the text "false". */
export function checkSwitches(given: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined && typeof value !== "boolean") {
      throw new TypeError(`${name} must be true or false.`);
    }
  }
}

/** A bare value in place of a group of options would be ignored, just as a misspelt one. */
export function checkOptions(name: string, given: unknown, known: readonly string[]): void {
  if (!isRecord(given)) throw new TypeError(`${name} must be an object: { ${known.join(", ")} }.`);
  refuseUnknown(name, given, known);
}
