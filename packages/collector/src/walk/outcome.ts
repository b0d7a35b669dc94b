import type { Coverage, ErrorCode, Gap } from "@mcp-pagination/contract";
import type { Profile } from "../profiles/profile.js";

export type Verdict =
  | { readonly state: "complete"; readonly reason: "end" }
  | {
      readonly state: "unverified";
      readonly reason: "no_end_signal" | "offset_paging" | "unsafe_retry" | "no_key";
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

/** How a walk ended. The counts are those of this run, a second pass included. */
export type Outcome = Verdict & {
  /** For a model or a person: what was read, and what may be concluded from it. */
  readonly summary: string;
  /** Distinct items handed over. */
  readonly items: number;
  /** In a resumed walk: the items that earlier runs handed over. */
  readonly itemsBefore?: number;
  readonly pages: number;
  readonly duplicates: number;
  readonly retries: number;
  /** 1 where a catalog was read again from its start. */
  readonly restarts: number;
  /** UTF-8 bytes of the received items' JSON. */
  readonly bytes: number;
  /** Everything that any page reported missing. */
  readonly gaps: readonly Gap[];
  /** The exact total that the server stated last. */
  readonly total?: number;
  /** The walk met the upstream's cap on one query. */
  readonly capped?: true;
  /** The profile that was detected. Pass it as `profile` to keep it, or correct it first. */
  readonly profile?: Profile;
  /** Options that could not take effect. */
  readonly warnings?: readonly string[];
  /** That of the last page read, where the tool speaks the contract. */
  readonly coverage?: Coverage;
  /** The failure that ended the walk. */
  readonly error?: {
    readonly message: string;
    readonly retryable: boolean;
    readonly retryAfterMs?: number;
  };
  /** Resumes the walk. It holds a token and item keys, so keep it from models and logs. */
  readonly checkpoint?: string;
};
