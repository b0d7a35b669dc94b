import { refuseUnknown } from "@mcp-pagination/lib";
import type { ErrorCode } from "./page.js";

// `instanceof` is false across the ESM and CJS copies of a class.
const BRAND = Symbol.for("mcp-pagination.error");

export interface PaginationErrorOptions {
  /** By default, true for `too_many_walks` and `rate_limited` alone. */
  readonly retryable?: boolean | undefined;
  readonly retryAfterMs?: number | undefined;
  readonly cause?: unknown;
}

/**
 * A failure with a code of the contract. Throw it from a source or from `authorize` to choose the
 * failed page's code. Its message goes to the server's log and not to the caller, except that of
 * `invalid_arguments`, which tells the caller what to correct.
 */
export class PaginationError extends Error {
  override readonly name = "PaginationError";
  readonly code: ErrorCode;
  readonly retryable: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(code: ErrorCode, message: string = code, options: PaginationErrorOptions = {}) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause });
    refuseUnknown("PaginationError", options, ["retryable", "retryAfterMs", "cause"]);
    this.code = code;
    this.retryable = options.retryable ?? (code === "too_many_walks" || code === "rate_limited");
    this.retryAfterMs = options.retryAfterMs;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

export function isPaginationError(value: unknown): value is PaginationError {
  return typeof value === "object" && value !== null && BRAND in value;
}
