import assert from "node:assert/strict";
import { PGlite } from "@electric-sql/pglite";
import type { Position } from "@mcp-pagination/contract";
import { explain } from "@mcp-pagination/keyset";

const pool = new PGlite();
await pool.exec(`
  create table tickets (id int primary key, org text, title text, created_at timestamptz);
  insert into tickets select i, 'acme', 'Ticket ' || i, to_timestamp(1700000000 + i / 4 * 0.000001)
  from generate_series(1, 5000) as i;
  analyze`);
const seen: number[] = [];

// #region walk
import { keyset } from "@mcp-pagination/keyset";
import { postgres } from "@mcp-pagination/keyset/postgres";

const db = postgres(pool); // once: a pg pool or client, or PGlite

const tickets = keyset<{ id: number; title: string }>(db, {
  query: { sql: "select id, title, created_at from tickets where org = $1", params: ["acme"] },
  orderBy: [{ column: "created_at", direction: "desc" }],
  key: "id",
});

let after: Position | undefined;
do {
  const { items, next } = await tickets.read({ after, limit: 500 });
  seen.push(...items.map(({ id }) => id));
  after = next ?? undefined; // plain JSON, to store or to seal into a token
} while (after);
// #endregion

assert.deepEqual(
  seen,
  Array.from({ length: 5000 }, (_, at) => 5000 - at),
);

// #region explain
const options = {
  query: { sql: "select id, title, created_at from tickets where org = $1", params: ["acme"] },
  orderBy: ["created_at"],
  key: "id",
};
const { verdict, index, summary } = await explain(db, options);
console.log(summary);
// #endregion

assert.equal(verdict, "scans");
assert(index);
await pool.exec(`${index} analyze`);
assert.equal((await explain(db, options)).verdict, "seeks");
await pool.close();
