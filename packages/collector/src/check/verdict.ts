import type { ErrorCode } from "@mcp-pagination/contract";

export type Verdict =
  | { readonly state: "complete"; readonly reason: "end" }
  | {
      readonly state: "unverified";
      readonly reason:
        "no_end_signal" | "offset_paging" | "unsafe_retry" | "no_key" | "unknown_argument";
    }
  | {
      readonly state: "partial";
      readonly reason:
        "budget" | "cancelled" | "gaps" | "no_progress" | "count_mismatch" | "no_continuation";
    }
  | {
      readonly state: "failed";
      /** A server may send a code that is not listed. */
      readonly reason: "network" | "unreadable" | ErrorCode | (string & Record<never, never>);
    };

const RANK = { complete: 0, unverified: 1, partial: 2, failed: 3 };

export const isWorse = (one: Pick<Verdict, "state">, other?: Pick<Verdict, "state">): boolean =>
  RANK[one.state] > RANK[other?.state ?? "complete"];
