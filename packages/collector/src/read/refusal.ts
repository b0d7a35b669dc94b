import type { Refusal } from "../pages.js";

export function unreadable(message: string): Refusal {
  return { ok: false, code: "unreadable", message, retryable: false };
}
