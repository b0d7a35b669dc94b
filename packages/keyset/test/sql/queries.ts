import { expect, it } from "vitest";
import { explain, keyset } from "../../src/index.js";
import { drain, idsOf, uniqueName } from "../walk.js";
import { onEngines } from "./engines.js";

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

  it("does not take a literal, a name or a comment for a union", async () => {
    const table = await engine.table(
      "k varchar(9), bank varchar(20)",
      Array.from({ length: 3000 }, (_, n) => `'k${n}', 'Western Union'`),
    );
    await engine.all(`create index ${table}_k on ${table} (k, id, bank)`);
    await engine.all(`analyze ${engine.dialect === "mysql" ? "table " : ""}${table}`);
    const sql = `select id, k from ${table} /* union all */ where bank in ('Western Union', 'union select')`;
    const { verdict, plan } = await explain(engine.db, {
      query: { sql },
      orderBy: ["k"],
      key: "id",
    });
    expect(verdict, plan).toBe("seeks");
  });

  if (engine.dialect !== "postgres") {
    const arms = {
      int: [2, 9, 30, 100],
      "varchar(9)": ["'10'", "'9'", "'a'", "'B'"],
      double: [9, 2.5, 1e30, 0.1],
      date: ["'2026-01-02'", "'1999-12-31'", "null", "'2026-01-02'"],
      ...(engine.dialect === "mysql"
        ? {
            "enum('z', '9', 'a')": ["'z'", "'9'", "'a'", "'z'"],
            "varbinary(9)": ["'10'", "'9'", "'a'", "'B'"],
            float: [0.1, 0.1, 9, 2.5],
          }
        : { blob: ["'10'", 9, "x'61'", 2.5], "text collate nocase": ["'b'", "'A'", "'9'", "'C'"] }),
    };

    it("loses no row of a view over a union view, whatever the types of its arms", async () => {
      const tables = [];
      for (const [type, values] of Object.entries(arms))
        tables.push([type, await engine.table(`k ${type}`, values)]);
      const pairs = tables.flatMap((a) => tables.map((b) => [a, b]));
      for (const [at, [[first, a], [second, b]]] of pairs.entries()) {
        const [inner, view] = [uniqueName(), uniqueName()];
        const union = at % 3 ? "union all" : "union";
        await engine.all(
          `create view ${inner} as select id, k from ${a} ${union} select id + 10, k from ${b}`,
        );
        await engine.all(`create view ${view} as select * from ${inner}`);
        const orderBy = [{ column: "k", direction: at % 2 ? "asc" : "desc" }];
        const found = await walk(`select * from ${view}`, { orderBy }).catch(String);
        expect(found.sort?.((x, y) => x - y) ?? found, `${first} with ${second}`).toEqual([
          1, 2, 3, 4, 11, 12, 13, 14,
        ]);
      }
    });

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
