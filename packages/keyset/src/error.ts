const BRAND = Symbol.for("mcp-pagination.keyset-error");

export type KeysetErrorCode =
  | "invalid_options"
  | "invalid_position"
  | "missing_column"
  | "duplicate_column"
  | "unsupported_type"
  | "null_key"
  | "duplicate_key";

/** Something that cannot be paged safely. The message names the column and the mend. */
export class KeysetError extends Error {
  override readonly name = "KeysetError";

  constructor(
    readonly code: KeysetErrorCode,
    message: string,
  ) {
    super(message);
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Unlike `instanceof`, this holds across the ESM and CJS copies of the package. */
export function isKeysetError(value: unknown): value is KeysetError {
  return typeof value === "object" && value !== null && BRAND in value;
}

export function unsupportedType(column: string, type: string): KeysetError {
  return new KeysetError(
    "unsupported_type",
    `Cannot page by "${column}", which is ${type}. Select a number, a time or a short text made from it, and order by that.`,
  );
}
