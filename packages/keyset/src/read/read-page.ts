import type { Batch, Position } from "@mcp-pagination/contract";
import type { Row } from "../dialect.js";
import { KeysetError, unsupportedType } from "../error.js";
import { planRanges } from "../plan/ranges.js";
import type { Shape } from "../plan/shape.js";
import { pageSelect } from "../plan/statements.js";
import { duplicateKey, fetchRows, type Reading } from "./fetch-rows.js";

function checkPosition({ columns }: Shape, position: Position): void {
  const fits = (value: unknown, at: number): boolean =>
    typeof value === "string" || Number.isFinite(value) || (value === null && !columns[at]?.isKey);
  if (position.length === columns.length && position.every(fits)) return;
  throw new KeysetError("invalid_position", "This position is not one of this order's.");
}

/** The page may be cut between any two rows, so each pair must be safe to cut between. */
function checkCuts(
  { columns, keys }: Shape,
  positions: readonly Position[],
  after: Position | undefined,
): void {
  if (after && positions[0]?.every((value, at) => value === after[at])) {
    const names = columns.map(({ field }) => field).join('", "');
    throw unsupportedType(
      names,
      "compared differently from how it reads, so that a row came twice",
    );
  }
  const keyAt = keys.map((key) => columns.indexOf(key));
  for (let row = 1; row < positions.length; row++) {
    const [a, b] = [positions[row - 1] as Position, positions[row] as Position];
    if (keyAt.every((at) => a[at] === b[at])) throw duplicateKey(keys);
    for (let at = 0; at < columns.length; at++) columns[at]?.codec.checkNeighbours?.(a[at], b[at]);
  }
}

export async function readPage(
  reading: Reading,
  after: Position | undefined,
  limit: number,
): Promise<Batch<Row>> {
  const { dialect, shape } = reading;
  if (after) checkPosition(shape, after);
  let items: Row[] = [];
  let positions: Position[] = [];

  // One row more than asked for tells whether this page is the last.
  for (const ranges of planRanges(dialect, shape.columns, after)) {
    const wanted = limit + 1 - items.length;
    if (wanted === 0) break;
    const found = await fetchRows(reading, shape.columns, (target) =>
      pageSelect(target, after ?? [], ranges, wanted),
    );
    items = items.concat(found.items);
    positions = positions.concat(found.values);
  }
  checkCuts(shape, positions, after);

  const count = Math.min(items.length, limit);
  function positionAfter(index: number): Position {
    const position = index < count ? positions[index] : undefined;
    if (position) return position;
    throw new RangeError(`This batch has no item ${index}.`);
  }
  const next = items.length > limit ? positionAfter(limit - 1) : null;
  return { items: items.slice(0, limit), positionAfter, next };
}
