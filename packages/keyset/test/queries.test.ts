import { expect, it } from "vitest";
import { keyset } from "../src/index.js";
import { drain, idsOf, onEngines } from "./engines.js";

onEngines((engine) => {
  const walk = async (sql, options = {}) =>
    idsOf(await drain(keyset(engine.db, { query: { sql }, key: "id", ...options }), 1));

  it("refuses an ORDER BY that it would ignore", async () => {
    const table = await engine.table("k int", [2, 1]);
    await expect(walk(`select * from ${table} order by id desc`)).rejects.toThrow(
      /Move it into orderBy/,
    );
    expect(await walk(`select * from ${table} order by id`)).toEqual([1, 2]);
    expect(await walk(`select * from ${table} order by k`, { orderBy: ["k"] })).toEqual([2, 1]);
  });

  if (engine.dialect !== "postgres") {
    it("loses no row of a union whose arms differ in type, also when split", async () => {
      const table = await engine.table("n int, t varchar(9)", [
        "2, '10'",
        "9, '9'",
        "30, 'a'",
        "100, 'B'",
      ]);
      const sql = `select id, n as k, 1 as arm from ${table} union all select id + 10, t, 2 from ${table}`;
      for (const splitBy of [undefined, { column: "arm", values: [1, 2] }]) {
        const found = await walk(sql, { orderBy: ["k"], splitBy });
        expect(found.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 11, 12, 13, 14]);
      }
      const source = keyset(engine.db, { query: { sql }, key: "id" });
      const { keys } = await source.readAll({ limit: 9, withItems: false });
      expect(idsOf([await source.lookup({ keys })])).toEqual([1, 2, 3, 4, 11, 12, 13, 14]);
    });
  }

  if (engine.dialect === "mysql") {
    it("loses no row when it sorts by an aggregate of an ENUM", async () => {
      const table = await engine.table("e enum('low', 'mid', 'high')", [
        "'low'",
        "'mid'",
        "'high'",
        "'low'",
      ]);
      const found = await walk(`select id, max(e) as k from ${table} group by id`, {
        orderBy: ["k"],
      });
      expect(found).toEqual([3, 1, 4, 2]);
    });
  }
});
