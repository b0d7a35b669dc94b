import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { apiSource, arraySource } from "@mcp-pagination/server";
import { sourceSuite } from "@mcp-pagination/testkit";
import wasm from "node-sqlite3-wasm";
import { describe, it } from "vitest";

/** In the order of rank and id, with nulls and ties in the rank. */
const newRows = () =>
  Array.from({ length: 23 }, (_, id) => ({ id, rank: id < 4 ? null : id >> 2, team: id % 3 }));

const overArray = (source) => () => {
  const rows = newRows();
  const remove = (row) => rows.splice(rows.indexOf(row), 1);
  return { expected: rows, source: () => source(rows), remove };
};

const overSqlite = (options) => () => {
  const database = new wasm.Database();
  database.exec("create table t (id integer primary key, rank integer, team integer)");
  const expected = newRows();
  for (const row of expected) database.run("insert into t values (?, ?, ?)", Object.values(row));
  const db = sqlite(database);
  const query = { sql: "select id, rank, team from t" };
  return {
    expected,
    source: () => keyset(db, { query, orderBy: ["rank"], key: "id", total: true, ...options }),
    remove: ({ id }) => database.run("delete from t where id = ?", [id]),
    close: () => database.close(),
  };
};

const byToken = (rows) =>
  apiSource({
    by: "token",
    key: "id",
    pageSize: 7,
    async fetch({ token = "-1", pageSize }) {
      const rest = rows.filter(({ id }) => id > Number(token));
      const next = rest.length > pageSize ? String(rest[pageSize - 1].id) : null;
      return { items: rest.slice(0, pageSize), next };
    },
  });

const byNumber = (by) => (rows) =>
  apiSource({
    by,
    key: "id",
    pageSize: 7,
    async fetch({ page, offset, pageSize }) {
      const start = by === "page" ? (page - 1) * pageSize : offset;
      return { items: rows.slice(start, start + pageSize), total: rows.length };
    },
  });

const ALL = ["live", "readAll", "lookup"];

describe.each([
  ["keyset", overSqlite({}), ALL],
  ["keyset, split", overSqlite({ splitBy: { column: "team", values: [0, 1, 2] } }), ALL],
  ["array", overArray((rows) => arraySource(rows, { key: "id", orderBy: ["rank"] })), ALL],
  ["API by token", overArray(byToken), ["live"]],
  ["API by page", overArray(byNumber("page")), []],
  ["API by offset", overArray(byNumber("offset")), []],
])("the source %s", (_, open, abilities) => {
  for (const { name, run } of sourceSuite({ open, abilities })) it(name, run);
});
