import type { Batch, Position } from "@mcp-pagination/contract";
import type { Row } from "../dialect.js";
import { KeysetError, unsupportedType } from "../error.js";
import { planRanges } from "../plan/ranges.js";
import type { Shape } from "../plan/shape.js";
import { pageSelect } from "../plan/statements.js";
import { duplicateKey, fetchRows, type Fetched, type Reading } from "./fetch-rows.js";
import { identity } from "./read-keys.js";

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

function repeatsKey({ columns, keys }: Shape, positions: readonly Position[]): boolean {
  const keyAt = keys.map((key) => columns.indexOf(key));
  const identities = positions.map((position) => identity(keyAt.map((at) => position[at] ?? null)));
  return new Set(identities).size < positions.length;
}

const ATTEMPTS = 4;

async function readRanges(
  reading: Reading,
  after: Position | undefined,
  count: number,
  attempt = 1,
): Promise<Fetched> {
  const { dialect, shape } = reading;
  let items: Row[] = [];
  let values: Position[] = [];
  let parts = 0;
  for (const ranges of planRanges(dialect, shape.columns, after)) {
    const wanted = count - items.length;
    if (wanted === 0) break;
    const found = await fetchRows(reading, shape.columns, (target) =>
      pageSelect(target, after ?? [], ranges, wanted),
    );
    if (found.items.length > 0) parts++;
    items = items.concat(found.items);
    values = values.concat(found.values);
  }
  // A row that was updated between two statements may be in both, and is no fault of the key.
  if (parts < 2 || !repeatsKey(shape, values)) return { items, values };
  if (attempt === ATTEMPTS) throw duplicateKey(shape.keys);
  return readRanges(reading, after, count, attempt + 1);
}

export async function readPage(
  reading: Reading,
  after: Position | undefined,
  limit: number,
): Promise<Batch<Row>> {
  const { shape } = reading;
  if (after) checkPosition(shape, after);
  // One row more than asked for tells whether this page is the last.
  const { items, values: positions } = await readRanges(reading, after, limit + 1);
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
