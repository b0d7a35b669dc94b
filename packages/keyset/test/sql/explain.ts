import { expect, it } from "vitest";
import { explain } from "../../src/index.js";
import { onEngines } from "./engines.js";

const desc = (column) => ({ column, direction: "desc" });

onEngines((engine) => {
  it("explains a scan, and the index that it prints mends it", async () => {
    const table = await engine.table(
      "org int, k int",
      Array.from({ length: engine.url ? 20_000 : 5000 }, (_, n) => `${n % 2}, ${n % 997}`),
    );
    const analyze = () =>
      engine.all(`analyze ${engine.dialect === "mysql" ? "table " : ""}${table}`);
    const options = {
      query: { sql: `select t.id, t.k as rank_of from ${table} t where t.org = 1` },
      orderBy: [desc("rank_of")],
      key: "id",
    };
    await analyze();
    const before = await explain(engine.db, options);
    expect(before).toMatchObject({
      verdict: "scans",
      index: expect.stringContaining(`on ${table} (org, k, id)`),
    });
    await engine.all(before.index);
    await analyze();
    const after = await explain(engine.db, options);
    expect(after.verdict, after.plan).toBe("seeks");
  });

  it("passes no verdict on an empty table, and suggests no index for a grouped query", async () => {
    const table = await engine.table("k int");
    const query = { sql: `select k, count(*) as n from ${table} group by k` };
    const { verdict, index } = await explain(engine.db, { query, orderBy: ["n"], key: "k" });
    // SQLite is judged by its plan, which shows the sort at any size.
    expect([verdict, index]).toEqual([
      engine.dialect === "sqlite" ? "scans" : "unknown",
      undefined,
    ]);
  });
});
