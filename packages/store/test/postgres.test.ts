import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { postgresUrl } from "../../../tests/support/services.js";
import { postgresStore } from "../src/postgres/index.js";
import { storeSuite } from "./suite.js";

const schema = `store_${randomUUID().replaceAll("-", "")}`;
const poolWith = (settings = "", max = 6) =>
  new pg.Pool({
    connectionString: postgresUrl,
    max,
    options: `-c search_path=${schema} ${settings}`,
  });
const put = (store, key, ttlMs = 60_000) => store.put(key, Uint8Array.of(1), { owner: "u", ttlMs });

describe.skipIf(!postgresUrl)("PostgreSQL", () => {
  const pool = poolWith();
  const strict = poolWith("-c default_transaction_isolation=serializable", 3);
  beforeAll(() => pool.query(`create schema ${schema}`));
  afterAll(async () => {
    await strict.end();
    await pool.query(`drop schema ${schema} cascade`);
    await pool.end();
  });

  describe.each([
    ["a pool", pool],
    ["a pool whose transactions are serializable", strict],
  ])("%s", (_, each) => {
    const store = postgresStore(each, { timeoutMs: 50_000 });
    storeSuite(() => store);
  });

  it("makes its table once where replicas start together", async () => {
    const table = `${schema}.Together`;
    await Promise.all(["a", "b", "c", "d"].map((key) => put(postgresStore(pool, { table }), key)));
    expect((await pool.query(`select key from ${table}`)).rows).toHaveLength(4);
  });

  it("works on the table that the README makes, and cleans as the README says", async () => {
    const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
    const [create, clean] = Array.from(readme.matchAll(/```sql\n([^`]*)```/g), ([, text]) =>
      text.replaceAll("mcp_pagination", "by_hand"),
    );
    await pool.query(create);
    const store = postgresStore(pool, { table: "by_hand" });
    await put(store, "kept");
    const claims = [{ counter: "walks", amount: 1, limit: 1 }];
    const admit = (id) => store.admit({ id, group: "acme", claims, ttlMs: 60_000 });
    await admit("first");
    await pool.query("insert into by_hand values ('old', '', null, now() - interval '1 s')");
    await pool.query(clean);
    expect((await pool.query("select key from by_hand")).rows).toHaveLength(2);
    expect(await admit("second")).toMatchObject({ admitted: false });
  });

  it("deletes expired rows by itself, however many", async () => {
    await put(postgresStore(pool, { table: "swept" }), "kept");
    await pool.query("insert into swept select n, '', null, now() from generate_series(1, 2500) n");
    await put(postgresStore(pool, { table: "swept" }), "new");
    const left = async () => (await pool.query("select key from swept")).rows;
    await vi.waitFor(async () => expect(await left()).toHaveLength(2), { timeout: 20_000 });
  });

  it("names a table that it cannot make", async () => {
    const store = postgresStore(pool, { table: `${schema}_absent.paging` });
    await expect(store.get("k")).rejects.toThrow(/_absent.paging is missing/);
  });

  it("rejects while the pool has no connection to give", async () => {
    const busy = poolWith("", 1);
    const taken = await busy.connect();
    onTestFinished(() => (taken.release(), busy.end()));
    await expect(postgresStore(busy, { timeoutMs: 50 }).get("k")).rejects.toThrow(/over 50 ms/);
  });
});

it("refuses what is no pool, and a table's name that is no name", () => {
  expect(() => postgresStore("postgres://db")).toThrow(/needs a Pool/);
  expect(() => postgresStore({ query() {} }, { table: 'a"; drop table b' })).toThrow(/plain name/);
});

it("takes a full disk for a full store", async () => {
  const query = () => Promise.reject(Object.assign(new Error("No space"), { code: "53100" }));
  await expect(put(postgresStore({ query }), "k")).rejects.toMatchObject({ code: "store_full" });
});
