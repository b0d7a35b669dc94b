import postgresJs from "postgres";
import { expect, it, onTestFinished } from "vitest";
import { keyset } from "../../src/index.js";
import { postgres } from "../../src/postgres/index.js";
import { drain, idsOf } from "../walk.js";
import { onEngines, postgresJsOn } from "./engines.js";

onEngines(
  (engine) => {
    async function open(transform) {
      const sql = postgresJsOn(engine.url, { transform });
      onTestFinished(() => sql.end());
      const table = await engine.table(
        "created_at timestamptz, line_1 text, extra_data jsonb",
        [3, 1, 1, 2].map((n) => `'2026-01-01 10:00:00.00000${n}Z', 'a', '{"snake_case": 1}'`),
      );
      return { sql, query: { sql: `select * from ${engine.schema}.${table}` } };
    }

    it.each([
      ["none", undefined, "created_at", "line_1"],
      ["camel", postgresJs.camel, "createdAt", "line1"],
      ["camel, named as in SQL", postgresJs.camel, "created_at", "line_1"],
      ["toCamel", postgresJs.toCamel, "createdAt", "line1"],
      ["pascal", postgresJs.pascal, "CreatedAt", "Line1"],
      ["kebab", postgresJs.kebab, "created-at", "line-1"],
    ])("gives the driver's own rows under the transform %s", async (_, transform, time, line) => {
      const { sql, query } = await open(transform);
      const splitBy = { column: line, values: ["a", "b"] };
      const source = keyset(postgres(sql), {
        query,
        orderBy: [time],
        key: "id",
        splitBy,
        total: true,
      });
      const whole = await sql.unsafe(`${query.sql} order by created_at, id`);
      expect((await drain(source, 1)).flat()).toEqual([...whole]);
      expect((await source.read({ limit: 1 })).total.count).toBe(4);
    });

    it("pages inside a transaction", async () => {
      const { sql, query } = await open(postgresJs.camel);
      const pages = await sql.begin(async (inside) => {
        await inside.unsafe(`${query.sql.replace("select *", "delete")} where id = 3`);
        return drain(keyset(postgres(inside), { query, orderBy: ["createdAt"], key: "id" }), 1);
      });
      expect(idsOf(pages)).toEqual([2, 4, 1]);
    });

    it.each([
      ["texts", { value: { from: (value) => value?.trim?.() ?? value } }],
      ["rows", { row: { from: (row) => ({ ...row }) } }],
    ])("refuses a transform of %s, which would change positions", async (_, transform) => {
      const { sql, query } = await open(transform);
      const source = keyset(postgres(sql), { query, key: "id" });
      await expect(source.read({ limit: 1 })).rejects.toThrow(/transforms only columns/);
    });
  },
  ["postgres.js"],
);
