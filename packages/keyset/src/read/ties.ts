import type { Rows } from "../core/driver.js";
import type { Values } from "./values.js";

/** Whether the values alone show that no row ties with the next. A cut at a tie would lose a row. */
export function provablyApart(values: readonly Values[], length: number): boolean {
  // The key comes last, and usually settles it.
  const backwards = values.toReversed();
  const apartAt = (row: number): boolean => {
    for (const { at, apart } of backwards) {
      const a = at(row - 1);
      const b = at(row);
      if (a === null || b === null ? a !== b : apart(a, b)) return true;
    }
    return false;
  };
  for (let row = 1; row < length; row++) if (!apartAt(row)) return false;
  return true;
}

export function rankedApart(rows: Rows, rankCell: number): boolean {
  for (let row = 0; row < rows.length; row++) {
    if (Number(rows.cell(row, rankCell)) !== row + 1) return false;
  }
  return true;
}

export function checkOrder(values: readonly Values[], length: number): void {
  for (const { term, at } of values) {
    for (let row = 1; term.codec.checkOrder && row < length; row++) {
      const [a, b] = [at(row - 1), at(row)];
      if (a !== null && b !== null) term.codec.checkOrder(a, b);
    }
  }
}
