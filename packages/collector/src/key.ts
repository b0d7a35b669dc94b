import { canonicalJson } from "@mcp-pagination/lib";
import { valueAt } from "./path.js";

export type Key = string | number;

/** Beyond 2^53 a number may have been rounded on the way, and so be another item's id too. */
const rounded = (value: unknown): boolean =>
  typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER);

/** Structured keys start with NUL, so a text that does is spelled as one of them. */
const structured = (values: unknown[]): string => `\0${canonicalJson(values)}`;

/**
 * What identifies an item: equal under `===` exactly where the key fields are equal, so 1 is not
 * "1". Undefined where the item lacks its key.
 */
export function keyOf(item: unknown, fields: readonly string[]): Key | undefined {
  const [field] = fields;
  if (field !== undefined && fields.length === 1) {
    const value = valueAt(item, field);
    if (value == null || value === "" || rounded(value)) return undefined;
    if (typeof value === "number") return value;
    return typeof value === "string" && !value.startsWith("\0") ? value : structured([value]);
  }
  const values = fields.map((each) => valueAt(item, each));
  const lacking = values.some((value) => value === undefined || rounded(value));
  return lacking || values.every((value) => value === null) ? undefined : structured(values);
}
