import type { ErrorCode } from "@mcp-pagination/contract";

/** One step of a walk. No field of ours holds a token, an argument or an item. */
export interface PagerEvent {
  readonly kind: "tool" | "catalog";
  /** The tool's name, or the list's. */
  readonly name: string;
  /** The version of the wire contract. */
  readonly schemaVersion: number;
  /** The author's `version` of the tool. */
  readonly version?: string | number | undefined;
  readonly tenant?: string | undefined;
  readonly subject?: string | undefined;
  /** Both are absent where the call failed before its walk was known. */
  readonly walk?: string | undefined;
  readonly page?: number | undefined;
  /** Items on this page, and in the walk so far. */
  readonly count: number;
  readonly delivered?: number | undefined;
  readonly durationMs: number;
  /** `more`: the walk goes on. `gaps`: it is over, with something missing. */
  readonly end: "more" | "complete" | "gaps" | "cancelled" | ErrorCode;
  /** Digests of the token received and of the token issued, to follow a walk through a log. */
  readonly tokenIn?: string | undefined;
  readonly tokenOut?: string | undefined;
  /** What was thrown. A driver's error may quote data, so mind who reads this log. */
  readonly error?: unknown;
}
