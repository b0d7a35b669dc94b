import mysql2 from "mysql2/promise";
import pg from "pg";
import { expect, it, vi } from "vitest";
import { keyset } from "../../src/index.js";
import { mysql } from "../../src/mysql/index.js";
import { postgres } from "../../src/postgres/index.js";
import { onEngines, postgresJsOn } from "./engines.js";

onEngines(
  (engine) => {
    it("stops the statement on the server, and leaves the pool usable", async () => {
      const onPostgres = engine.dialect === "postgres";
      const table = await engine.table("k int", [1, 2]);
      const pool =
        engine.name === "postgres.js"
          ? postgresJsOn(engine.url)
          : onPostgres
            ? new pg.Pool({ connectionString: engine.url, max: 1 })
            : mysql2.createPool({ uri: engine.url, connectionLimit: 1 });
      const db = onPostgres ? postgres(pool) : mysql(pool);
      const sleep = onPostgres ? "pg_sleep($1 * k)::text" : "sleep(? * k)";
      const sql = `select id, ${sleep} as slept from ${engine.schema}.${table}`;
      const read = (seconds, signal) =>
        keyset(db, { query: { sql, params: [seconds] }, key: "id" }).read({ limit: 5, signal });
      const running = async () => {
        const statements = await engine.all(
          onPostgres
            ? "select query as text from pg_stat_activity where state = 'active'"
            : "select info as text from information_schema.processlist",
        );
        return statements.filter(({ text }) => text?.includes(table)).length;
      };

      await read(0);
      const controller = new AbortController();
      const reading = read(120, controller.signal);
      await vi.waitFor(async () => expect(await running()).toBe(1), 30_000);
      controller.abort(new Error("No longer wanted."));
      await expect(reading).rejects.toThrow("No longer wanted.");
      await vi.waitFor(async () => expect(await running()).toBe(0), 30_000);
      expect((await read(0, new AbortController().signal)).items).toHaveLength(2);
      await pool.end();
    });
  },
  ["PostgreSQL", "postgres.js", "mysql"],
);
