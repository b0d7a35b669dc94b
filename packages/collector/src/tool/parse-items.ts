import { issuePath, validatorOf } from "@mcp-pagination/lib";
import type { PageRead, Reading } from "../pages.js";
import { unreadable } from "../read/refusal.js";

/** Parses a page's items. One that does not fit fails the page, since skipping it would hide it. */
export function itemParser(schema: unknown): (page: PageRead) => Promise<Reading> {
  const validate = validatorOf("item", schema);
  return async (page) => {
    const items: unknown[] = [];
    for (const item of page.items) {
      const pending = validate(item);
      const parsed = pending instanceof Promise ? await pending : pending;
      if (parsed.issues) {
        const [issue = { message: "invalid" }] = parsed.issues;
        const problem = [issuePath(issue), issue.message].filter(Boolean).join(": ");
        return unreadable(`Item ${items.length + 1} of the page does not fit (${problem}).`);
      }
      items.push(parsed.value);
    }
    return { ...page, items, sent: page.sent ?? page.items };
  };
}
