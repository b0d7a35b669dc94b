import type { Schema } from "@mcp-pagination/contract";
import { isRecord } from "../json.js";
import type { PageRead, Reading } from "../pages.js";
import { unreadable } from "./refusal.js";

interface Validation {
  readonly value?: unknown;
  readonly issues?: readonly { readonly message: string; readonly path?: readonly unknown[] }[];
}
type Validate = (value: unknown) => Validation | Promise<Validation>;

/** Parses a page's items. One that does not fit fails the page, since skipping it would hide it. */
export function itemParser(schema: Schema<unknown, unknown>): (page: PageRead) => Promise<Reading> {
  const standard: unknown = (schema as Partial<Schema>)["~standard"];
  if (!isRecord(standard) || typeof standard.validate !== "function") {
    throw new TypeError("`item` must be a schema, such as z.object({ id: z.string() }).");
  }
  const validate = standard.validate as Validate;
  return async (page) => {
    const items: unknown[] = [];
    for (const item of page.items) {
      const pending = validate(item);
      const { value, issues } = pending instanceof Promise ? await pending : pending;
      if (issues) {
        const [{ message, path = [] } = { message: "invalid" }] = issues;
        const where = path.map((part) => String(isRecord(part) ? part.key : part)).join(".");
        const problem = where ? `${where}: ${message}` : message;
        return unreadable(`Item ${items.length + 1} of the page does not fit (${problem}).`);
      }
      items.push(value);
    }
    return { ...page, items, sent: page.items };
  };
}
