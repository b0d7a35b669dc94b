import assert from "node:assert/strict";
import { createClient } from "@libsql/client";
// #region read
import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
// #endregion

const client = createClient({ url: ":memory:" });
await client.executeMultiple(`
  create table tickets (id integer primary key, org text, due text);
  insert into tickets values (1, 'acme', '2026-03-01'), (2, 'acme', null), (3, 'acme', '2026-03-01')`);

// #region read
const db = sqlite(client); // once

const tickets = keyset(db, {
  query: { sql: "select id, due from tickets where org = ?", params: ["acme"] },
  orderBy: [{ column: "due", nulls: "last" }],
  key: "id",
});

const first = await tickets.read({ limit: 1 });
console.log(first.next); // [ '2026-03-01', 1 ]

const rest = await tickets.read({ after: first.next ?? undefined, limit: 9 });
console.log(rest.items); // [ { id: 3, due: '2026-03-01' }, { id: 2, due: null } ]
console.log(rest.next); // null
// #endregion

assert.deepEqual(first.next, ["2026-03-01", 1]);
assert.deepEqual(rest.items, [
  { id: 3, due: "2026-03-01" },
  { id: 2, due: null },
]);
assert.equal(rest.next, null);
client.close();
