import pg from "pg";
import { expect, it } from "vitest";
import { keyset } from "../../src/index.js";
import { postgres } from "../../src/postgres/index.js";
import { drain } from "../walk.js";
import { onEngines } from "./engines.js";
import { expectOrder, quoted } from "./in-order.js";

onEngines(
  (engine) => {
    const settings = [
      `set datestyle = 'SQL, DMY'; set timezone = 'Europe/Berlin'; set extra_float_digits = 0;
       set intervalstyle = sql_standard; set bytea_output = escape`,
      `set datestyle = 'Postgres, MDY'; set timezone = 'Asia/Kolkata'; set extra_float_digits = -5;
       set intervalstyle = postgres; set bytea_output = hex`,
    ];
    const times = quoted(
      "0044-03-15 00:00Z BC",
      "1880-01-02 00:00Z",
      "2026-02-01 00:00Z",
      "2026-10-25 00:30Z",
      "2026-10-25 00:30:00.000001Z",
      "2026-10-25 01:15Z",
      "2026-10-25 01:30Z",
      "infinity",
    );

    it.each([
      ["timestamptz", times],
      ["timestamp", times],
      ["date", times],
      ["float8", [0.1, 0.3, "0.30000000000000004", "0.30000000000000004", "'NaN'"]],
      ["float4", [0.1, 0.1, 1.0000001, 1.0000002]],
      [
        "interval",
        quoted("P-1Y-2M", "P-1DT-3H", "P-1DT-2H", "P-1DT2H", "PT-0.000001S", "PT9999999H0.000001S"),
      ],
      ["bytea", quoted("\\x00", "\\x5c", "\\xff")],
    ])("pages a %s while the session's settings change", async (type, values) => {
      await expectOrder(engine, await engine.table(`k ${type}`, values), settings);
    });

    it("pages the server's own ISO text across time zones and a change of the clock", async () => {
      const zones = ["Europe/Berlin", "America/St_Johns", "UTC"];
      const iso = zones.map((zone) => `set datestyle = ISO; set timezone = '${zone}'`);
      for (const type of ["timestamptz", "timestamp"]) {
        await expectOrder(engine, await engine.table(`k ${type}`, times.slice(2, -1)), iso);
      }
    });

    it("spells a timestamp as the server does, in any century", async () => {
      const spread = Array.from(
        { length: 300 },
        (_, n) => `timestamp '4713-01-01 BC' + ${n} ^ 3 * interval '4 days 0.010007 s'`,
      );
      const ends = quoted(
        "-infinity",
        "0001-12-31 23:59:59.999999 BC",
        "0001-01-01",
        "1999-12-31 23:59:50.5",
        "2000-02-29",
        "294276-12-31 23:59:59.999999",
      );
      const table = await engine.table("k timestamp", [...spread, ...ends]);
      const source = keyset(engine.db, { query: { sql: `select * from ${table}` }, key: "k" });
      const { keys } = await source.readAll({ limit: 999, withItems: false });
      const spelled = await engine.all(`select to_json(k) as text from ${table} order by k`);
      expect(keys).toEqual(spelled.map(({ text }) => [text]));
    });

    it("pages a domain", async () => {
      await engine.all("create domain score as int check (value > 0)");
      await expectOrder(engine, await engine.table("k score", [2, 10, 10]), settings);
    });

    it("gives items through the pool's own type parsers", async () => {
      const table = await engine.table(
        "k bigint",
        [1n, 3n, 4n].map((n) => 2n ** 53n + n),
      );
      const lossy = (oid) => (oid === 20 ? Number : pg.types.getTypeParser(oid));
      const pool = new pg.Pool({ connectionString: engine.url, types: { getTypeParser: lossy } });
      const query = { sql: `select * from ${engine.schema}.${table}` };
      const pages = await drain(keyset(postgres(pool), { query, key: "k" }), 1);
      expect(pages.flat()).toEqual((await pool.query(query.sql)).rows);
      await pool.end();
    });

    it("keeps a position short, and the same in every time zone", async () => {
      const table = await engine.table(
        "k timestamptz",
        quoted("2026-10-25 02:30:00.123456+02", "infinity"),
      );
      const source = keyset(engine.db, {
        query: { sql: `select * from ${table}` },
        orderBy: ["k"],
        key: "id",
      });
      for (const setting of settings) {
        await engine.all(setting);
        expect((await source.read({ limit: 1 })).next).toEqual(["2026-10-25T00:30:00.123456", 1]);
      }
    });
  },
  ["PostgreSQL"],
);
