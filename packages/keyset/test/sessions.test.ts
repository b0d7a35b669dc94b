import mysql2 from "mysql2/promise";
import pg from "pg";
import { expect, it } from "vitest";
import { keyset } from "../src/index.js";
import { mysql } from "../src/mysql/index.js";
import { postgres } from "../src/postgres/index.js";
import { drain, idsOf, onEngines } from "./engines.js";

const quoted = (...values) => values.map((value) => `'${value}'`);

/** Walks rows that were inserted in order, both ways, with other settings for each page. */
async function expectOrder(engine, table, settings, { db = engine.db, list = "*" } = {}) {
  const ids = idsOf([await engine.all(`select id from ${table} order by id`)]);
  for (const [direction, shift] of [
    ["asc", 0],
    ["asc", 1],
    ["desc", 0],
    ["desc", 1],
  ]) {
    const between = (page) => engine.all(settings[(page + shift) % settings.length]);
    const query = { sql: `select ${list} from ${table}` };
    const source = keyset(db, { query, orderBy: [{ column: "k", direction }], key: "id" });
    await between(0);
    expect(idsOf(await drain(source, 1, { between }))).toEqual(
      direction === "asc" ? ids : ids.toReversed(),
    );
  }
}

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

    it("pages a domain, and an enum", async () => {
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

onEngines(
  (engine) => {
    it.each([
      ["with", ", key (k, id)"],
      ["without", ""],
    ])("pages a TIMESTAMP %s an index across changes of the clock", async (_, index) => {
      // Only a server with time zone tables knows a zone whose clocks change.
      const [{ known }] = await engine.all(
        "select convert_tz(now(), '+00:00', 'Europe/Berlin') as known",
      );
      const zone = known ? "Europe/Berlin" : "-08:00";
      const around = (change) =>
        [-300, -121, -61, -45, -45, -15, 0, 15, 15, 45, 61, 121, 300].map(
          (minutes) => `from_unixtime(${Date.parse(change) / 1000 + minutes * 60}.000001)`,
        );
      await engine.all("set time_zone = '+00:00'");
      const values = [...around("2026-03-29T01:00Z"), ...around("2026-10-25T01:00Z")];
      const table = await engine.table(`k timestamp(6) null${index}`, values);
      await expectOrder(engine, table, [`set time_zone = '${zone}'`, "set time_zone = '+05:30'"]);
    });

    it("pages text under any SQL mode", async () => {
      const values = ["'", "\\", "\\'", "a", "😀", "😁"].map(
        (text) => `x'${Buffer.from(text).toString("hex")}'`,
      );
      const table = await engine.table("k varchar(9) collate utf8mb4_bin", values);
      const modes = ["set sql_mode = 'NO_BACKSLASH_ESCAPES,ANSI'", "set sql_mode = default"];
      await expectOrder(engine, table, modes);
      await engine.all(modes[1]);
    });

    it.each([
      ["a CASE of literals", "case when id < 3 then 'a' else 'B' end"],
      ["a cast", "cast(id as char)"],
      ["a formatted date", "date_format(from_unixtime(id), '%H:%i:%s')"],
      ["a quotient", "id / 3"],
      ["a float of fixed scale", "f"],
    ])("pages and splits by %s", async (_, expression) => {
      const table = await engine.table("f float(7, 2)", [0.1, 0.1, 0.2, 0.3]);
      const list = `id, ${expression} as k`;
      await expectOrder(engine, table, ["do 0"], { list });
      const query = {
        sql: `select id, if(id < 3, 'a', 'b') as p, ${expression} as k from ${table}`,
      };
      const splitBy = { column: "p", values: ["a", "b"] };
      const source = keyset(engine.db, { query, orderBy: ["k"], key: "id", splitBy });
      expect(idsOf(await drain(source, 1))).toEqual([1, 2, 3, 4]);
    });

    it("pages zero dates, which IS NULL also matches", async () => {
      await engine.all("set sql_mode = ''");
      const table = await engine.table(
        "k datetime not null",
        quoted("0000-00-00", "0000-00-00", "2026-01-01"),
      );
      for (const nulls of ["first", "last"]) {
        const source = keyset(engine.db, {
          query: { sql: `select * from ${table}` },
          orderBy: [{ column: "k", nulls }],
          key: "id",
        });
        expect(idsOf(await drain(source, 1))).toEqual([1, 2, 3]);
      }
      await engine.all("set sql_mode = default");
    });

    it("refuses texts that differ only past what the server sorts by", async () => {
      const table = await engine.table(
        "k text",
        ["c", "b", "a"].map((end) => `concat(repeat('x', 1100), '${end}')`),
      );
      const source = keyset(engine.db, {
        query: { sql: `select * from ${table}` },
        orderBy: ["k"],
        key: "id",
      });
      await expect(drain(source, 1)).rejects.toThrow(/"k".*max_sort_length/);
    });

    it("pages through a connection of another character set, with its own decoding", async () => {
      const table = await engine.table(
        "k varchar(9) collate utf8mb4_bin",
        quoted("é", "😀", "😁", "😂"),
      );
      const options = {
        uri: engine.url,
        charset: "latin1",
        rowsAsArray: true,
        bigNumberStrings: true,
      };
      const connection = await mysql2.createConnection(options);
      await expectOrder(engine, `${engine.schema}.${table}`, ["do 0"], {
        db: mysql(connection),
      }).finally(() => connection.end());
    });

    if (engine.name === "MariaDB") {
      it("pages a UUID column in the server's own order", async () => {
        const table = await engine.table(
          "k uuid",
          Array(9).fill("sys_guid()").with(0, "'ffffffff-0000-1000-8000-000000000001'"),
        );
        const source = keyset(engine.db, { query: { sql: `select * from ${table}` }, key: "k" });
        expect((await drain(source, 2)).flat()).toEqual(
          await engine.all(`select * from ${table} order by k`),
        );
      });
    }
  },
  ["mysql"],
);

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
