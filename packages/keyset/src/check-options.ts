import { isRecord, messageOf, refuseUnknown } from "@mcp-pagination/lib";
import { invalidOptions } from "./error.js";
import type { KeysetOptions } from "./options.js";

const isSplitValue = (value: unknown): boolean =>
  value === null ||
  Number.isFinite(value) ||
  ["string", "bigint", "boolean"].includes(typeof value);

/** A forgotten or misspelt `splitBy` must not pass for an empty set, or for the whole table. */
export function checkOptions(caller: string, options: Partial<KeysetOptions<unknown>>): void {
  const { query, orderBy = [], splitBy } = options;
  asKeysetError(() => {
    refuseUnknown(caller, options, ["query", "orderBy", "key", "splitBy", "total"]);
    if (!isRecord(query) || !("run" in query)) refuseUnknown("query", query, ["sql", "params"]);
    refuseUnknown("splitBy", splitBy, ["column", "values"]);
    for (const entry of [orderBy].flat())
      refuseUnknown("orderBy", entry, ["column", "direction", "nulls"]);
  });
  if (typeof query?.sql !== "string") {
    throw invalidOptions(
      "query must be { sql, params }, or a select passed through fromKysely, fromDrizzle or fromKnex.",
    );
  }
  if (!Array.isArray(orderBy))
    throw invalidOptions('orderBy must be a list, such as ["created_at"].');
  if (!splitBy) return;
  const { column, values } = splitBy;
  if (typeof column !== "string" || !Array.isArray(values) || !values.every(isSplitValue)) {
    throw invalidOptions(
      "splitBy needs a column, and values that are strings, numbers, booleans or null.",
    );
  }
}

/** Runs the checks of option names, so that these too fail with a code. */
export function asKeysetError(check: () => void): void {
  try {
    check();
  } catch (error) {
    throw invalidOptions(messageOf(error));
  }
}
