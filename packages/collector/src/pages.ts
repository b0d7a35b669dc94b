import type { Coverage, Gap } from "@mcp-pagination/contract";

/** What fetches a page: a continuation, a cursor, a page number or an offset. */
export type Token = string | number;

export interface PageRequest {
  /** Absent for page 1. It is sent as it is, even if it is junk. */
  readonly token?: Token | undefined;
  readonly pageSize?: number | undefined;
  /** Items on the earlier pages, for an upstream that stops at a cap. */
  readonly received?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface PageRead<Item = unknown> {
  readonly ok: true;
  readonly items: Item[];
  /** The items as they arrived, where a schema has parsed `items`. */
  readonly sent?: readonly unknown[] | undefined;
  /** Fetches the next page. */
  readonly next?: Token | undefined;
  /** Without `next`: false is the server's end signal, true says that more exists, absent is silence. */
  readonly more?: boolean | undefined;
  /** The fields that identify an item. */
  readonly key?: readonly string[] | undefined;
  /** The size of the whole set, where it is stated as exact. */
  readonly total?: number | undefined;
  /** Paged by offset or number, so that a deletion can hide an item. */
  readonly byOffset?: boolean | undefined;
  readonly gaps?: readonly Gap[] | undefined;
  readonly coverage?: Coverage | undefined;
  /** The page took more than one call with the same token. */
  readonly repeated?: boolean | undefined;
  /** The result as the server sent it. It holds tokens. */
  readonly raw?: unknown;
}

export interface Refusal {
  readonly ok: false;
  /** `network`, `unreadable`, or an error code of the contract. */
  readonly code: string;
  readonly message: string;
  readonly retryable: boolean;
  readonly retryAfterMs?: number | undefined;
  readonly coverage?: Coverage | undefined;
  /** The result as the server sent it, or what the client threw. */
  readonly raw?: unknown;
}

export type Reading<Item = unknown> = PageRead<Item> | Refusal;

/** Fetches single pages of one tool call or one catalog. It remembers no position. */
export interface Pages<Item = unknown> {
  /** A catalog has no checkpoints, and starts again once if its cursor is rejected. */
  readonly kind: "tool" | "catalog";
  readonly name: string;
  /** Differs wherever a checkpoint would be misread: other arguments, profile or key. */
  readonly fingerprint: string;
  /** A failure resolves, as a refusal. */
  read(request?: PageRequest): Promise<Reading<Item>>;
}
