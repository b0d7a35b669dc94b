import { isRateLimit, isRecord, maskOpaque, mayRetry } from "@mcp-pagination/lib";
import type { Refusal } from "../pages.js";
import { valueAt } from "../path.js";
import { waitInFields, waitInText } from "./stated-wait.js";

export type Cause = Pick<Refusal, "code" | "retryable" | "retryAfterMs">;

function causeOfStatus(status: number): Cause {
  if (status === 429) return { code: "rate_limited", retryable: true };
  if (status === 401 || status === 403) return { code: "access_denied", retryable: false };
  return { code: "source_failed", retryable: mayRetry(status) };
}

/** An error says what it is at its start; the rest may be a whole web page. */
const READ_CHARACTERS = 4000;
/** Its port, path and query may hold any number or word, so it is replaced by "url". */
const URL_IN_TEXT = /\bhttps?:\/\/\S+/gi;
const RATE_LIMIT = /rate.?limit|too many requests|throttl(?:ed|ing)/i;
const DROPPED =
  /\bE(?:CONNRESET|TIMEDOUT|AI_AGAIN)\b|socket hang up|fetch failed|connection reset/i;

/** Without "not found", which follows any id: "Issue 503 not found". */
const PHRASES: Readonly<Record<string, number>> = {
  "bad request": 400,
  unauthorized: 401,
  forbidden: 403,
  "request timeout": 408,
  "internal server error": 500,
  "bad gateway": 502,
  "service unavailable": 503,
  "gateway timeout": 504,
};
const PHRASE = Object.keys(PHRASES).join("|");
const NO_COUNT = "(?![.,]\\d| (?:items|rows|results|records|entries|characters|bytes|ms)\\b)";

/** A number is a status only beside words that make it one. The surer forms come first. */
const STATUS_FORMS = [
  new RegExp(`\\b([45]\\d\\d)\\W{1,3}(?:${PHRASE}|(?:client|server) error)`, "i"),
  new RegExp(
    `(?:^|(?:error|status|code|\\bhttp(?:/[\\d.]+)?|\\burl|returned|responded(?: with)?|failed(?: with)?)\\W{1,4}|\\bhttp)([45]\\d\\d)\\b${NO_COUNT}`,
    "i",
  ),
];
/** The phrase with no number, as a clause of its own: not "Forbidden character in the query". */
const BARE_PHRASE = new RegExp(`(?:^|[:(-] ?)(${PHRASE})(?! \\w)`, "im");

function statusInText(text: string): number {
  const number = STATUS_FORMS.map((form) => form.exec(text)?.[1]).find(Boolean);
  return Number(number ?? PHRASES[BARE_PHRASE.exec(text)?.[1]?.toLowerCase() ?? ""] ?? 0);
}

/**
 * A foreign server relays its upstream's failure as prose. This picks the code, never the state.
 * `stated` is a status or a wait that is known from elsewhere.
 */
export function causeInText(
  whole: string,
  stated: { status?: number | undefined; waitMs?: number | undefined } = {},
): Cause {
  const text = whole.slice(0, READ_CHARACTERS).replace(URL_IN_TEXT, "url:");
  const status = stated.status ?? statusInText(text);
  const retryAfterMs = stated.waitMs ?? waitInText(text);
  const waits = retryAfterMs !== undefined;
  const limited = RATE_LIMIT.test(text) || isRateLimit(status, waits);
  const { code, retryable } = causeOfStatus(limited ? 429 : status);
  const passing = status === 0 && (waits || DROPPED.test(text));
  return { code, retryable: retryable || passing, retryAfterMs };
}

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
  const said = ["message", "error.message", "errors.0.message", "error"]
    .map((path) => valueAt(value, path))
    .find((found) => found != null);
  const words = typeof said === "string" ? said : text || "The tool reported an error.";
  const status = errorStatus(value);
  return {
    ok: false,
    ...causeInText(words, { status, waitMs: waitInFields(value) }),
    message: maskOpaque(status === undefined ? words : `${status}: ${words}`),
  };
}
