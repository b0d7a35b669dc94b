import type { Batch, ReadRequest } from "@mcp-pagination/contract";
import type { Reader } from "./reader.js";

const SAYS_CHANGE =
  /updat|modif|modstamp|mtime|\b(?:upd|changed?|edit(?:ed)?|touched|seen|sync(?:ed)?|refreshed|accessed|activity|pushed|write|last ?(?!name)\w+)\b/;

/**
 * Whether a column's name says that it changes, as `updated_at` does. An edit then moves an unread
 * row behind the walk, which only a count shows.
 */
export function namesChange(field: string): boolean {
  const words = field.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\W_]+/g, " ");
  return SAYS_CHANGE.test(words.toLowerCase());
}

/** Counts on a walk's first read, and again only to explain an end that is at odds with that count. */
export async function withTotal<Row>(
  reader: Reader<Row>,
  request: ReadRequest,
): Promise<Batch<Row>> {
  const { counted, signal } = request;
  const batch = await reader.page(request);
  const { length } = batch.items;
  if (counted && (batch.next || counted.delivered + length === counted.total)) return batch;

  const count = await reader.count(signal);
  const total = { count, exact: !counted || count === counted.total };
  if (total.exact || length === 0) return { ...batch, total };
  // A total that moved no longer vouches for the end, and a driver may cap an answer's rows.
  const after = batch.positionAfter(length - 1);
  const beyond = await reader.page({ after, limit: 1, signal });
  return beyond.items.length > 0 ? { ...batch, next: after } : { ...batch, total };
}
