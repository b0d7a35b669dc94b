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

interface Named {
  readonly field: string;
}

export function duplicateColumn(name: string): KeysetError {
  return new KeysetError(
    "duplicate_column",
    `The query has two columns named "${name}", or that name is reserved. Give it an alias.`,
  );
}

export function duplicateKey(keys: readonly Named[]): KeysetError {
  const names = keys.map(({ field }) => `"${field}"`).join(", ");
  return new KeysetError(
    "duplicate_key",
    `The key ${names} is not unique in this query, so a page could end between two equal rows and lose one. Add a column to key, or remove the join that repeats rows.`,
  );
}

export function nullKey({ field }: Named): KeysetError {
  return new KeysetError(
    "null_key",
    `The key "${field}" is NULL in a row. Choose a key that never is, or filter such rows out.`,
  );
}

export function comparedOtherwise(order: readonly Named[]): KeysetError {
  return unsupportedType(
    order.map(({ field }) => field).join('", "'),
    "compared differently from how it reads, so that a row would be lost or come twice",
  );
}

export function invalidOptions(message: string): KeysetError {
  return new KeysetError("invalid_options", message);
}

export const invalidPosition = (): KeysetError =>
  new KeysetError("invalid_position", "This position is not one of this order's.");
