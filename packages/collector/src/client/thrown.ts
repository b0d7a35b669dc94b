import { isPaginationError } from "@mcp-pagination/contract";
import {
  ANSWER_TOO_LARGE,
  INVALID_PARAMS,
  isRecord,
  messageOf,
  METHOD_NOT_FOUND,
  TIMED_OUT,
} from "@mcp-pagination/lib";
import { parseJson } from "../json.js";
import type { Refusal } from "../pages.js";
import { valueAt } from "../path.js";
import { causeInText, type Cause } from "./error-text.js";
import { waitInFields } from "./stated-wait.js";
import { AnswerTooLarge } from "./transport.js";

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

const final = (code: string): Cause => ({ code, retryable: false });

/** The cause by a JSON-RPC error. Our own catalogs state the contract's code, as a tool does. */
function rpcCause(thrown: unknown, hadToken: boolean): Cause | undefined {
  const invalid = rpcCode(thrown) === INVALID_PARAMS;
  const [code, retryable] = [valueAt(thrown, "data.code"), valueAt(thrown, "data.retryable")];
  if (typeof code === "string" && typeof retryable === "boolean") {
    if (!invalid || code === "expired") return { code, retryable };
  }
  return invalid ? final(hadToken ? "invalid_continuation" : "invalid_arguments") : undefined;
}

/** The first generation keeps an HTTP status in `code`, the second in `status`, Vercel in `statusCode`. */
function httpCause(thrown: unknown, message: string): Cause | undefined {
  const { status, statusCode, code }: Record<string, unknown> = isRecord(thrown) ? thrown : {};
  const http = [status, statusCode, code].find(
    (each) => typeof each === "number" && each >= 300 && each < 600,
  );
  if (typeof http !== "number") return undefined;
  const cause = causeInText(message, { status: http });
  return cause.code === "source_failed" ? { ...cause, code: "network" } : cause;
}

function otherCause(thrown: unknown, message: string): Cause {
  const code = isRecord(thrown) ? thrown.code : undefined;
  const kind = thrown instanceof Error ? thrown.constructor.name : "";
  if (/^(Unauthorized|InsufficientScope)/.test(kind)) return final("access_denied");
  if (typeof code === "string" && NOT_A_RESULT.test(code)) return final("unreadable");
  const lost = code === TIMED_OUT || /connection closed/i.test(message);
  const said = causeInText(message);
  if (typeof code === "number" && !lost && !(thrown instanceof DOMException)) return said;
  // A caller's own function may throw its upstream's words.
  return said.code === "source_failed" ? { ...said, code: "network", retryable: true } : said;
}

export const isTooLarge = (thrown: unknown): boolean =>
  thrown instanceof AnswerTooLarge || messageOf(thrown).includes(ANSWER_TOO_LARGE);

function causeOf(thrown: unknown, message: string, { hadToken, closed }: Circumstances): Cause {
  if (isTooLarge(thrown)) return final("unreadable");
  if (closed) return final("network");
  return rpcCause(thrown, hadToken) ?? httpCause(thrown, message) ?? otherCause(thrown, message);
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
