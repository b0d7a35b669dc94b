import { expect, it } from "vitest";
import { isKeysetError, keyset } from "../../src/index.js";
import { drain, idsOf, suiteFailures, uniqueName } from "../walk.js";
import { onEngines } from "./engines.js";

const desc = (column, nulls?) => ({ column, direction: "desc", nulls });
const micros = (...digits) => digits.map((part) => `'2026-01-01 10:00:00.${part}'`);
const TIME = { postgres: "timestamptz", mysql: "datetime(6)", sqlite: "text" };

onEngines((engine) => {
  const over = (table, options, list = "*") =>
    keyset(engine.db, { query: { sql: `select ${list} from ${table}` }, key: "id", ...options });
  const time = TIME[engine.dialect];

  it.each([
    ["microseconds", time, micros("000100", "001100", "002100"), ["k"], 1, [1, 2, 3]],
    [
      "a tie in microseconds",
      time,
      micros(...Array(4).fill("123456")),
      [desc("k")],
      2,
      [4, 3, 2, 1],
    ],
    [
      "a NULL in the position",
      "int",
      ["null", "null", 5, 7],
      [{ column: "k", nulls: "first" }],
      2,
      [1, 2, 3, 4],
    ],
    [
      "trailing NULLs",
      "int",
      [5, 7, "null", "null"],
      [{ column: "k", nulls: "last" }],
      2,
      [1, 2, 3, 4],
    ],
    [
      "leading NULLs, descending",
      "int",
      ["null", "null", 5, 7],
      [desc("k", "first")],
      1,
      [2, 1, 4, 3],
    ],
    [
      "a double",
      "double precision",
      ["0.30000000000000004", "0.30000000000000004", 0.1],
      [desc("k")],
      1,
      [2, 1, 3],
    ],
    ["mixed directions", "int", [9, 9, 9, 1], [desc("k"), "id"], 2, [1, 2, 3, 4]],
  ])("pages through %s", async (_, type, values, orderBy, limit, expected) => {
    const table = await engine.table(`k ${type}`, values);
    expect(idsOf(await drain(over(table, { orderBy }), limit))).toEqual(expected);
  });

  // It takes a thousand statements, which PGlite is slow at.
  if (engine.name !== "PGlite")
    it("passes the shared suite", async () => {
      const table = await engine.table(`k ${time}`);
      const literal = (text) => (text ? `'${text.replace("T", " ").replace("Z", "")}'` : "null");
      async function load(rows) {
        await engine.all(`delete from ${table}`);
        await engine.all(
          `insert into ${table} values ${rows.map((row) => `(${row.id}, ${literal(row.time)})`)}`,
        );
        return {
          source: () =>
            engine.keyset({
              query: { sql: `select * from ${table}` },
              orderBy: [desc("k")],
              key: "id",
            }),
          remove: ({ id }) => engine.all(`delete from ${table} where id = ${id}`),
        };
      }
      expect(await suiteFailures(load)).toBe("");
    });

  it("pages through integers above 2^53", async () => {
    const table = await engine.table(
      "k bigint",
      [1n, 3n, 4n, 5n].map((n) => 2n ** 53n + n),
    );
    const walk = drain(over(table, { orderBy: ["k"] }), 2);
    if (engine.refusesBigIntegers) await expect(walk).rejects.toThrow(/too large|safely/);
    else expect(idsOf(await walk)).toEqual([1, 2, 3, 4]);
  });

  it("pages by a computed column", async () => {
    const table = await engine.table("k varchar(9)", ["'ant'", "'Bee'", "'cat'", "'Dog'"]);
    const pages = await drain(over(table, { orderBy: ["k"] }, "id, lower(k) as k"), 1);
    expect(pages.flat().map(({ k }) => k)).toEqual(["ant", "bee", "cat", "dog"]);
  });

  it.each([
    ["is deleted", "delete from % where id = 2"],
    ["leaves the filter", "update % set k = 0 where id = 2"],
  ])("goes on where the last row sent %s", async (_, change) => {
    const table = await engine.table("k int", [1, 1, 1, 1, 1]);
    const between = () => engine.all(change.replace("%", table));
    const pages = await drain(over(`${table} where k = 1`), 2, { between });
    expect(pages.map((page) => idsOf([page]))).toEqual([[1, 2], [3, 4], [5]]);
  });

  it("ends with a full last page, and gives exactly the driver's rows", async () => {
    const table = await engine.table(`k ${time}`, micros(1, 2, 3, 4));
    const pages = await drain(over(table, { orderBy: ["k"] }), 2);
    expect(pages).toHaveLength(2);
    expect(pages.flat()).toEqual(await engine.all(`select * from ${table} order by id`));
  });

  it.each([
    ["a key that repeats", [1, 1, 1, 2], { key: "k" }, "*", "duplicate_key", /"k" is not unique/],
    ["a key that repeats at the cut", [1, 2, 2, 3], { key: "k" }, "*", "duplicate_key", /"k"/],
    ["a NULL key", [1, 2, 3, 4, "null"], { key: "k" }, "*", "null_key", /"k" is NULL/],
    [
      "a NULL key among ties",
      [1, 2, 3, 4, "null"],
      { key: "k", orderBy: ["c"] },
      "k, 1 as c",
      "null_key",
      /"k"/,
    ],
    [
      "a NULL key, descending",
      [1, 2, 3, 4, "null"],
      { key: "k", orderBy: [desc("c")] },
      "k, 1 as c",
      "null_key",
      /"k"/,
    ],
    [
      "a sort column that is not selected",
      [1],
      { orderBy: ["k"] },
      "id",
      "missing_column",
      /not select "k"/,
    ],
    ["two columns of one name", [1], {}, "id, k as id", "duplicate_column", /"id"/],
    ["SQL as a column", [1], { orderBy: ["k; drop table x"] }, "*", "missing_column", /drop table/],
  ])("refuses %s", async (_, values, options, list, code, message) => {
    const table = await engine.table("k int", values);
    const error = await drain(over(table, options, list), 2).catch((thrown) => thrown);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(isKeysetError(error)).toBe(true);
  });

  it("refuses keys that differ only in a way that the engine ignores", async () => {
    const [type, values] = {
      postgres: ["numeric", ["1.0", "1.00", "2"]],
      mysql: ["varchar(9) collate utf8mb4_general_ci", ["'a'", "'A'", "'b'"]],
      sqlite: ["text collate nocase", ["'a'", "'A'", "'b'"]],
    }[engine.dialect];
    const source = over(await engine.table(`k ${type}`, values), { key: "k" });
    await expect(drain(source, 1)).rejects.toMatchObject({ code: "duplicate_key" });
  });

  it("finds a NULL key that an outer join made", async () => {
    const [left, right] = [
      await engine.table("k int", [1, 1, 1, 1]),
      await engine.table("k int", [1, 1, 1]),
    ];
    for (const orderBy of [["k"], [desc("k")]]) {
      const source = over(
        `${left} a left join ${right} b on b.id = a.id`,
        { orderBy },
        "b.id, a.k",
      );
      await expect(drain(source, 1)).rejects.toMatchObject({ code: "null_key" });
    }
  });

  it("takes a query with parameters, comments, a semicolon and odd names", async () => {
    const table = await engine.table("k varchar(20)", ["'; -- limit 1'", "'b'", "'b'", "'c'"]);
    const [mark, odd] = {
      postgres: ["$1", '"a""`b"'],
      mysql: ["?", '`a"``b`'],
      sqlite: ["?", '"a""`b"'],
    }[engine.dialect];
    const sql = `with w as (select * from ${table}) select id, k as ${odd} from w /* it's */ where k = ${mark} or k = '; -- limit 1'; -- done`;
    const source = keyset(engine.db, {
      query: { sql, params: ["b"] },
      orderBy: ['a"`b'],
      key: "id",
    });
    expect(idsOf(await drain(source, 1)).sort()).toEqual([1, 2, 3]);
    await expect(drain(over(`${table} limit 2`), 1)).rejects.toThrow(/LIMIT/);
  });

  it("splits by values that repeat, are NULL, are many or are none", async () => {
    const type = engine.dialect === "sqlite" ? "text collate nocase" : "varchar(9)";
    const table = await engine.table(`p ${type}`, ["'a'", "'b'", "null", "'a'", "'c'", "'x''y'"]);
    const split = async (values) => {
      const source = over(table, { splitBy: { column: "p", values }, total: true });
      const found = idsOf(await drain(source, 2));
      expect((await source.read({ limit: 1 })).total).toEqual({ count: found.length, exact: true });
      return found;
    };
    expect(await split(["a", "A", "a", null, "x'y"])).toEqual([1, 3, 4, 6]);
    expect(await split(["b", ...Array.from({ length: 600 }, (_, n) => `p${n}`)])).toEqual([2]);
    expect(await split(["b", "c", ...Array.from({ length: 22 }, (_, n) => `p${n}`)])).toEqual([
      2, 5,
    ]);
    expect(await split([])).toEqual([]);
  });

  it("reads the whole set, and finds its rows again by a composite key", async () => {
    const table = await engine.table(
      "k varchar(9)",
      Array.from({ length: 600 }, (_, n) => `'k${n % 3}'`),
    );
    const options = { key: ["k", "id"], orderBy: [desc("id")] };
    const { keys, items, more } = await over(table, options).readAll({
      limit: 599,
      withItems: true,
    });
    expect([more, items.length, items[0]]).toEqual([true, 599, { id: 600, k: "k2" }]);
    expect(await over(table, options).readAll({ limit: 600, withItems: false })).toMatchObject({
      more: false,
      items: undefined,
    });
    const found = await over(`${table} where id <> 599`, { key: options.key }).lookup({ keys });
    expect(found).toEqual(items.with(1, undefined));
    await expect(over(table, { key: "k" }).readAll({ limit: 9, withItems: false })).rejects.toThrow(
      /not unique/,
    );
  });

  it("refuses a position of another order, a limit that is no number, and an aborted read", async () => {
    const source = over(await engine.table("k int", [1]));
    await expect(source.read({ limit: 1, after: [1, 2] })).rejects.toMatchObject({
      code: "invalid_position",
    });
    await expect(source.read({ limit: "1 or 1" })).rejects.toMatchObject({
      code: "invalid_options",
    });
    await expect(source.read({ limit: 1, signal: AbortSignal.abort() })).rejects.toThrow(/aborted/);
  });

  if (engine.dialect !== "sqlite") {
    it("pages an ENUM in the order of its labels, also when split", async () => {
      let type = "enum('low', 'mid', 'hi''gh')";
      if (engine.dialect === "postgres")
        await engine.all(`create type ${(type = uniqueName())} as enum ('low', 'mid', 'hi''gh')`);
      const table = await engine.table(`k ${type}`, ["'low'", "'mid'", "'hi''gh'"]);
      for (const splitBy of [undefined, { column: "id", values: [3, 2, 1] }]) {
        expect(idsOf(await drain(over(table, { orderBy: ["k"], splitBy }), 2))).toEqual([1, 2, 3]);
      }
    });

    it("refuses a type that has no usable order", async () => {
      const types = engine.dialect === "postgres" ? ["jsonb", "int[]"] : ["set('a')", "point"];
      for (const type of types) {
        const source = over(await engine.table(`k ${type}`), { orderBy: ["k"] });
        await expect(drain(source, 1)).rejects.toMatchObject({
          code: "unsupported_type",
          message: expect.stringContaining('"k"'),
        });
      }
    });
  }
});
