export function field(value: unknown, name: string): unknown {
  const has = typeof value === "object" && value !== null && Object.hasOwn(value, name);
  return has ? (value as Record<string, unknown>)[name] : undefined;
}

/** A field by its name or, failing that, by a path with dots. */
export const fieldAt = (value: unknown, path: string): unknown =>
  field(value, path) ?? path.split(".").reduce(field, value);

export function asText(value: unknown): string {
  if (value == null) return "";
  if (typeof value === "bigint") return value.toString();
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Keys compare as text, so that 7 in a page equals "7" in a spreadsheet. */
export const keyText = (parts: readonly string[]): string =>
  parts.length === 1 ? (parts[0] ?? "") : JSON.stringify(parts);
