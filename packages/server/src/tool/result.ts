import {
  CONTRACT_VERSION,
  isPaginationError,
  PaginationError,
  type Page,
} from "@mcp-pagination/contract";
import { clip } from "./gaps.js";
import { failureNote } from "./notes.js";

/** An MCP tool result that holds a page. */
export type PageResult = {
  content: { type: "text"; text: string }[];
  structuredContent: Page & Record<string, unknown>;
  isError?: true;
};

/** The page goes in twice, because a host shows the model only one of the two. */
export function pageResult(page: Page, bulk: boolean): PageResult {
  const text = bulk ? (page.coverage.note ?? "") : JSON.stringify(page);
  return { content: [{ type: "text", text }], structuredContent: { ...page } };
}

/** Says only what the code says: an error's own text is for the server's log. */
export function failedResult(tool: string, thrown: unknown): PageResult {
  const error = isPaginationError(thrown) ? thrown : new PaginationError("source_failed");
  const { code, retryable } = error;
  const wait = error.retryAfterMs ?? NaN;
  const retryAfterMs = Number.isFinite(wait) ? Math.max(0, Math.ceil(wait)) : undefined;
  const problem = clip(error.message, 600);
  const page: Page = {
    coverage: {
      version: CONTRACT_VERSION,
      state: "failed",
      note: failureNote({ tool, code, retryable, retryAfterMs, problem }),
      error: { code, retryable, ...(retryAfterMs !== undefined && { retryAfterMs }) },
    },
    items: [],
  };
  // Whole even in bulk, so that the code survives a gateway that keeps only the text.
  return { ...pageResult(page, false), isError: true };
}
