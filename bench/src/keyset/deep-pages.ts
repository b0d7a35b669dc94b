import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { keyset } from "@mcp-pagination/keyset";
import { postgres } from "@mcp-pagination/keyset/postgres";
import { Kysely, PostgresDialect } from "kysely";
import { createPaginator, PostgresPaginationDialect } from "kysely-cursor";
import pg from "pg";
import { race } from "../measure/race.js";
import { printTable } from "../measure/table.js";

interface Ticket {
  id: number;
  project: string;
  title: string;
  created_at: Date;
}

const PAGE = 100;
const SELECT = "select id, project, title, created_at from tickets";
const ORDER = "order by created_at, id";

// Whole seconds, since kysely-cursor carries a time as a Date, which drops microseconds.
const tableOf = (rows: number): string => `
  create table tickets (
    id int primary key, project text not null, title text not null, created_at timestamptz not null
  );
  insert into tickets
  select i, 'project' || i % 20, 'Ticket ' || i, to_timestamp(1700000000 + i / 3)
  from generate_series(1, ${rows}) as i;
  create index on tickets (created_at, id)`;

async function measureAt(pool: pg.Pool, depth: number): Promise<(string | number)[]> {
  const db = postgres(pool);
  const source = (): ReturnType<typeof keyset<Ticket>> =>
    keyset<Ticket>(db, { query: { sql: SELECT }, orderBy: ["created_at"], key: "id" });
  const paginator = createPaginator({ dialect: PostgresPaginationDialect });
  const kysely = new Kysely<{ tickets: Ticket }>({ dialect: new PostgresDialect({ pool }) });
  const query = kysely.selectFrom("tickets").select(["id", "project", "title", "created_at"]);
  const sorts = [
    { col: "created_at", dir: "asc" },
    { col: "id", dir: "asc" },
  ] as const;

  // Each entrant makes its own position for the row at this depth.
  const before = await paginator.paginate({
    query,
    sorts,
    limit: 1,
    cursor: { offset: depth - 1 },
  });
  const [anchor] = before.items;
  const { nextPage } = before;
  const from = { sql: `${SELECT} where id >= $1`, params: [depth] };
  const { next: after } = await keyset(db, {
    query: from,
    orderBy: ["created_at"],
    key: "id",
  }).read({ limit: 1 });
  assert(anchor && nextPage && after);

  const checked = (read: () => Promise<{ id: number }[]>) => async () => {
    const page = await read();
    assert.deepEqual([page[0]?.id, page[PAGE - 1]?.id], [depth + 1, depth + PAGE]);
  };
  const rowsOf = async (sql: string, params: unknown[]): Promise<Ticket[]> =>
    (await pool.query<Ticket>(`${sql} limit ${PAGE + 1}`, params)).rows;
  const ours = checked(async () => (await source().read({ after, limit: PAGE })).items);
  const ideal = checked(() =>
    rowsOf(`${SELECT} where (created_at, id) > ($1, $2) ${ORDER}`, [anchor.created_at, anchor.id]),
  );
  const cursor = checked(
    async () =>
      (await paginator.paginate({ query, sorts, limit: PAGE, cursor: { nextPage } })).items,
  );
  const offset = checked(() => rowsOf(`${SELECT} ${ORDER} offset $1`, [depth]));

  // A walk reads page after page, so each turn is several, and the fast ones are not timed cold.
  const times = (count: number, read: () => Promise<void>) => async () => {
    for (let turn = 0; turn < count; turn++) await read();
  };
  const ms = await race(
    {
      ours: times(50, ours),
      ideal: times(50, ideal),
      cursor: times(2, cursor),
      offset: times(2, offset),
    },
    { rounds: 15, warmUp: 3 },
  );
  const [own, best, byCursor, byOffset] = [
    ms.ours / 50,
    ms.ideal / 50,
    ms.cursor / 2,
    ms.offset / 2,
  ];
  return [depth, own, best, byCursor, byOffset, own / best, byCursor / own, byOffset / own];
}

export async function deepPages(url: string, rows: number): Promise<void> {
  const schema = `bench_${randomUUID().slice(0, 8)}`;
  const pool = new pg.Pool({ connectionString: url, max: 1, options: `-c search_path=${schema}` });
  try {
    await pool.query(`create schema ${schema}; ${tableOf(rows)}`);
    await pool.query("vacuum analyze tickets");
    const results = [];
    for (const share of [0.001, 0.5, 0.9])
      results.push(await measureAt(pool, Math.floor(rows * share)));
    printTable(
      `A page of ${PAGE} in ${rows.toLocaleString("en-US")} rows on PostgreSQL, median ms`,
      [
        "Depth",
        "keyset",
        "Ideal SQL",
        "kysely-cursor",
        "OFFSET",
        "keyset ÷ ideal",
        "kysely-cursor ÷ keyset",
        "OFFSET ÷ keyset",
      ],
      results,
    );
  } finally {
    await pool.query(`drop schema if exists ${schema} cascade`);
    await pool.end();
  }
}
