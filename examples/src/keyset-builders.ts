import assert from "node:assert/strict";
import { PGlite } from "@electric-sql/pglite";
import { keyset } from "@mcp-pagination/keyset";
import { fromDrizzle } from "@mcp-pagination/keyset/drizzle";
import { fromKysely } from "@mcp-pagination/keyset/kysely";
import { postgres } from "@mcp-pagination/keyset/postgres";
import { eq } from "drizzle-orm";
import { integer, pgTable, text, timestamp } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/pglite";
import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient } from "kysely";

const pool = new PGlite();
await pool.exec(`
  create table tickets (id int primary key, org text not null, created_at timestamptz not null);
  insert into tickets values (1, 'acme', '2026-01-02Z'), (2, 'acme', '2026-01-01Z'), (3, 'other', now())`);

const orm = drizzle(pool);
const tickets = pgTable("tickets", {
  id: integer().primaryKey(),
  org: text().notNull(),
  createdAt: timestamp("created_at", { withTimezone: true }).notNull(),
});

// PGlite stands in for a connection of a pg pool.
const connection = {
  query: pool.query.bind(pool),
  release: () => undefined,
} as unknown as PostgresPoolClient;
const kysely = new Kysely<{ tickets: { id: number; org: string; createdAt: Date } }>({
  dialect: new PostgresDialect({
    pool: { connect: () => Promise.resolve(connection), end: () => pool.close() },
  }),
  plugins: [new CamelCasePlugin()],
});

// #region builders
const db = postgres(pool); // the pool that Kysely or Drizzle was given

const byKysely = keyset(db, {
  query: fromKysely(kysely, kysely.selectFrom("tickets").selectAll().where("org", "=", "acme")),
  orderBy: ["createdAt"],
  key: "id",
});

const byDrizzle = keyset(db, {
  query: fromDrizzle(orm.select().from(tickets).where(eq(tickets.org, "acme"))),
  orderBy: ["createdAt"],
  key: "id",
});
// #endregion

for (const source of [byKysely, byDrizzle]) {
  const { items } = await source.read({ limit: 10 });
  assert.deepEqual(
    items.map(({ id, createdAt }) => [id, createdAt.getUTCDate()]),
    [
      [2, 1],
      [1, 2],
    ],
  );
}
await kysely.destroy();
