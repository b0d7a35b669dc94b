import type { Batch, ReadRequest } from "@mcp-pagination/contract";
import { mayChange, movedRowDoubt } from "@mcp-pagination/lib";
import type { Reader } from "./reader.js";

/** Whether an edit may move an unread row behind the walk, which only a count shows. */
export const rowsMayMove = ({ order }: Reader<unknown>): boolean =>
  order.some(({ field, isKey }) => !isKey && mayChange(field));

/** Counts on a walk's first read, and again only to explain an end that is at odds with that count. */
export async function withTotal<Row>(
  reader: Reader<Row>,
  request: ReadRequest,
): Promise<Batch<Row>> {
  const { counted, signal, walk } = request;
  const batch = await reader.page(request);
  const { length } = batch.items;
  if (counted && (batch.next || counted.delivered + length === counted.total)) return batch;

  const count = await reader.count(signal);
  if (!counted || count === counted.total) return { ...batch, total: { count, exact: true } };
  // A total that moved no longer vouches for the end, and a driver may cap an answer's rows.
  if (length > 0) {
    const after = batch.positionAfter(length - 1);
    const beyond = await reader.page({ after, limit: 1, signal, walk });
    if (beyond.items.length > 0) return { ...batch, next: after };
  }
  const doubt = rowsMayMove(reader)
    ? movedRowDoubt(counted.delivered + length, Math.min(count, counted.total))
    : undefined;
  return { ...batch, total: { count, exact: false }, doubt };
}
