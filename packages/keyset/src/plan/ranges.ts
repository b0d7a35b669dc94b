import type { Position } from "@mcp-pagination/contract";
import type { Sort } from "./order.js";

/** Rows that equal the position in the terms before `at`, and pass a test on that term. */
export interface Range {
  readonly at: number;
  readonly test: "all" | "null" | "value" | "beyond";
  /** `beyond` compares the terms from `at` up to this one, as a row. */
  readonly through: number;
}

/**
 * Cuts what follows a position into ranges that do not overlap, each one stretch of an index.
 * Key columns get their NULL ranges too: such a row must be met to be refused.
 */
export function rangesAfter(
  sorts: readonly Sort[],
  after: Position | undefined,
  rowValues: boolean,
): Range[] {
  const range = (at: number, test: Range["test"], through = at): Range => ({ at, test, through });
  if (!after) return sorts[0]?.native ? [range(0, "all")] : [range(0, "null"), range(0, "value")];

  const joinsPrevious = (at: number): boolean =>
    rowValues &&
    after[at] != null &&
    after[at - 1] != null &&
    sorts[at]?.descending === sorts[at - 1]?.descending;

  return sorts.flatMap(({ nullsLast }, at) => {
    if (after[at] === null) return nullsLast ? [] : [range(at, "value")];
    let through = at;
    while (joinsPrevious(through + 1)) through++;
    return [
      ...(joinsPrevious(at) ? [] : [range(at, "beyond", through)]),
      ...(nullsLast ? [range(at, "null")] : []),
    ];
  });
}
