import { LONGEST_GROUP_KEY, refuseUnknown } from "@mcp-pagination/lib";
import { quote } from "../quote.js";
import type { Tally } from "./tally.js";

export interface TallyResultOptions {
  /** The largest groups to list. The rest are counted in `omittedGroups`. The default is 100. */
  readonly maxGroups?: number | undefined;
}

/** An MCP tool result, with the same JSON as text and as structured content. */
export type TallyResult = {
  content: { type: "text"; text: string }[];
  structuredContent: Record<string, unknown>;
  isError?: true;
};

/** A tally as a small tool result. It leads with what may be concluded, and holds no checkpoint. */
export function tallyResult(tally: Tally, options: TallyResultOptions = {}): TallyResult {
  refuseUnknown("tallyResult", options, ["maxGroups"]);
  const { maxGroups = 100 } = options;
  if (!(maxGroups >= 0)) throw new TypeError("`maxGroups` must be a number, 0 or more.");
  const { outcome, summary, groups, ...figures } = tally;
  const { state, reason, gaps, coverage: { scope, cutoff, consistency } = {} } = outcome;
  // A complete walk of which only the tail was tallied must not read as complete.
  const verdict = state === "complete" && !tally.exact ? { state: "partial" } : { state, reason };
  const omittedGroups = groups.length - maxGroups;
  const text = JSON.stringify({
    summary:
      omittedGroups > 0 ? `${summary} Only the ${maxGroups} largest groups are listed.` : summary,
    ...verdict,
    ...figures,
    consistency,
    cutoff,
    scope,
    ...(gaps.length > 0 && { gaps }),
    ...(omittedGroups > 0 && { omittedGroups }),
    groups: groups.slice(0, maxGroups).map((group) => {
      const { key } = group;
      const long = typeof key === "string" && key.length > LONGEST_GROUP_KEY;
      return long ? { ...group, key: quote(key, [], LONGEST_GROUP_KEY) } : group;
    }),
  });
  return {
    content: [{ type: "text", text }],
    structuredContent: JSON.parse(text) as Record<string, unknown>,
    ...(state === "failed" && { isError: true }),
  };
}
