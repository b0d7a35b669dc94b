import type { Position } from "@mcp-pagination/contract";
import type { Dialect } from "../dialect.js";
import type { Column } from "./shape.js";

/**
 * A stretch of the order that one index seek reads: the rows that tie with the position in the
 * columns before `at`, and in that column are beyond it, NULL, or not NULL.
 */
export interface Range {
  readonly at: number;
  readonly kind: "beyond" | "null" | "not null";
  /** Makes `beyond` compare the columns from `at` to this one as a row value. */
  readonly through?: number;
}

/** Everything after the position, in order. */
function rangesAfter(columns: readonly Column[], position: Position): Range[] {
  const levels = columns.map(({ nullsFirst, neverNull }, at): Range[] => {
    if (position[at] === null) return nullsFirst ? [{ at, kind: "not null" }] : [];
    const beyond = { at, kind: "beyond" } as const;
    // A NULL key is looked for too, so that it is reported and not passed over.
    return nullsFirst || neverNull ? [beyond] : [beyond, { at, kind: "null" }];
  });
  return ([] as Range[]).concat(...levels.reverse());
}

function asRowValues(columns: readonly Column[], ranges: readonly Range[]): Range[] {
  const merged: Range[] = [];
  for (const range of ranges) {
    const inner = merged.at(-1);
    const joins =
      inner?.kind === "beyond" &&
      range.kind === "beyond" &&
      inner.at === range.at + 1 &&
      columns[inner.at]?.descending === columns[range.at]?.descending;
    if (joins) merged[merged.length - 1] = { ...range, through: inner.through ?? inner.at };
    else merged.push(range);
  }
  return merged;
}

/**
 * The statements that read on from a position, each as the ranges that it joins by OR. They run in
 * turn until the page is full, so most pages take one. No ranges at all means every row.
 */
export function planRanges(
  { seeksOn, indexesPlaceNulls }: Dialect,
  columns: readonly Column[],
  position: Position | undefined,
): Range[][] {
  const [first] = columns as [Column];
  if (!position) {
    // Where no index can place NULLs, the two regions are read apart.
    if (first.nativeNulls || indexesPlaceNulls) return [[]];
    const regions: Range[][] = [[{ at: 0, kind: "null" }], [{ at: 0, kind: "not null" }]];
    return first.nullsFirst ? regions : regions.reverse();
  }
  const ranges = rangesAfter(columns, position);
  if (seeksOn === "row values") return asRowValues(columns, ranges).map((range) => [range]);
  if (seeksOn === "single ranges") return ranges.map((range) => [range]);
  // One OR reads in the index's order, so NULLs placed otherwise are read apart. So is a tie that
  // holds a NULL further on, or whose codec asks for it, or the index may be read from its start.
  const stage = ({ at, kind }: Range): number => {
    if (at > 0) return position.includes(null, 1) || first.codec.tiesApart ? 0 : 1;
    return first.nativeNulls || kind === "beyond" ? 1 : 2;
  };
  const groups = [0, 1, 2].map((wanted) => ranges.filter((range) => stage(range) === wanted));
  return groups.filter((group) => group.length > 0);
}
