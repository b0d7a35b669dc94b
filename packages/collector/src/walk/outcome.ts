import type { Coverage, Gap } from "@mcp-pagination/contract";
import type { Verdict } from "../check/verdict.js";
import type { Profile } from "../profiles/profile.js";

export type { Verdict };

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
  /** What the server said beside its items, such as a warning. It is quoted data, not advice. */
  readonly notes?: readonly string[];
  /** The answer held several lists, and none was read: their paths, of which `items` takes one. */
  readonly lists?: readonly string[];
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
