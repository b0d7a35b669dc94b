import type { Batch, Position } from "@mcp-pagination/contract";
import type { Row } from "../dialect.js";
import { comparedOtherwise, duplicateKey } from "../error.js";
import { pageSelect } from "../plan/page-select.js";
import { planRanges } from "../plan/ranges.js";
import type { Shape } from "../plan/shape.js";
import { batchOf, identity } from "../position.js";
import { fetchRows, valueAt, type Cells, type Fetched } from "./fetch-rows.js";
import type { ReadContext } from "./run.js";

const keyCells = ({ cells }: Fetched): Cells[] => cells.filter(({ column }) => column.isKey);

/** The page may be cut between any two rows, so each pair must be safe to cut between. */
function checkCuts({ keys }: Shape, found: Fetched): void {
  const ofKey = keyCells(found);
  for (let row = 1; row < found.length; row++) {
    let same = true;
    for (const { raw } of ofKey) same &&= raw(row - 1) === raw(row);
    if (same) throw duplicateKey(keys);
  }
  for (const cells of found.cells) {
    const { codec } = cells.column;
    for (let row = 1; codec.checkNeighbours && row < found.length; row++) {
      codec.checkNeighbours(valueAt(cells, row - 1), valueAt(cells, row));
    }
  }
}

/** The earlier statements are mostly the few rows of a tie, so only their keys are gathered. */
function repeatsKey(parts: readonly Fetched[]): boolean {
  const seen = new Set<unknown>();
  for (const part of parts) {
    const cells = keyCells(part);
    const [only] = cells.length === 1 ? cells : [];
    for (let row = 0; row < part.length; row++) {
      const key = only ? valueAt(only, row) : identity(cells.map((each) => valueAt(each, row)));
      if (seen.has(key)) return true;
      if (part !== parts.at(-1)) seen.add(key);
    }
  }
  return false;
}

const ATTEMPTS = 4;

/** What each statement found, up to `count` rows in all. */
async function readRanges(
  context: ReadContext,
  after: Position | undefined,
  count: number,
  attempt = 1,
): Promise<Fetched[]> {
  const { dialect, shape } = context;
  const parts: Fetched[] = [];
  let wanted = count;
  for (const ranges of planRanges(dialect, shape.columns, after)) {
    const found = await fetchRows(context, shape.columns, (target) =>
      pageSelect(target, after ?? [], ranges, wanted),
    );
    checkCuts(shape, found);
    if (found.length > 0) parts.push(found);
    wanted -= found.length;
    if (wanted === 0) break;
  }
  // A row that was updated between two statements may be in both, and is no fault of the key.
  if (parts.length < 2 || !repeatsKey(parts)) return parts;
  if (attempt === ATTEMPTS) throw duplicateKey(shape.keys);
  return readRanges(context, after, count, attempt + 1);
}

function positionAt(parts: readonly Fetched[], index: number): Position | undefined {
  let row = index;
  for (const { length, cells } of parts) {
    if (row < length) return cells.map((column) => valueAt(column, row));
    row -= length;
  }
  return undefined;
}

export async function readPage(
  context: ReadContext,
  after: Position | undefined,
  limit: number,
): Promise<Batch<Row>> {
  const { shape } = context;
  // One row more than asked for tells whether this page is the last.
  const parts = await readRanges(context, after, limit + 1);
  if (after && positionAt(parts, 0)?.every((value, at) => value === after[at])) {
    throw comparedOtherwise(shape.columns);
  }
  const items = ([] as Row[]).concat(...parts.map((part) => part.items));
  return batchOf(items, limit, (index) => positionAt(parts, index));
}
