import mysql2 from "mysql2/promise";
import { expect, it, onTestFinished } from "vitest";
import { keyset } from "../../src/index.js";
import { mysql } from "../../src/mysql/index.js";
import { drain, idsOf, uniqueName } from "../walk.js";
import { onEngines } from "./engines.js";
import { expectOrder, quoted } from "./in-order.js";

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
      const inZones = async (change, ...zones) => {
        await engine.all("set time_zone = '+00:00'");
        const table = await engine.table(`k timestamp(6) null${index}`, around(change));
        await expectOrder(
          engine,
          table,
          zones.map((name) => `set time_zone = '${name}'`),
        );
      };
      await inZones("2026-03-29T01:00Z", zone, "+05:30");
      await inZones("2026-10-25T01:00Z", "-08:00", "+05:30");
      const refused = known && engine.name === "MySQL";
      for (const zones of [[zone], [zone, "+05:30"], [...Array(7).fill("+05:30"), zone]]) {
        const walk = inZones("2026-10-25T01:00Z", ...zones);
        await (refused
          ? expect(walk).rejects.toThrow(/"k" where this session's clocks go back/)
          : walk);
      }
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

    it("refuses them under a lower max_sort_length too", async () => {
      await engine.all("set max_sort_length = 64");
      onTestFinished(() => engine.all("set max_sort_length = default"));
      const values = ["c", "b", "a"].map((end) => `concat(repeat('x', 100), '${end}')`);
      const query = { sql: `select * from ${await engine.table("k text", values)}` };
      const source = keyset(engine.db, { query, orderBy: ["k"], key: "id" });
      await expect(drain(source, 1).then(idsOf)).rejects.toThrow(/"k".*max_sort_length/);
    });

    it("refuses a sort value too long for the server to spell", async () => {
      const values = ["'a'", "repeat('b', @@max_allowed_packet div 2 + 1)", "'c'"];
      const query = { sql: `select * from ${await engine.table("k longtext", values)}` };
      const source = keyset(engine.db, { query, orderBy: ["k"], key: "id" });
      // MySQL itself refuses to sort it, and MariaDB does not.
      await expect(drain(source, 1).then(idsOf)).rejects.toThrow(/"k".*too long|of sort memory/);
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

    it("loses no row of a union view that its user may read but not explain", async () => {
      const table = await engine.table("n int, t varchar(9)", [
        "2, '10'",
        "9, '9'",
        "30, 'a'",
        "100, 'B'",
      ]);
      const [view, user] = [uniqueName(), uniqueName()];
      await engine.all(
        `create view ${view} as select id, n as k from ${table} union select id + 10, t from ${table}`,
      );
      const [{ origin }] = await engine.all("select substring_index(user(), '@', -1) as origin");
      const account = `${user}@'${origin}'`;
      await engine.all(`create user ${account}`);
      onTestFinished(() => engine.all(`drop user ${account}`));
      await engine.all(`grant select on ${view} to ${account}`);
      const { hostname: host, port } = new URL(engine.url);
      const connection = await mysql2.createConnection({ host, port: Number(port), user });
      const query = { sql: `select * from ${engine.schema}.${view}` };
      const source = keyset(mysql(connection), { query, orderBy: ["k"], key: "id" });
      const pages = await drain(source, 1).finally(() => connection.end());
      expect(idsOf(pages)).toEqual([11, 4, 1, 3, 2, 12, 13, 14]);
    });

    it("takes the callback kind of connection too", async () => {
      const table = await engine.table("k int", [1, 2]);
      await expectOrder(engine, table, ["do 0"], { db: mysql(engine.client.connection) });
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
