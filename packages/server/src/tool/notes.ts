import type { Consistency, ErrorCode, Gap } from "@mcp-pagination/contract";

export const PAGING_DESCRIPTION =
  'Results come in pages. Read coverage first. While a result has a continuation, call again with the same arguments plus that continuation. Count, or say that something does not exist, only after coverage.state is "complete". A short or empty page is not the end.';

const CAVEATS: Record<Consistency, string> = {
  "best-effort":
    "Best-effort: the source pages by offset, so a deletion during the walk may have hidden an item.",
  live: "Live: items added or changed during the walk may or may not be included.",
  "frozen-ids": "Frozen-ids: this is the set that matched at the start, with current contents.",
  snapshot: "Snapshot: the set and its values are as of the start of the walk.",
};

const MEANINGS = new Map([
  ["access_denied", "part of the request may not be read by this caller"],
  ["unavailable", "deleted or hidden since the walk began"],
  ["too_large", "too large to send"],
  ["source_limit", "the source would give no more; narrow the request to see the rest"],
  ["walk_limit", "the cap on one walk was reached; narrow the request to see the rest"],
]);

const plural = (count: number): string => `${count} item${count === 1 ? "" : "s"}`;

/** Details stay in `gaps`: they are data, and a note is read as an instruction. */
function missing(gaps: readonly Gap[]): string {
  const reasons = gaps.map(({ reason, count }) => {
    const meaning = MEANINGS.get(reason) ?? "reported by the source";
    return `${reason} (${count === undefined ? "" : `${plural(count)}, `}${meaning})`;
  });
  return `Missing: ${[...new Set(reasons)].join("; ")}. See gaps.`;
}

export interface PageFacts {
  readonly tool: string;
  readonly count: number;
  readonly delivered: number;
  readonly more: boolean;
  readonly gaps: readonly Gap[];
  readonly consistency: Consistency | undefined;
}

export function pageNote({ tool, count, delivered, more, gaps, consistency }: PageFacts): string {
  const here = `${plural(count)} on this page`;
  const caveat = consistency && CAVEATS[consistency];
  const sentences = more
    ? [
        `Partial: ${here}, ${delivered} so far, more remain.`,
        `Call ${tool} again with the same arguments and this continuation.`,
        gaps.length > 0 && missing(gaps),
      ]
    : gaps.length > 0
      ? [
          `Partial: ${here}, ${delivered} in all. The walk is over, but this is not the whole set.`,
          missing(gaps),
          "Say so in your answer.",
          caveat,
        ]
      : [`Complete: ${here}, ${delivered} in all the pages of this walk.`, caveat];
  return sentences.filter(Boolean).join(" ");
}

export interface FailureFacts {
  readonly tool: string;
  readonly code: ErrorCode;
  readonly retryable: boolean;
  readonly retryAfterMs: number | undefined;
  /** What is wrong with the arguments. */
  readonly problem: string;
}

export function failureNote(facts: FailureFacts): string {
  const { tool, code, retryable, retryAfterMs, problem } = facts;
  const restart = `Call ${tool} again without a continuation to start a new walk, and discard the earlier pages.`;
  const wait = retryAfterMs ? `Wait ${Math.ceil(retryAfterMs / 1000)} s` : "Wait a moment";
  const retry = retryable
    ? `${wait}, then repeat this same call.`
    : "Any earlier pages are not the whole set; say so in your answer.";
  const notes: Record<ErrorCode, string> = {
    invalid_arguments: `the arguments are not valid (${problem}). Correct them and call ${tool} again.`,
    invalid_continuation: `this continuation is not valid here. It may be damaged or invented, belong to another user or tool, or come from before a server restart. Send the previous page's continuation exactly as given. Otherwise: ${restart}`,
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
