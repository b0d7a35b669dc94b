import { KeysetError } from "./error.js";

const listed = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(", ");

export function invalidOptions(message: string): KeysetError {
  return new KeysetError("invalid_options", message);
}

export function invalidPosition(): KeysetError {
  return new KeysetError(
    "invalid_position",
    "This position or key was not made by a keyset with these columns. Start from the first page.",
  );
}

export function missingColumn(name: string, present: readonly string[]): KeysetError {
  return new KeysetError(
    "missing_column",
    `The query does not select "${name}". Add it to the select list, or use one of ${listed(present)}.`,
  );
}

export function duplicateColumn(name: string): KeysetError {
  return new KeysetError(
    "duplicate_column",
    `The query selects two columns named "${name}". Drop one, or rename it with AS.`,
  );
}

export function unsupportedType(name: string, type: string): KeysetError {
  return new KeysetError(
    "unsupported_type",
    `"${name}" has the type ${type}, which cannot be paged exactly. Select a number, a time or a text computed from it, and sort by that.`,
  );
}

export function unsupportedValue(name: string, causeAndMend: string): KeysetError {
  return new KeysetError("unsupported_value", `"${name}" ${causeAndMend}`);
}

export function keyNull(name: string): KeysetError {
  return new KeysetError(
    "key_null",
    `The key column "${name}" is NULL in a row. Choose a key that is never NULL, or filter such rows out.`,
  );
}

export function keyNotUnique(names: readonly string[]): KeysetError {
  return new KeysetError(
    "key_not_unique",
    `The key ${listed(names)} is not unique: two rows share it. Add columns to the key until it is; after a one-to-many join, add the joined table's key.`,
  );
}
