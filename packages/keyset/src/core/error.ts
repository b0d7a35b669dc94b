// `instanceof` is false across the ESM and CJS copies of a class.
const BRAND = Symbol.for("mcp-pagination.keyset.error");

export type KeysetErrorCode =
  | "invalid_options"
  | "invalid_position"
  | "missing_column"
  | "duplicate_column"
  | "unsupported_type"
  | "unsupported_value"
  | "key_null"
  | "key_not_unique";

/** What cannot be paged safely. Messages name columns, and never hold a row's values. */
export class KeysetError extends Error {
  override readonly name = "KeysetError";
  readonly code: KeysetErrorCode;

  constructor(code: KeysetErrorCode, message: string) {
    super(message);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

export function isKeysetError(value: unknown): value is KeysetError {
  return typeof value === "object" && value !== null && BRAND in value;
}
