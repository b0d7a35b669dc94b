import type { Batch, Position } from "@mcp-pagination/contract";
import type { Value } from "./dialect.js";
import { invalidPosition } from "./error.js";
import type { Reader } from "./reader.js";

/** An integer's digits, as a number where that is exact, since a number makes a shorter token. */
export function integerValue(digits: unknown): Value {
  const number = Number(digits);
  return Number.isSafeInteger(number) ? number : String(digits);
}

/** Whether a number may stand for itself in a position. A pager takes a larger one to be rounded. */
export const isModest = (number: number): boolean => Math.abs(number) <= Number.MAX_SAFE_INTEGER;

export const identity = (key: Position): unknown =>
  key.length === 1 ? key[0] : JSON.stringify(key);

export function checkPosition(order: Reader<unknown>["order"], position: Position): void {
  const fits = (value: unknown, at: number): boolean =>
    typeof value === "string" || Number.isFinite(value) || (value === null && !order[at]?.isKey);
  if (position.length !== order.length || !position.every(fits)) throw invalidPosition();
}

/** The batch of `rows`, which holds one more than the limit unless it is the last. */
export function batchOf<Row>(
  rows: Row[],
  limit: number,
  positionAt: (index: number) => Position | undefined,
): Batch<Row> {
  function positionAfter(index: number): Position {
    const position = Number.isInteger(index) && index >= 0 && index < limit && positionAt(index);
    if (position) return position;
    throw new RangeError(`This batch has no item ${index}.`);
  }
  const more = rows.length > limit;
  if (more) rows.length = limit;
  return { items: rows, positionAfter, next: more ? positionAfter(limit - 1) : null };
}
