import { isPaginationError } from "@mcp-pagination/contract";
import { isRecord, parseJson } from "../json.js";
import type { Refusal } from "../pages.js";
import { valueAt } from "../path.js";
import { causeInText, causeOfStatus, type Cause } from "../read/error-text.js";

const INVALID_PARAMS = -32602;
const METHOD_NOT_FOUND = -32601;
const REQUEST_TIMEOUT = -32001;
const NOT_A_RESULT = /INVALID_RESULT|UNSUPPORTED_RESULT_TYPE|INPUT_REQUIRED|UNEXPECTED_CONTENT/;

interface Circumstances {
  readonly hadToken: boolean;
  readonly closed: boolean;
}

/** An error that came with an HTTP failure, as an unknown method does, is only in the message. */
function rpcCode(thrown: unknown): unknown {
  const code = valueAt(thrown, "code");
  if (typeof code === "number" && code < 0) return code;
  const message = messageOf(thrown);
  return valueAt(parseJson(message.slice(message.indexOf("{"))), "error.code");
}

export function isUnknownMethod(thrown: unknown): boolean {
  return rpcCode(thrown) === METHOD_NOT_FOUND;
}

export function messageOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) {
    return isRecord(thrown) && typeof thrown.message === "string" ? thrown.message : String(thrown);
  }
  // fetch says only "fetch failed", and keeps the reason in its cause.
  const { message, cause } = thrown;
  return cause instanceof Error && !message.includes(cause.message)
    ? `${message} (${cause.message})`
    : message;
}

function causeOf(thrown: unknown, message: string, { hadToken, closed }: Circumstances): Cause {
  const { code, status } = isRecord(thrown) ? thrown : ({} as Record<string, unknown>);
  if (closed) return { code: "network", retryable: false };
  if (rpcCode(thrown) === INVALID_PARAMS) {
    return { code: hadToken ? "invalid_continuation" : "invalid_arguments", retryable: false };
  }

  // The first generation keeps an HTTP status in `code`, the second in `status`.
  const http = [status, code].find((each) => typeof each === "number" && each >= 300 && each < 600);
  if (typeof http === "number") {
    const cause = causeOfStatus(http);
    return cause.code === "source_failed" ? { ...cause, code: "network" } : cause;
  }
  if (
    thrown instanceof Error &&
    /^(Unauthorized|InsufficientScope)/.test(thrown.constructor.name)
  ) {
    return { code: "access_denied", retryable: false };
  }
  if (typeof code === "string" && NOT_A_RESULT.test(code)) {
    return { code: "unreadable", retryable: false };
  }
  const lost = code === REQUEST_TIMEOUT || /connection closed/i.test(message);
  return typeof code === "number" && !lost && !(thrown instanceof DOMException)
    ? causeInText(message)
    : { code: "network", retryable: true };
}

/** Sorts what a client threw into the outcome's codes. */
export function refusalOfThrown(thrown: unknown, circumstances: Circumstances): Refusal {
  const message = messageOf(thrown);
  if (isPaginationError(thrown)) {
    const { code, retryable, retryAfterMs } = thrown;
    return { ok: false, code, retryable, retryAfterMs, message, raw: thrown };
  }
  const wait = valueAt(thrown, "data.retryAfterMs");
  const retryAfterMs = typeof wait === "number" && wait >= 0 ? wait : undefined;
  const cause = causeOf(thrown, message, circumstances);
  return { ok: false, ...cause, retryAfterMs, message, raw: thrown };
}
