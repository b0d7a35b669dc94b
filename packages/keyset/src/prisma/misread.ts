// Prisma drops a time's offset, so some times come back in a filter as other instants: the first
// pass of an hour that the session's clocks repeat, and a time of day with a zone, or of 24:00.
// Such a row is refused when it is met, since once it is deleted nothing shows its position wrong.
import { abortable } from "../abort.js";
import { chunks } from "../chunks.js";
import { samePosition } from "../entries.js";
import { KeysetError } from "../error.js";
import { identity } from "../position.js";
import { hasKey, ties } from "./filters.js";
import { find, type Found, type Query } from "./find.js";
import type { Delegate } from "./model.js";
import type { Fields } from "./options.js";
import { PER_SORT, rowsPerQuery } from "./parameters.js";

/** Prisma reads a time of day as one on the first day of 1970. */
const DAY = 86_400_000;

/** The session's zone, and which of these readings of its clock happen twice. */
const REPEATED = `select current_setting('TimeZone') as zone, array(
  select ms::text from unnest(string_to_array($1::text, ',')::bigint[]) as ms,
    lateral (select timestamp 'epoch' + ms * interval '1 millisecond' as wall) as w,
    lateral (select wall::timestamptz as later) as l,
    lateral (select extract(timezone from later - interval '24 hours') - extract(timezone from later) as shift) as s
  where shift > 0 and (later - shift * interval '1 second')::timestamp = wall) as repeated`;

const inUtc = new WeakSet<Delegate>();

async function repeated({ model, signal }: Query, times: readonly unknown[]): Promise<number[]> {
  const { $parent: client } = model;
  if (times.length === 0 || inUtc.has(model) || client?._activeProvider !== "postgresql") return [];
  const asked = client.$queryRawUnsafe(REPEATED, [...new Set(times)].join());
  const [answer] = (await abortable(asked, signal)) as [{ zone: string; repeated: string[] }];
  if (/^(?:Etc\/)?UTC$/.test(answer.zone)) inUtc.add(model);
  return answer.repeated.map(Number);
}

/** Refuses a row that its own times do not find. One that has moved or gone meanwhile is left out. */
export async function withoutMisread(query: Query, rows: Found[]): Promise<Found[]> {
  const { order, key } = query;
  const timesOf = ({ position }: Found): number[] =>
    position.filter((value, at) => order[at]?.type.coarse && value !== null) as number[];
  const twice = new Set(await repeated(query, rows.flatMap(timesOf)));
  const doubtful = rows.filter((row) =>
    timesOf(row).some((time) => twice.has(time) || (time >= 0 && time <= DAY)),
  );
  if (doubtful.length === 0) return rows;

  async function stillAt(some: readonly Found[], where: (row: Found) => Fields): Promise<Found[]> {
    const found: Found[] = [];
    const most = rowsPerQuery(query.model, query.options, PER_SORT * order.length);
    for (const part of chunks(some, most)) {
      const range = { where: [{ OR: part.map(where) }], sorts: [] };
      found.push(...(await find(query, range, { take: part.length, withItems: false })));
    }
    const places = new Map(found.map((row) => [identity(row.key), row.position]));
    return some.filter((row) => samePosition(row.position, places.get(identity(row.key))));
  }
  const sound = await stillAt(doubtful, ({ position }) => ({
    AND: order.map((sort, at) => ties(sort, position[at] ?? null)),
  }));
  const missed = doubtful.filter((row) => !sound.includes(row));
  if (missed.length === 0) return rows;
  if ((await stillAt(missed, (row) => hasKey(key, [row.key]))).length === 0)
    return rows.filter((row) => !missed.includes(row));

  const fields = order.filter(({ type }) => type.coarse).map(({ field }) => field);
  throw new KeysetError(
    "unsupported_type",
    `Cannot page by "${fields.join('", "')}": Prisma misreads one row's time, so rows would be lost or come twice. For an hour that the clocks repeat, connect in UTC, with options: "-c timezone=UTC". For a time of day with a zone, or of 24:00, page a SQL query with keyset.`,
  );
}
