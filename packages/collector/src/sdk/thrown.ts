import { isPaginationError } from "@mcp-pagination/contract";
import { ANSWER_TOO_LARGE, isRecord, messageOf } from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import type { Refusal } from "../pages.js";
import { valueAt } from "../path.js";
import { causeInText, type Cause } from "../read/error-text.js";
import { waitInFields } from "../read/stated-wait.js";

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

function causeOf(thrown: unknown, message: string, { hadToken, closed }: Circumstances): Cause {
  const { code, status, statusCode, data }: Record<string, unknown> = isRecord(thrown)
    ? thrown
    : {};
  if (closed) return { code: "network", retryable: false };
  if (message.includes(ANSWER_TOO_LARGE)) return { code: "unreadable", retryable: false };
  // Our own catalogs state the contract's code, as a tool does.
  if (isRecord(data) && typeof data.code === "string" && typeof data.retryable === "boolean") {
    if (rpcCode(thrown) !== INVALID_PARAMS || data.code === "expired") {
      return { code: data.code, retryable: data.retryable };
    }
  }
  if (rpcCode(thrown) === INVALID_PARAMS) {
    return { code: hadToken ? "invalid_continuation" : "invalid_arguments", retryable: false };
  }

  // The first generation keeps an HTTP status in `code`, the second in `status`, Vercel in `statusCode`.
  const http = [status, statusCode, code].find(
    (each) => typeof each === "number" && each >= 300 && each < 600,
  );
  if (typeof http === "number") {
    const cause = causeInText(message, { status: http });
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
  const said = causeInText(message);
  if (typeof code === "number" && !lost && !(thrown instanceof DOMException)) return said;
  // A caller's own function may throw its upstream's words.
  return said.code === "source_failed" ? { ...said, code: "network", retryable: true } : said;
}

/** Sorts what a client threw into the outcome's codes. */
export function refusalOfThrown(thrown: unknown, circumstances: Circumstances): Refusal {
  const message = messageOf(thrown);
  if (isPaginationError(thrown)) {
    const { code, retryable, retryAfterMs } = thrown;
    return { ok: false, code, retryable, retryAfterMs, message, raw: thrown };
  }
  const cause = causeOf(thrown, message, circumstances);
  const retryAfterMs = waitInFields(thrown) ?? cause.retryAfterMs;
  return { ok: false, ...cause, retryAfterMs, message, raw: thrown };
}
