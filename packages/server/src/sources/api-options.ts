import type { Total } from "@mcp-pagination/contract";

export interface UpstreamRequest {
  /** By token or link: the previous `next`, and undefined at the start. */
  readonly token: string | undefined;
  /** By page: from `firstPage`. */
  readonly page: number;
  /** By offset: from 0. */
  readonly offset: number;
  /** The same on every call, so that a page that was cut can be asked for again. */
  readonly pageSize: number;
  readonly signal: AbortSignal | undefined;
}

export interface UpstreamPage<Item> {
  /** All of the upstream's items. To drop some, use `filter`. */
  readonly items: readonly Item[];
  /** By token or link: the next token, or null at the end. Leaving it out is an error. */
  readonly next?: string | null | undefined;
  /** Without it, paging by number or offset ends only at an empty page. */
  readonly hasMore?: boolean | undefined;
  /** A number is taken as exact. */
  readonly total?: number | Total | undefined;
  /** The upstream's own word that it left something out. */
  readonly incomplete?: boolean | undefined;
}

export interface ApiSourceOptions<Item> {
  /** `link` is a token that is a URL. Such URLs mostly hold a page number. */
  readonly by: "token" | "link" | "page" | "offset";
  /** The field that identifies an item, or a function that does. */
  readonly key: string | ((item: Item) => string | number);
  readonly fetch: (request: UpstreamRequest) => Promise<UpstreamPage<Item>>;
  /** What to ask the upstream for. 100 by default. */
  readonly pageSize?: number | undefined;
  /** 1 by default. */
  readonly firstPage?: number | undefined;
  readonly filter?: ((item: Item) => boolean) | undefined;
  /** The most items that the upstream ever gives for one query. Reaching it is a gap. */
  readonly cap?: number | undefined;
  /** Upstream calls for one read. 10 by default. */
  readonly maxCalls?: number | undefined;
  /** `live` by token, and otherwise `best-effort`. Say so if your tokens hide an offset. */
  readonly consistency?: "live" | "best-effort" | undefined;
}
