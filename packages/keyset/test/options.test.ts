import wasm from "node-sqlite3-wasm";
import { expect, it } from "vitest";
import { keyset } from "../src/index.js";
import { sqlite } from "../src/sqlite/index.js";

const query = { sql: "select * from t" };

function open(rows) {
  const database = new wasm.Database(":memory:");
  database.exec(`create table t (id integer primary key, k); insert into t values ${rows}`);
  return database;
}

it.each([
  ["no key", { query }, /key must/],
  ["a bare string as the query", { query: query.sql, key: "id" }, /query must/],
  ["a bare string as the order", { query, key: "id", orderBy: "k" }, /orderBy must/],
  [
    "an unknown direction",
    { query, key: "id", orderBy: [{ column: "k", direction: "down" }] },
    /down/,
  ],
  ["a split without values", { query, key: "id", splitBy: { column: "k" } }, /splitBy/],
  [
    "an undefined split value",
    { query, key: "id", splitBy: { column: "k", values: [undefined] } },
    /splitBy/,
  ],
])("refuses %s at once", (_, options, message) => {
  expect(() => keyset(sqlite(open("(1, 1)")), options)).toThrow(message);
});

it("has a fingerprint that follows the query, order and key, but not the parameters", () => {
  const db = sqlite(open("(1, 1)"));
  const of = (options) => keyset(db, { query, key: "id", ...options }).fingerprint;
  expect(of({ query: { ...query, params: [1] } })).toBe(of({}));
  const others = [
    {},
    { key: "k" },
    { orderBy: ["k"] },
    { query: { sql: "select id from t" } },
    { orderBy: [{ column: "k", direction: "desc" }] },
    { orderBy: [{ column: "k", nulls: "last" }] },
  ];
  expect(new Set(others.map(of)).size).toBe(others.length);
});

it("spells positions as they are stored", async () => {
  const db = sqlite(
    open("(1, 0.5), (2, 9007199254740993), (3, 9e999), (4, 'a'), (5, '~a'), (6, x'ff')"),
  );
  const batch = await keyset(db, { query, orderBy: ["k"], key: "id" }).read({ limit: 9 });
  expect(batch.items.map((_, at) => batch.positionAfter(at)[0])).toEqual([
    0.5,
    "~i9007199254740993",
    "~fInfinity",
    "a",
    "~t~a",
    "~bFF",
  ]);
});

it("gives a row once where it moves between the statements of one page", async () => {
  const database = open("(1, 1), (2, 1), (3, 2)");
  const all = database.all.bind(database);
  database.all = (...args) => {
    const rows = all(...args);
    if (rows[0]?.id === 2) database.exec("update t set k = 3 where id = 2");
    return rows;
  };
  const source = keyset(sqlite(database), { query, orderBy: ["k"], key: "id" });
  expect((await source.read({ after: [1, 1], limit: 9 })).items.map(({ id }) => id)).toEqual([
    3, 2,
  ]);
});
