/** The version of the wire contract, sent as `coverage.version`. */
export const CONTRACT_VERSION = 1;

/** The `_meta` key by which a program asks for large pages, with the note alone as their text. */
export const BULK_META_KEY = "mcp-pagination/bulk";

/** Readers must accept values that a later version adds; this keeps the known ones suggested. */
type Open<Known extends string> = Known | (string & Record<never, never>);

export type PageState = "partial" | "complete" | "failed";

/** What `complete` promises. */
export type Consistency = "best-effort" | "live" | "frozen-ids" | "snapshot";

export type GapReason =
  "access_denied" | "unavailable" | "too_large" | "source_limit" | "walk_limit" | "unverified";

export type ErrorCode =
  | "invalid_arguments"
  | "invalid_continuation"
  | "expired"
  | "arguments_changed"
  | "access_denied"
  | "access_changed"
  | "too_many_walks"
  | "rate_limited"
  | "source_failed";

/**
 * Something known to be missing, or with `unverified`, an end that was reached without proof. An
 * unknown reason is still a gap.
 */
export interface Gap {
  readonly reason: Open<GapReason>;
  readonly count?: number;
  readonly detail?: string;
}

/** Only an exact total that never changed during a walk is evidence. */
export interface Total {
  readonly count: number;
  readonly exact: boolean;
}

export interface PageError {
  readonly code: Open<ErrorCode>;
  readonly retryable: boolean;
  readonly retryAfterMs?: number;
}

/** What a walk has covered so far. Only `state` is required. */
export interface Coverage {
  readonly version?: number;
  readonly state: PageState;
  /** For a model: what it has, what is missing, and what to do next. */
  readonly note?: string;
  readonly walk?: string;
  /** From 1. */
  readonly page?: number;
  /** Items sent in this walk, this page included. */
  readonly delivered?: number;
  /** The fields that identify an item. */
  readonly key?: readonly string[];
  readonly consistency?: Open<Consistency>;
  /** On the last page of a best-effort walk. Two walks confirm each other only if it is equal. */
  readonly checksum?: string;
  readonly total?: Total;
  readonly cutoff?: string;
  readonly expiresAt?: string;
  /** What was actually read, in the author's terms. */
  readonly scope?: Readonly<Record<string, unknown>>;
  /** Everything known to be missing so far, not on this page alone. */
  readonly gaps?: readonly Gap[];
  readonly error?: PageError;
}

/** `coverage` comes first and `items` last, because hosts cut long results. */
export interface Page<Item = unknown> {
  readonly coverage: Coverage;
  readonly continuation?: string;
  readonly items: Item[];
}
