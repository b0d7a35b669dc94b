import { z } from "zod/v4";
import { pageSchema, type WirePage } from "./page-schema.js";
import type { Page } from "./page.js";

export type ParsedPage =
  { readonly ok: true; readonly page: Page } | { readonly ok: false; readonly problem: string };

let schema: z.ZodType<WirePage<unknown>> | undefined;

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
  schema ??= pageSchema(z.unknown());
  const result = schema.safeParse(value);
  if (!result.success) {
    const problems = result.error.issues.slice(0, 3);
    const problem = problems.map(({ path, message }) => `${path.join(".") || "page"}: ${message}`);
    return { ok: false, problem: problem.join("; ") };
  }
  const { coverage, continuation, items } = result.data;
  const page = continuation == null ? { coverage, items } : { coverage, continuation, items };
  const problem = contradiction(page);
  return problem === undefined ? { ok: true, page } : { ok: false, problem };
}
