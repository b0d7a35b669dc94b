import { PaginationError } from "@mcp-pagination/contract";

const MAX_DEPTH = 64;

function write(value: unknown, listsAreSets: boolean, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > MAX_DEPTH) {
    throw new PaginationError("invalid_arguments", `Nested deeper than ${MAX_DEPTH} levels.`);
  }
  const inner = (part: unknown): string => write(part, listsAreSets, depth + 1);

  // Parsed arguments are whatever the author's transforms made of them.
  if (value instanceof RegExp) return String(value);
  if ("toJSON" in value && typeof value.toJSON === "function") {
    return inner((value as { toJSON(): unknown }).toJSON());
  }
  if (Symbol.iterator in value) {
    const parts = Array.from(value as Iterable<unknown>, inner);
    const ordered = !listsAreSets && !(value instanceof Set || value instanceof Map);
    return `[${(ordered ? parts : [...new Set(parts)].sort()).join()}]`;
  }
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `${JSON.stringify(name)}:${inner(field)}`);
  return `{${fields.sort().join()}}`;
}

/** One text for equal values, whatever the order of their keys. Stored tokens depend on it. */
export function canonical(value: unknown): string {
  return write(value, false, 0);
}

/** The same with lists taken as sets: a query for memberships may return them in any order. */
export function canonicalSets(value: unknown): string {
  return write(value, true, 0);
}
