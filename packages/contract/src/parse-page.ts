import { isRecord } from "@mcp-pagination/lib";
import { ENVELOPE, type Field } from "./envelope.js";
import type { Page } from "./page.js";

export type ParsedPage =
  { readonly ok: true; readonly page: Page } | { readonly ok: false; readonly problem: string };

const MOST_PROBLEMS = 3;

/** What the field wants, where this value is not that. */
function wanted(field: Field, value: unknown): string | false {
  switch (field.type) {
    case "string":
      if (field.enum)
        return !field.enum.includes(value as string) && `one of ${field.enum.join(", ")}`;
      if (typeof value !== "string") return "a string";
      return value.length < (field.minLength ?? 0) && "a string that is not empty";
    case "integer":
    case "number": {
      const fits = field.type === "integer" ? Number.isSafeInteger(value) : Number.isFinite(value);
      const kind = field.type === "integer" ? "an integer" : "a number";
      return !(fits && (value as number) >= field.minimum) && `${kind} from ${field.minimum}`;
    }
    case "boolean":
      return typeof value !== "boolean" && "true or false";
    case "array":
      return !Array.isArray(value) && "an array";
    case "object":
      return !isRecord(value) && "an object";
  }
}

function check(field: Field, value: unknown, path: string, problems: string[]): void {
  if (problems.length === MOST_PROBLEMS) return;
  const want = wanted(field, value);
  if (want) {
    problems.push(`${path.slice(1) || "page"}: expected ${want}`);
  } else if (field.type === "array" && field.items) {
    for (const [index, each] of (value as unknown[]).entries()) {
      check(field.items, each, `${path}.${index}`, problems);
    }
  } else if (field.type === "object") {
    for (const [name, inner] of Object.entries(field.properties)) {
      const part = (value as Record<string, unknown>)[name];
      if (part !== undefined || field.required?.includes(name)) {
        check(inner, part, `${path}.${name}`, problems);
      }
    }
  }
}

function contradiction({ coverage, continuation, items }: Page): string | undefined {
  const { state, gaps = [], error } = coverage;
  if (state !== "partial" && continuation !== undefined) {
    return `a ${state} page has a continuation`;
  }
  if (state === "complete" && gaps.length > 0) return "a complete page has gaps";
  if (state === "failed" && items.length > 0) return "a failed page has items";
  if (state !== "failed" && error) return `a ${state} page has an error`;
  return undefined;
}

/** Reads a page of unknown origin: its envelope must be valid and must not contradict itself. */
export function parsePage(value: unknown): ParsedPage {
  const page = isRecord(value)
    ? {
        coverage: value.coverage,
        ...(value.continuation != null && { continuation: value.continuation }),
        items: value.items,
      }
    : value;
  const problems: string[] = [];
  check(ENVELOPE, page, "", problems);
  const problem = problems.length > 0 ? problems.join("; ") : contradiction(page as Page);
  return problem === undefined ? { ok: true, page: page as Page } : { ok: false, problem };
}
