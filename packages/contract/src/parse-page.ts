import { isRecord } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { ENVELOPE, type Field } from "./envelope.js";
import type { Page } from "./page.js";

export type ParsedPage =
  { readonly ok: true; readonly page: Page } | { readonly ok: false; readonly problem: string };

const MOST_PROBLEMS = 3;

/** In zod's small build, since every client bundles this. It has no messages of its own. */
function schemaOf(field: Field): z.ZodMiniType {
  switch (field.type) {
    case "string":
      if (field.enum) return z.enum(field.enum, `one of ${field.enum.join(", ")}`);
      return z
        .string("a string")
        .check(z.minLength(field.minLength ?? 0, "a string that is not empty"));
    case "integer":
    case "number": {
      const wanted = `${field.type === "integer" ? "an integer" : "a number"} from ${field.minimum}`;
      const number = field.type === "integer" ? z.int(wanted) : z.number(wanted);
      return number.check(z.minimum(field.minimum, wanted));
    }
    case "boolean":
      return z.boolean("true or false");
    case "array":
      return z.array(field.items ? schemaOf(field.items) : z.unknown(), "an array");
    case "object": {
      const shape = Object.entries(field.properties).map(([name, inner]) => {
        const schema = schemaOf(inner);
        return [name, field.required?.includes(name) ? schema : z.optional(schema)] as const;
      });
      return z.object(Object.fromEntries(shape), "an object");
    }
  }
}

const ENVELOPE_SCHEMA = /* @__PURE__ */ schemaOf(ENVELOPE);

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
  const problems = (ENVELOPE_SCHEMA.safeParse(page).error?.issues ?? [])
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => `${path.join(".") || "page"}: expected ${message}`);
  const problem = problems.length > 0 ? problems.join("; ") : contradiction(page as Page);
  return problem === undefined ? { ok: true, page: page as Page } : { ok: false, problem };
}
