import { expect, it } from "vitest";
import { explain, keyset } from "../../src/index.js";
import { drain, idsOf } from "../walk.js";
import { onEngines } from "./engines.js";
import { expectOrder } from "./in-order.js";

onEngines(
  (engine) => {
    it("is not put off by a broken view", async () => {
      const [table, gone] = [await engine.table("k int", [1]), await engine.table("k int")];
      await engine.all(`create view ${gone}_view as select k from ${gone} union select 1`);
      await engine.all(`drop table ${gone}`);
      const source = keyset(engine.db, { query: { sql: `select * from ${table}` }, key: "id" });
      expect(idsOf(await drain(source, 1))).toEqual([1]);
    });

    it("takes named parameters where the driver does", async () => {
      const table = await engine.table("k int", [1, 2, 2, 2]);
      const params = { [engine.name === "node-sqlite3-wasm" ? ":k" : "k"]: 2 };
      const query = { sql: `select * from ${table} where k = :k and id >= :k`, params };
      const source = keyset(engine.db, {
        query,
        key: "id",
        splitBy: { column: "k", values: [1, 2] },
      });
      if (engine.name === "D1") await expect(drain(source, 1)).rejects.toThrow(/must be an array/);
      else expect(idsOf(await drain(source, 1))).toEqual([2, 3, 4]);
    });

    it("follows a change of the table's columns", async () => {
      const table = await engine.table("k int", [1]);
      const read = () =>
        keyset(engine.db, { query: { sql: `select * from ${table}` }, key: "id" }).read({
          limit: 1,
        });
      await read();
      await engine.all(`alter table ${table} add column extra int default 7`);
      expect((await read()).items).toEqual([{ id: 1, k: 1, extra: 7 }]);
    });

    it("pages text that holds a NUL or starts with a BOM", async () => {
      const long = "x".repeat(20);
      const values = [
        "'a'",
        "'a' || char(0) || 'b'",
        "'a' || char(0) || 'c'",
        "'b'",
        `char(65279) || '${long}'`,
        `char(65279) || '${long}y'`,
      ];
      await expectOrder(engine, await engine.table("k text", values), ["select 1"]);
    });

    it("still seeks in a union view whose arms have one type", async () => {
      const [a, b] = [await engine.table("k int", [1, 3]), await engine.table("k int", [2, 4])];
      for (const table of [a, b]) await engine.all(`create index ${table}_k on ${table} (k)`);
      await engine.all(`create view ${a}_all as select * from ${a} union all select * from ${b}`);
      const { plan } = await explain(engine.db, {
        query: { sql: `select * from ${a}_all` },
        key: "k",
      });
      expect(plan).toMatch(/SEARCH .* INDEX/);
    });
  },
  ["sqlite"],
);

onEngines(
  (engine) => {
    it("pages text that is not UTF-8, as Latin-1 from an import is", async () => {
      const values = ["61", "61c3a9", "61e9", "61e962", "61efbfbd", "61f0", "61fc", "62"];
      const table = await engine.table(
        "k text",
        values.map((hex) => `cast(x'${hex}' as text)`),
      );
      await expectOrder(engine, table, ["select 1"]);
    });
  },
  // libsql cannot return such a row at all.
  ["node-sqlite3-wasm", "better-sqlite3", "node:sqlite"],
);
