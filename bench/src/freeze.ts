// Page 1 of a frozen-ids walk of 100,000 rows, beside a bare query for those ids.
import assert from "node:assert/strict";
import { join } from "node:path";
import { keyset } from "@mcp-pagination/keyset";
import { postgres } from "@mcp-pagination/keyset/postgres";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { createPager } from "@mcp-pagination/server";
import { memoryStore, type Store } from "@mcp-pagination/store";
import { redisStore } from "@mcp-pagination/store/redis";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { Redis } from "ioredis";
import pg from "pg";
import { z } from "zod";
import { createTickets, openDatabase } from "./drain/tickets.js";
import { scratchFolder } from "./measure/programs.js";
import { race } from "./measure/race.js";
import { printTable } from "./measure/table.js";

const ROWS = 100_000;
const BARE = "select id from tickets where org = 'acme' order by created_at, id";
const query = { sql: "select id, title, created_at from tickets where org = 'acme'" };

async function compare(
  label: string,
  db: Parameters<typeof keyset>[0],
  store: Store,
  bare: () => Promise<unknown[]>,
): Promise<(string | number)[]> {
  const server = new McpServer({ name: "freeze", version: "1" });
  const { call } = createPager({ store, ttlMs: 60_000 }).tool(server, "tickets", {
    description: "Tickets.",
    item: z.object({ id: z.number(), title: z.string() }),
    key: "id",
    consistency: "frozen-ids",
    source: () => keyset(db, { query, orderBy: ["created_at"], key: "id" }),
    lookup: () => keyset(db, { query, key: "id" }),
  });
  const ms = await race(
    {
      ours: async () => assert.equal((await call()).structuredContent.coverage.total?.count, ROWS),
      bare: async () => assert.equal((await bare()).length, ROWS),
    },
    { rounds: 25 },
  );
  return [label, ms.ours, ms.bare, ms.ours / ms.bare];
}

const file = join(scratchFolder(), "tickets.db");
createTickets(file, ROWS);
const database = openDatabase("node-sqlite3-wasm", file);
const ids = database.prepare(BARE);
const embedded = sqlite(database);
const rows = [
  await compare("SQLite, memory", embedded, memoryStore(), () => Promise.resolve(ids.all([]))),
];

const { TEST_POSTGRES_URL, TEST_REDIS_URL } = process.env;
if (TEST_POSTGRES_URL && TEST_REDIS_URL) {
  const client = new pg.Client(TEST_POSTGRES_URL);
  const redis = new Redis(TEST_REDIS_URL);
  await client.connect();
  await client.query(`
    create temporary table tickets as
    select i as id, 'acme' as org, 'Ticket ' || i as title, to_timestamp(1760000000 + i / 3) as created_at
    from generate_series(1, ${ROWS}) i;
    alter table tickets add primary key (id);
    create index on tickets (org, created_at, id);
    analyze tickets`);
  const bare = async (): Promise<unknown[]> => (await client.query<{ id: number }>(BARE)).rows;
  const store = redisStore(redis, { prefix: "mcp-pagination-bench:" });
  rows.push(await compare("PostgreSQL, Redis", postgres(client), store, bare));
  await Promise.all([client.end(), redis.quit()]);
} else {
  console.error("Set TEST_POSTGRES_URL and TEST_REDIS_URL to measure on PostgreSQL and Redis too.");
}

printTable(
  "Freezing 100,000 ids",
  ["Database, store", "Page 1, ms", "Bare query, ms", "Times the bare query"],
  rows,
);
