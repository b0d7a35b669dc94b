import {
  CONTRACT_VERSION,
  isPaginationError,
  PaginationError,
  type ErrorCode,
  type Page,
} from "@mcp-pagination/contract";
import { clip } from "@mcp-pagination/lib";
import { OTHER_PAGER } from "../walk/runtime.js";

const MAX_PROBLEM = 599;

/** Says only what the code says: an error's own text is for the server's log. */
export const coded = (thrown: unknown): PaginationError =>
  isPaginationError(thrown) ? thrown : new PaginationError("source_failed");

function waitOf({ retryAfterMs = NaN }: PaginationError): number | undefined {
  return Number.isFinite(retryAfterMs) ? Math.max(0, Math.ceil(retryAfterMs)) : undefined;
}

/** A summary has no pages, so its caller is told nothing of them. */
export function failureNote(tool: string, error: PaginationError, paged: boolean): string {
  const { code, retryable, message } = error;
  const retryAfterMs = waitOf(error);
  const problem = clip(message, MAX_PROBLEM);
  const otherPager = message === OTHER_PAGER ? ` ${OTHER_PAGER}` : "";
  const restart = paged
    ? `Call ${tool} again without a continuation to start a new walk, and discard the earlier pages.`
    : `Call ${tool} again.`;
  const wait = retryAfterMs ? `Wait ${Math.ceil(retryAfterMs / 1000)} s` : "Wait a moment";
  const retry = retryable
    ? `${wait}, then repeat this same call.`
    : `${paged ? "Any earlier pages are" : "What was counted is"} not the whole set; say so in your answer.`;
  const notes: Record<ErrorCode, string> = {
    invalid_arguments: `the arguments are not valid (${problem}). Correct them and call ${tool} again.`,
    invalid_continuation: `this continuation is not valid here. It may be damaged or invented, belong to another user or tool, or come from before a server restart. Send the previous page's continuation exactly as given. Otherwise: ${restart}${otherPager}`,
    expired: `this walk has expired, or the tool has changed since it began. ${restart}`,
    arguments_changed: `the arguments differ from those of page 1. To go on, send page 1's arguments with this continuation. For a different request, call ${tool} without a continuation.`,
    access_denied:
      "this caller may not read any of what was asked for. That does not mean that there is none.",
    access_changed: `what this caller may read has changed since page 1. ${restart}`,
    too_many_walks: `too many walks are open. Read an open one to its end, or wait. ${retry}`,
    rate_limited: `the source is limiting requests. ${retry}`,
    source_failed: `the source could not be read. That does not mean that there is nothing. ${retry}`,
  };
  return `Failed: ${notes[code]}`;
}

export function failedPage(tool: string, thrown: unknown): Page {
  const error = coded(thrown);
  const { code, retryable } = error;
  const retryAfterMs = waitOf(error);
  return {
    coverage: {
      version: CONTRACT_VERSION,
      state: "failed",
      note: failureNote(tool, error, true),
      error: { code, retryable, ...(retryAfterMs !== undefined && { retryAfterMs }) },
    },
    items: [],
  };
}
