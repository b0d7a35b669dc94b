import { isRecord } from "./is-record.js";

/** The words of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  if (!isRecord(thrown) || typeof thrown.message !== "string") return String(thrown);
  // fetch says only "fetch failed", and keeps the reason in its cause.
  const { message, cause } = thrown;
  return cause instanceof Error && !message.includes(cause.message)
    ? `${message} (${cause.message})`
    : message;
}
