import type { Coverage } from "@mcp-pagination/contract";

export interface SummaryLimits {
  /** 45 s by default, since clients give up after 60. */
  readonly timeMs?: number | undefined;
  /** The most groups that are counted: 10,000 by default. */
  readonly groups?: number | undefined;
  /** The most that are sent, largest first: 100 by default. */
  readonly listedGroups?: number | undefined;
}

export interface SummaryOptions {
  /** The fields that a caller may count by. A path such as "owner.name" reaches inside one. */
  readonly groupBy?: readonly string[] | undefined;
  /** One of those, for a call that chooses none. */
  readonly defaultGroupBy?: string | undefined;
  /** The fields that a caller may add up: numbers, or decimal text such as "9.80". */
  readonly sum?: readonly string[] | undefined;
  readonly title?: string | undefined;
  /** By default, it says which tool's items are counted. */
  readonly description?: string | undefined;
  readonly limits?: SummaryLimits | undefined;
}

/** `count` and `sum` where the summary is exact. Otherwise `atLeast` and `sumSoFar`. */
export interface SummaryFigures {
  readonly count?: number;
  readonly sum?: number;
  /** The sum in full, where it has more digits than a number holds. */
  readonly sumDigits?: string;
  readonly atLeast?: number;
  readonly sumSoFar?: number;
}

export interface Summary
  extends SummaryFigures, Pick<Coverage, "consistency" | "cutoff" | "scope" | "gaps"> {
  /** For a model: what may be concluded. */
  readonly summary: string;
  readonly state: Coverage["state"];
  /** Why it is not exact: `time_limit`, `group_limit`, `cancelled`, a gap's reason or an error's code. */
  readonly reason?: string;
  readonly exact: boolean;
  readonly omittedGroups?: number;
  readonly groups: readonly (SummaryFigures & { readonly key: string | number | boolean | null })[];
}

/** An MCP tool result that holds a summary. */
export type SummaryResult = {
  content: { type: "text"; text: string }[];
  structuredContent: Summary & Record<string, unknown>;
  isError?: true;
};
