import { isRecord } from "./is-record.js";

/** A refused connection to a name with several addresses has no message of its own. */
const firstOf = (thrown: unknown): unknown =>
  thrown instanceof AggregateError && !thrown.message ? (thrown.errors[0] ?? thrown) : thrown;

/** The words of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  const error = firstOf(thrown);
  if (!isRecord(error) || typeof error.message !== "string") return String(error);
  // fetch says only "fetch failed", and keeps the reason in its cause.
  const [message, cause] = [error.message, firstOf(error.cause)];
  return cause instanceof Error && !message.includes(cause.message)
    ? `${message} (${cause.message})`
    : message;
}
