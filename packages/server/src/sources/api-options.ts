import type { Total } from "@mcp-pagination/contract";
import { refuseUnknown } from "@mcp-pagination/lib";

export interface UpstreamRequest {
  /** By token or link: the previous `next`, and undefined at the start. */
  readonly token: string | undefined;
  /** By page: from `firstPage`. */
  readonly page: number;
  /** By offset: from 0. It may lie a little before the end of the last page. */
  readonly offset: number;
  /** The same on every call, except by page, where pages overlap by changing it. */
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
  /** By page, the upstream is asked for page 0 unless you say. */
  readonly firstPage?: number | undefined;
  readonly filter?: ((item: Item) => boolean) | undefined;
  /**
   * The most items that the upstream ever gives for one query, or `Infinity`. Reaching it is a gap.
   * Without it, a list that ends at a multiple of 1,000 is unverified.
   */
  readonly cap?: number | undefined;
  /** Upstream calls for one read. 10 by default. */
  readonly maxCalls?: number | undefined;
  /** `live` vouches that tokens or links hold a key. `best-effort` says that they hide an offset. */
  readonly consistency?: "live" | "best-effort" | undefined;
  /** Starts each page inside the last, which proves that no item lies between them. On by default. */
  readonly overlap?: boolean | undefined;
}

/** The options, checked, with their defaults. */
export interface ApiSettings<Item> extends ApiSourceOptions<Item> {
  readonly pageSize: number;
  readonly firstPage: number;
  readonly maxCalls: number;
  readonly cap: number;
  readonly overlap: boolean;
  /** The author said, so nothing need be asked or doubted. */
  readonly knowsFirstPage: boolean;
  readonly knowsCap: boolean;
}

export const byPosition = ({ by }: Pick<ApiSourceOptions<unknown>, "by">): boolean =>
  by === "page" || by === "offset";

const OPTIONS = Object.keys({
  by: true,
  key: true,
  fetch: true,
  pageSize: true,
  firstPage: true,
  filter: true,
  cap: true,
  maxCalls: true,
  consistency: true,
  overlap: true,
} satisfies Record<keyof ApiSourceOptions<unknown>, true>);

function demand(holds: boolean, name: string, what: string): void {
  if (!holds) throw new TypeError(`apiSource's ${name} must be ${what}.`);
}

export function apiSettings<Item>(options: ApiSourceOptions<Item>): ApiSettings<Item> {
  refuseUnknown("apiSource", options, OPTIONS);
  const { by, consistency = "live", overlap = byPosition(options) } = options;
  const pageSize = options.pageSize ?? 100;
  const maxCalls = options.maxCalls ?? 10;
  const ways = ["token", "link", "page", "offset"];
  demand(ways.includes(by), "by", '"token", "link", "page" or "offset"');
  demand(["live", "best-effort"].includes(consistency), "consistency", '"live" or "best-effort"');
  for (const [name, count] of Object.entries({ pageSize, maxCalls })) {
    demand(Number.isSafeInteger(count) && count > 0, name, "a whole number above 0");
  }
  demand(typeof overlap === "boolean", "overlap", "true or false");
  demand(!overlap || byPosition(options), "overlap", `left out with by: "${by}"`);
  return {
    by,
    // The options may be an instance of a class, whose methods a spread would lose.
    key: options.key,
    filter: options.filter,
    consistency: options.consistency,
    fetch: (request) => options.fetch(request),
    pageSize,
    maxCalls,
    overlap,
    firstPage: options.firstPage ?? 1,
    cap: options.cap ?? Infinity,
    knowsFirstPage: by !== "page" || options.firstPage !== undefined,
    knowsCap: options.cap !== undefined,
  };
}
