import AsyncLibsql from "libsql/promise";
import { createClient } from "@libsql/client";
import wasm from "node-sqlite3-wasm";
import { expect, it } from "vitest";
import { keyset } from "../../src/index.js";
import { sqlite } from "../../src/sqlite/index.js";
import { drain, idsOf } from "../walk.js";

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
  ["splitby", { query, key: "id", splitby: { column: "k", values: [1] } }, /"splitby".*"splitBy"/],
  ["order_by", { query, key: "id", order_by: ["k"] }, /"order_by".*"orderBy"/],
  ["dir", { query, key: "id", orderBy: [{ column: "k", dir: "desc" }] }, /"dir".*"direction"/],
  ["null", { query, key: "id", orderBy: [{ column: "k", null: "last" }] }, /"null".*"nulls"/],
  ["value", { query, key: "id", splitBy: { column: "k", value: [1] } }, /"value".*"values"/],
  ["args", { query: { ...query, args: [1] }, key: "id" }, /"args".*params/],
  ["an option of something else", { query, key: "id", description: "" }, /"description"/],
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
    open(
      "(1, 0.5), (2, 9007199254740993), (3, 9e999), (4, 'a'), (5, '~a'), (6, x'ff'), (7, 1e300)",
    ),
  );
  const batch = await keyset(db, { query, orderBy: ["k"], key: "id" }).read({ limit: 9 });
  expect(batch.items.map((_, at) => batch.positionAfter(at)[0])).toEqual([
    0.5,
    "~i9007199254740993",
    "~f1e+300",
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

const ROWS = "(1, 10), (2, 9), (3, 9), (4, 100)";
const CREATE = `create table t (id integer primary key, k); insert into t values ${ROWS}`;

it.each([
  [
    "libsql/promise",
    async () => {
      const database = new AsyncLibsql(":memory:");
      await database.exec(CREATE);
      return database;
    },
  ],
  [
    "a libSQL client that gives integers as text",
    async () => {
      const client = createClient({ url: ":memory:", intMode: "string" });
      await client.executeMultiple(CREATE);
      return client;
    },
  ],
  [
    "statements that answer later",
    (database = open(ROWS)) => ({
      prepare: async (sql) => ({ all: async (...params) => database.all(sql, params) }),
    }),
  ],
  [
    "a database that answers later",
    (database = open(ROWS)) => ({ all: async (sql, params) => database.all(sql, params) }),
  ],
])("pages through %s", async (_, connect) => {
  const source = keyset(sqlite(await connect()), { query, orderBy: ["k"], key: "id" });
  expect(idsOf(await drain(source, 1))).toEqual([2, 3, 1, 4]);
});

it("names the mend for a SQLite driver of an unknown shape", async () => {
  expect(() => sqlite({})).toThrow(/open database/);
  const source = keyset(sqlite({ all: () => ({}) }), { query, key: "id" });
  await expect(source.read({ limit: 1 })).rejects.toThrow(/Wrap it as/);
});

/** Reads to the end as a pager does, and gives each batch's total. */
async function totalsOf(database, between = () => {}) {
  const source = keyset(sqlite(database), { query, key: "id", total: true });
  const totals = [];
  let [after, total, delivered] = [undefined, undefined, 0];
  do {
    const counted = total && { total: total.count, delivered };
    const batch = await source.read({ after, limit: 2, counted });
    if (totals.push(batch.total) === 1) between();
    total ??= batch.total;
    delivered += batch.items.length;
    after = batch.next;
  } while (after);
  return [delivered, totals];
}

const FIVE = `${ROWS}, (5, 0)`;
const five = { count: 5, exact: true };

it("counts once for a walk, and again only to explain an end that is at odds with it", async () => {
  expect(await totalsOf(open(FIVE))).toEqual([5, [five, undefined, undefined]]);
  const database = open(FIVE);
  expect(await totalsOf(database, () => database.exec("delete from t where id = 5"))).toEqual([
    4,
    [five, { count: 4, exact: false }],
  ]);
});

it("lets no driver that caps its rows pass for the end of a counted walk", async () => {
  for (const [change, expected] of [
    ["select 1", [4, [five, five]]],
    ["delete from t where id = 1", [5, [five, undefined, undefined]]],
  ]) {
    const database = open(FIVE);
    let cap = Infinity;
    const capped = { all: (sql, params) => database.all(sql, params).slice(0, cap) };
    const found = await totalsOf(capped, () => {
      cap = 2;
      database.exec(change);
    });
    expect(found).toEqual(expected);
  }
});
