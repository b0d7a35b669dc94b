import { isPaginationError, PaginationError } from "@mcp-pagination/contract";

/** The parts of a `fetch` response that we read. */
export interface UpstreamResponse {
  readonly status: number;
  readonly url: string;
  readonly headers: { get(name: string): string | null };
  json(): Promise<unknown>;
}

/** RFC 9110, section 10.2.3: a number of seconds, or a date. */
function retryAfterMs(header: unknown): number | undefined {
  if (typeof header !== "string" && typeof header !== "number") return undefined;
  const text = String(header).trim();
  const ms = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

interface HttpFailure {
  readonly status?: unknown;
  readonly statusCode?: unknown;
  readonly headers?: { get?(name: string): unknown; "retry-after"?: unknown };
  readonly response?: HttpFailure;
}

/** Recognises a rate limit in a response, or in what an HTTP client such as axios or got throws. */
export function asRateLimit(cause: unknown): PaginationError | undefined {
  if (typeof cause !== "object" || cause === null || isPaginationError(cause)) return undefined;
  const failure: HttpFailure = cause;
  const { status, statusCode, headers } = failure.response ?? failure;
  const wait = retryAfterMs(headers?.get?.("retry-after") ?? headers?.["retry-after"]);
  const code = status ?? statusCode;
  // GitHub answers 403, with Retry-After.
  if (code !== 429 && !(code === 403 && wait !== undefined)) return undefined;
  return new PaginationError("rate_limited", `The upstream answered ${code}.`, {
    retryAfterMs: wait,
  });
}

/** A response's JSON. A bad status is an error, and so can never pass for an empty last page. */
export async function responseJson(response: UpstreamResponse): Promise<unknown> {
  const { status, headers } = response;
  if (status >= 200 && status < 300) return response.json();
  throw (
    asRateLimit(response) ??
    new PaginationError("source_failed", `The upstream answered ${status}.`, {
      retryable: [502, 503, 504].includes(status),
      retryAfterMs: retryAfterMs(headers.get("retry-after")),
    })
  );
}

/** The URL that a response's Link header (RFC 8288) calls "next", or null. */
export function nextLink({
  headers,
  url,
}: Pick<UpstreamResponse, "headers" | "url">): string | null {
  const links = (headers.get("link") ?? "").matchAll(/<([^<>]*)>((?:"[^"]*"|[^"<])*)/g);
  for (const [, target = "", parameters = ""] of links) {
    const pairs = [...parameters.matchAll(/;\s*([\w*]+)\s*=\s*(?:"([^"]*)"|([^\s;,]*))/g)];
    const rel = pairs.find(([, name]) => name?.toLowerCase() === "rel");
    if (!(rel?.[2] ?? rel?.[3] ?? "").toLowerCase().split(/\s+/).includes("next")) continue;
    const next = new URL(target, url);
    // The caller will send its credentials there.
    if (next.origin !== new URL(url).origin) {
      throw new Error(`The upstream's next link leads to another origin, ${next.origin}.`);
    }
    return next.href;
  }
  return null;
}
