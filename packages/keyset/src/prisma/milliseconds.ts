// The database sorts a time by microseconds that Prisma cannot see, so no position could say where
// in a millisecond a page ended. Our order is by the millisecond, and then by the later fields. The
// two differ only within a run of neighbours that share a millisecond, and such runs are reordered.
import { samePosition } from "../entries.js";
import { identity } from "../position.js";
import { hasKey, ties, upTo, type Range } from "./filters.js";
import { find, type Found, type Query } from "./find.js";
import { withoutMisread } from "./misread.js";
import type { Sort } from "./model.js";
import type { Fields } from "./options.js";
import { rowsPerQuery } from "./parameters.js";

/** Read beyond what is wanted, so that dropping the last run seldom costs another query. */
const SLACK = 16;
/** The row at the position, one after it, and one that shows where their run ends. */
const FEWEST = 3;

const valueIn = (
  { order }: Query,
  { position }: Found,
  { field }: Sort,
): Found["position"][number] => position[order.findIndex((sort) => sort.field === field)] ?? null;

const firstTime = (sorts: readonly Sort[]): Sort | undefined =>
  sorts.find(({ type }) => type.coarse);

function runsOf(query: Query, rows: readonly Found[], time: Sort): Found[][] {
  const runs: Found[][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run?.[0] && valueIn(query, run[0], time) === valueIn(query, row, time)) run.push(row);
    else runs.push([row]);
  }
  return runs;
}

interface Reordering {
  /** A filter that these rows pass, and the most rows to read under it. */
  scope(rows: readonly Found[]): { readonly where: Fields; readonly take: number };
  /** Whether to keep a row that has since moved or gone, and so has no true place. */
  readonly keepMoved: boolean;
}

/** Puts each stretch of rows, which are in the database's order by `sorts`, into ours. */
async function reorder(
  query: Query,
  stretches: readonly Found[][],
  sorts: readonly Sort[],
  how: Reordering,
): Promise<Found[]> {
  const time = firstTime(sorts);
  const runs = time ? stretches.flatMap((rows) => runsOf(query, rows, time)) : [];
  const tied = runs.filter((run) => run.length > 1).flat();
  if (tied.length === 0) return stretches.flat();

  // Only the database knows how it orders text.
  const rest = sorts.filter((sort) => sort !== time);
  const { where, take } = how.scope(tied);
  const again = await find(query, { where: [where], sorts: rest }, { take, withItems: false });
  const places = new Map(again.map(({ key }, at) => [identity(key), at]));
  const placeOf = ({ key }: Found): number => places.get(identity(key)) ?? again.length;
  const stayed = (row: Found): boolean => samePosition(row.position, again[placeOf(row)]?.position);
  const sorted = runs.map((run) =>
    run.length > 1
      ? run.filter((row) => how.keepMoved || stayed(row)).sort((a, b) => placeOf(a) - placeOf(b))
      : run,
  );
  return reorder(query, sorted, rest, how);
}

/** The start of a range, in our order: about `count` rows, and whether the range may hold more. */
export async function startOf(
  query: Query,
  range: Range,
  count: number,
): Promise<{ rows: Found[]; more: boolean }> {
  const { where, sorts } = range;
  const time = firstTime(sorts);
  // Rows that tie in time are read again by their keys, all in one query.
  const most = Math.max(FEWEST, rowsPerQuery(query.model, query.options, query.key.length));
  const take = time ? Math.min(count + SLACK, most) : count;
  const found = await find(query, range, { take, withItems: true });
  const more = found.length === take;
  const rows = await withoutMisread(query, found);
  const last = rows.at(-1);
  if (!time || !last) return { rows, more };

  // The last run may go on past these rows, with rows that belong before some of its own.
  const runs = runsOf(query, rows, time);
  if (more) runs.pop();
  if (runs.length > 0) {
    const scope: Reordering["scope"] = (tied) => ({
      where: hasKey(
        query.key,
        tied.map(({ key }) => key),
      ),
      take: tied.length,
    });
    return { rows: await reorder(query, runs, sorts, { scope, keepMoved: false }), more };
  }
  // It is all one run, so the time is settled, as far as the fields before it were seen to go.
  const before = sorts.slice(0, sorts.indexOf(time));
  const seen = upTo(
    before,
    before.map((sort) => valueIn(query, last, sort)),
  );
  const run = {
    where: [...where, seen, ties(time, valueIn(query, last, time))],
    sorts: sorts.filter((sort) => sort !== time),
  };
  return { rows: (await startOf(query, run, count)).rows, more };
}

/** The first rows of the whole set, from one query. Another only settles their order. */
export async function firstOfAll(query: Query, take: number, withItems: boolean): Promise<Found[]> {
  const { order } = query;
  const rows = await find(query, { where: [], sorts: order }, { take, withItems });
  const scope: Reordering["scope"] = (tied) => ({
    where: upTo(order, tied.at(-1)?.position.slice(0, 1) ?? []),
    take,
  });
  return reorder(query, [rows], order, { scope, keepMoved: true });
}
