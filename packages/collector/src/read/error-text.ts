import { isRecord } from "../json.js";
import type { Refusal } from "../pages.js";
import { valueAt } from "../path.js";
import { maskOpaque } from "../quote.js";

export type Cause = Pick<Refusal, "code" | "retryable">;

export function causeOfStatus(status: number): Cause {
  if (status === 429) return { code: "rate_limited", retryable: true };
  if (status === 401 || status === 403) return { code: "access_denied", retryable: false };
  return { code: "source_failed", retryable: status === 408 || (status >= 500 && status !== 501) };
}

const RATE_LIMIT = /rate.?limit|too many requests/i;
const STATUS = /(?:^|\b(?:error|status|code|http)\b\W{0,3})([45]\d\d)\b/i;

/** A foreign server relays its upstream's failure as prose. This picks the code, never the state. */
export function causeInText(text: string): Cause {
  return causeOfStatus(RATE_LIMIT.test(text) ? 429 : Number(STATUS.exec(text)?.[1] ?? 0));
}

const first = (value: unknown, paths: string[]): unknown =>
  paths.map((path) => valueAt(value, path)).find((found) => found != null);

function errorStatus(value: unknown): number | undefined {
  return ["status", "statusCode", "code", "error.status", "error.code"]
    .map((path) => Number(valueAt(value, path)))
    .find((status) => status >= 400 && status < 600);
}

/** For output that is no page in any case: whether it is better reported as an error. */
export function looksLikeError(value: unknown): boolean {
  if (!isRecord(value)) return false;
  return Boolean(value.error) || value.status === "error" || errorStatus(value) !== undefined;
}

/** An error that arrived as a tool's output, as JSON or as text. */
export function upstreamError(value: unknown, text: string): Refusal {
  const said = first(value, ["message", "error.message", "errors.0.message", "error"]);
  const words = typeof said === "string" ? said : text || "The tool reported an error.";
  const status = errorStatus(value);
  const limited = RATE_LIMIT.test(words);
  const cause = status === undefined || limited ? causeInText(words) : causeOfStatus(status);
  const seconds = Number(first(value, ["retry_after", "retryAfter"]));
  return {
    ok: false,
    ...cause,
    message: maskOpaque(status === undefined ? words : `${status}: ${words}`),
    retryAfterMs: seconds >= 0 ? seconds * 1000 : undefined,
  };
}
