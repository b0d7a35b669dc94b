import { describe, expect, it } from "vitest";
import { keyset } from "../../src/index.js";
import { mysql } from "../../src/mysql/index.js";
import { postgres } from "../../src/postgres/index.js";
import { onEngines } from "./engines.js";

onEngines(
  (engine) => {
    const isMysql = engine.dialect === "mysql";

    describe.each([
      ["on one server", false],
      ["that another replica starts", true],
    ])("a walk just after a migration, %s", (_, elsewhere) => {
      async function idsAfter(migration, table, options) {
        const all = { query: { sql: `select * from ${table}` }, total: false, ...options };
        const source = keyset(engine.db, all);
        await source.read({ limit: 1 });
        for (const statement of migration) await engine.all(statement);

        const replica = keyset((isMysql ? mysql : postgres)(engine.client), all);
        const walk = elsewhere ? "a walk" : undefined;
        let batch = await (elsewhere ? replica : source).read({ limit: 1, walk });
        const items = [...batch.items];
        while (batch.next && items.length < 9) {
          batch = await source.read({ after: batch.next, limit: 1, walk });
          items.push(...batch.items);
        }
        return items.map(({ id }) => id);
      }

      it("meets a NULL in a key that has lost NOT NULL", async () => {
        const table = await engine.table("k int not null", [10, 20, 30]);
        const migration = [
          `alter table ${table} ${isMysql ? "modify k int null" : "alter k drop not null"}`,
          `insert into ${table} values (4, null)`,
        ];
        const orderBy = [{ column: "k", direction: isMysql ? "desc" : "asc" }];
        await expect(idsAfter(migration, table, { orderBy, key: "k" })).rejects.toMatchObject({
          code: "null_key",
        });
      });

      it("loses no row of a column that has become finer", async () => {
        const [type, finer, values] = isMysql
          ? ["decimal(5, 0)", "modify k decimal(5, 2)", ["1.4", "1.3", "1.2"]]
          : [
              "date",
              "alter k type timestamp",
              ["09", "08", "07"].map((h) => `'2026-01-01 ${h}:00'`),
            ];
        const table = await engine.table(`k ${type}`);
        const migration = [
          `alter table ${table} ${finer}`,
          `insert into ${table} values ${values.map((value, at) => `(${at + 1}, ${value})`).join()}`,
        ];
        const orderBy = [{ column: "k", direction: "desc" }];
        expect(await idsAfter(migration, table, { orderBy, key: "id" })).toEqual([1, 2, 3]);
      });
    });
  },
  ["PostgreSQL", "mysql"],
);
