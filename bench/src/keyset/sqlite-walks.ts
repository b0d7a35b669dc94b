import assert from "node:assert/strict";
import type { Position } from "@mcp-pagination/contract";
import { keyset } from "@mcp-pagination/keyset";
import { sqlite, type SqliteDatabase } from "@mcp-pagination/keyset/sqlite";
import Libsql from "libsql";
import wasm from "node-sqlite3-wasm";
import { race } from "../measure/race.js";
import { printTable } from "../measure/table.js";

const SELECT = "select id, project, title, status, created_at from tickets";
const ORDER = "order by created_at, id";

const tableOf = (rows: number): string => `
  create table tickets (id integer primary key, project text, title text, status text, created_at text);
  with recursive n(i) as (select 1 union all select i + 1 from n where i < ${rows})
  insert into tickets select i, 'project' || (i % 20), 'Ticket ' || i, 'open',
    strftime('%Y-%m-%dT%H:%M:%fZ', 1700000000 + i / 3, 'unixepoch') from n;
  create index by_time on tickets (created_at, id)`;

async function measure(
  database: SqliteDatabase & { exec(sql: string): unknown },
  all: (sql: string) => unknown[],
  rows: number,
): Promise<number[]> {
  database.exec(tableOf(rows));
  const db = sqlite(database);
  const options = { query: { sql: SELECT }, orderBy: ["created_at"], key: "id" };
  const bare = (sql: string) => () => {
    assert.equal(all(sql).length, rows);
    return Promise.resolve();
  };
  async function walk(): Promise<void> {
    let after: Position | undefined;
    let count = 0;
    do {
      const { items, next } = await keyset(db, options).read({ after, limit: 1000 });
      count += items.length;
      after = next ?? undefined;
    } while (after);
    assert.equal(count, rows);
  }
  async function keys(): Promise<void> {
    const set = await keyset(db, options).readAll({ limit: rows, withItems: false });
    assert.equal(set.keys.length, rows);
  }
  const ms = await race(
    { walk, rows: bare(`${SELECT} ${ORDER}`), keys, ids: bare(`select id from tickets ${ORDER}`) },
    { rounds: 7 },
  );
  return [ms.walk, ms.rows, ms.walk / ms.rows, ms.keys, ms.ids, ms.keys / ms.ids];
}

export async function sqliteWalks(rows: number): Promise<void> {
  const [inWasm, native] = [new wasm.Database(":memory:"), new Libsql(":memory:")];
  printTable(
    `${rows.toLocaleString("en-US")} SQLite rows, median ms`,
    ["Driver", "Pages of 1,000", "One bare query", "Ratio", "readAll's keys", "Bare ids", "Ratio"],
    [
      ["node-sqlite3-wasm", ...(await measure(inWasm, (sql) => inWasm.all(sql), rows))],
      ["libsql", ...(await measure(native, (sql) => native.prepare(sql).all(), rows))],
    ],
  );
}
