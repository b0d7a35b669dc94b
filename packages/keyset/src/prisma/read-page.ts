import type { Batch, ItemKey, Position } from "@mcp-pagination/contract";
import { batchFrom, samePosition, SPARE_ROWS } from "../entries.js";
import { comparedOtherwise } from "../error.js";
import { hasKey, rangesFrom } from "./filters.js";
import { find, type Found, type Query } from "./find.js";
import { startOf } from "./milliseconds.js";
import type { Fields } from "./options.js";

/** The most rows for one query. */
const MOST_ROWS = 500;
const ATTEMPTS = 4;

/** Rows from the position on, about `count` of them, and whether there may be more. */
async function readRanges(
  query: Query,
  from: Position | undefined,
  count: number,
): Promise<{ rows: Found[]; more: boolean }> {
  const rows: Found[] = [];
  for (const range of rangesFrom(query.order, from)) {
    const found = await startOf(query, range, count - rows.length);
    rows.push(...found.rows);
    if (found.more || rows.length >= count) return { rows, more: true };
  }
  return { rows, more: false };
}

/**
 * The row at a position must come first again, unless it has moved or gone. If it has done neither,
 * the database does not hold what Prisma reads, and its neighbours would be lost as well.
 */
async function checkAnchor(query: Query, position: Position): Promise<void> {
  const { order, key } = query;
  const parts = key.map((sort) => position[order.indexOf(sort)]) as ItemKey;
  const rows = await find(
    query,
    { where: [hasKey(key, [parts])], sorts: [] },
    { take: 1, withItems: false },
  );
  if (rows.some((row) => samePosition(row.position, position))) throw comparedOtherwise(order);
}

const differInTime = ({ order }: Query, a?: Position, b?: Position): boolean =>
  order.some(({ type }, at) => type.coarse && a?.[at] !== b?.[at]);

export async function readPage(
  query: Query,
  after: Position | undefined,
  limit: number,
): Promise<Batch<Fields>> {
  const entries: Found[] = [];
  let [more, stalls] = [true, 0];
  while (more && entries.length < limit + SPARE_ROWS) {
    const last = entries.at(-1)?.position;
    const from = last ?? after;
    const count = Math.min(limit + SPARE_ROWS - entries.length, MOST_ROWS);
    const found = await readRanges(query, from, last ? count + 1 : count);
    const anchor = found.rows.findIndex(({ position }) => samePosition(position, from));
    if (from && anchor < 0) await checkAnchor(query, from);
    // Before it may come only its equals, which `batchFrom` reports as a key that is not unique.
    if (anchor > 0 && differInTime(query, found.rows[0]?.position, from))
      throw comparedOtherwise(query.order);
    const fresh = last && anchor === 0 ? found.rows.slice(1) : found.rows;
    entries.push(...fresh);
    more = found.more;
    // Rows that vanish between two queries can leave a round with nothing, but not round after round.
    stalls = fresh.length > 0 ? 0 : stalls + 1;
    if (more && stalls === ATTEMPTS) throw comparedOtherwise(query.order);
  }
  return batchFrom(entries, after, limit, query.key);
}
