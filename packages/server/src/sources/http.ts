import { isPaginationError, PaginationError } from "@mcp-pagination/contract";
import { isRateLimit, isRecord, MAX_ANSWER_BYTES, msUntil } from "@mcp-pagination/lib";
import Link from "http-link-header";

/** The parts of a `fetch` response that we read. */
export interface UpstreamResponse {
  readonly status: number;
  readonly url: string;
  readonly headers: { get(name: string): string | null };
  /** A stream of bytes is read in place of `json()`, so that its size can be limited. */
  readonly body?: unknown;
  json(): Promise<unknown>;
}

/** A response, or what an HTTP client such as axios, got or Octokit throws. */
interface HttpFailure {
  readonly status?: unknown;
  readonly statusCode?: unknown;
  readonly headers?: { get?(name: string): unknown };
  readonly response?: HttpFailure;
}

function replyIn(cause: unknown): HttpFailure {
  const failure: HttpFailure = isRecord(cause) ? cause : {};
  const { status, statusCode, headers } = failure.response ?? failure;
  return { status: status ?? statusCode, headers };
}

/** The first of these headers that is there. */
function headerIn({ headers }: HttpFailure, ...names: string[]): string | undefined {
  return names
    .map((name) => headers?.get?.(name) ?? (headers as Record<string, unknown> | undefined)?.[name])
    .find((value) => typeof value === "string" || typeof value === "number")
    ?.toString()
    .trim();
}

const quota = (part: string): string[] =>
  ["x-ratelimit", "x-rate-limit", "ratelimit"].map((prefix) => `${prefix}-${part}`);

/** Recognises a rate limit. GitHub's is a 403, with Retry-After or with no requests remaining. */
export function asRateLimit(cause: unknown): PaginationError | undefined {
  if (isPaginationError(cause)) return undefined;
  const reply = replyIn(cause);
  const told = msUntil(headerIn(reply, "retry-after"));
  const remaining = headerIn(reply, ...quota("remaining"));
  if (!isRateLimit(reply.status, told !== undefined || remaining === "0")) return undefined;
  // While requests remain, the reset belongs to another limit than the one that was hit.
  const reset =
    (remaining ?? "0") === "0" ? msUntil(headerIn(reply, ...quota("reset"))) : undefined;
  return new PaginationError("rate_limited", `The upstream answered ${String(reply.status)}.`, {
    retryAfterMs: told ?? reset,
  });
}

const PASSING_STATUSES: readonly unknown[] = [502, 503, 504];
/** How Node, undici and browsers name a request that got no answer. */
const NO_ANSWER =
  /\b(?:ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_|UND_ERR|TimeoutError|fetch failed|Failed to fetch)/;

/** Whether a failure is known to say nothing about the request that met it. */
export function isPassing(error: unknown): boolean {
  if (isPaginationError(error)) return error.retryable || error.code === "access_denied";
  const { status } = replyIn(error);
  if (status !== undefined) return PASSING_STATUSES.includes(status);
  return isRecord(error) && NO_ANSWER.test([error.code, error.name, error.message].join(" "));
}

async function limitedJson(body: AsyncIterable<Uint8Array>): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  // Leaving the loop cancels the stream. The count is of decoded bytes, so gzip hides nothing.
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) {
      const message = `The upstream's answer is above the limit of ${MAX_ANSWER_BYTES / 2 ** 20} MiB. Lower pageSize.`;
      throw new PaginationError("source_failed", message);
    }
    chunks.push(chunk);
  }
  return new Response(new Blob(chunks)).json();
}

/**
 * A response's JSON, of 64 MiB at most. A bad status is an error, and so can never pass for an empty
 * last page.
 */
export async function responseJson(response: UpstreamResponse): Promise<unknown> {
  const { status, headers, body } = response;
  if (status >= 200 && status < 300) {
    const streams = isRecord(body) && Symbol.asyncIterator in body;
    return streams ? limitedJson(body as AsyncIterable<Uint8Array>) : response.json();
  }
  throw (
    asRateLimit(response) ??
    new PaginationError("source_failed", `The upstream answered ${status}.`, {
      retryable: PASSING_STATUSES.includes(status),
      retryAfterMs: msUntil(headerIn({ headers }, "retry-after")),
    })
  );
}

/** The parser overlooks the link after a space before a comma, or after a parameter with no value. */
const tidied = (header: string): string =>
  header.replace(/(<[^<>]*>|"(?:\\.|[^"\\])*")|;\s*[\w*-]*\s*(?=[;,]|$)|\s+/g, "$1");

/** The URL that a response's Link header (RFC 8288) calls "next", or null. */
export function nextLink({
  headers,
  url,
}: Pick<UpstreamResponse, "headers" | "url">): string | null {
  const [link] = Link.parse(tidied(headers.get("link") ?? "")).rel("next");
  // Sentry always sends a next link, and says here whether it leads anywhere.
  if (!link || link.results === "false") return null;
  const next = new URL(link.uri, url);
  // The caller will send its credentials there.
  if (next.origin !== new URL(url).origin) {
    throw new Error(`The upstream's next link leads to another origin, ${next.origin}.`);
  }
  return next.href;
}
