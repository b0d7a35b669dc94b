/** Checks a number that the author set. */
export function positiveInteger(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value > 0) return value;
  throw new TypeError(`${name} must be a whole number above 0, not ${String(value)}.`);
}

/** A misspelt limit would otherwise be no limit. */
export function knownSettings(name: string, given: object, known: readonly string[]): void {
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new TypeError(`${name}.${unknown} is not a setting. Use one of: ${known.join(", ")}.`);
}
