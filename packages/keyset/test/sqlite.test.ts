import { expect, it } from "vitest";
import { keyset } from "../src/index.js";
import { drain, idsOf, onEngines } from "./engines.js";
import { expectOrder } from "./in-order.js";

onEngines(
  (engine) => {
    it("takes named parameters", async () => {
      const table = await engine.table("k int", [1, 2, 2, 2]);
      const params = { [engine.name === "node-sqlite3-wasm" ? ":k" : "k"]: 2 };
      const query = { sql: `select * from ${table} where k = :k and id >= :k`, params };
      const source = keyset(engine.db, {
        query,
        key: "id",
        splitBy: { column: "k", values: [1, 2] },
      });
      expect(idsOf(await drain(source, 1))).toEqual([2, 3, 4]);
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
  },
  ["sqlite"],
);
