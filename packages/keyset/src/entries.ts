import type { Batch, Position } from "@mcp-pagination/contract";
import { duplicateKey } from "./error.js";
import { batchOf } from "./position.js";

/** A row, and its place in the order. */
export interface Entry<Row> {
  readonly item: Row;
  readonly position: Position;
}

/** What a page reads beyond its limit: the row that it resumes after, and one that shows the end. */
export const SPARE_ROWS = 2;

export const samePosition = (a: Position, b: Position | undefined): boolean =>
  a.every((value, at) => value === b?.[at]);

/**
 * The batch of entries that were read from `after` itself onwards. The row there is read again so
 * that another which the database takes as its equal is seen, and not passed over.
 */
export function batchFrom<Row>(
  entries: readonly Entry<Row>[],
  after: Position | undefined,
  limit: number,
  key: readonly { readonly field: string }[],
): Batch<Row> {
  const rest = entries[0] && samePosition(entries[0].position, after) ? entries.slice(1) : entries;
  const repeats = ({ position }: Entry<Row>, at: number): boolean =>
    samePosition(position, after) || samePosition(position, rest[at - 1]?.position);
  if (rest.some(repeats)) throw duplicateKey(key);
  return batchOf(
    rest.map(({ item }) => item),
    limit,
    (index) => rest[index]?.position,
  );
}
