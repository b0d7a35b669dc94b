import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { Memory, TableError, Tables } from "../src/tables/index.js";
import { COMPLETE, PARTIAL, sharedTables } from "./support/tables.js";

const UNVERIFIED = {
  state: "unverified",
  reason: "offset_paging",
  summary: "Unverified.",
} as const;
const FAILED = { state: "failed", reason: "network", summary: "Failed." } as const;

const exportDir = mkdtempSync(join(tmpdir(), "tables-"));
const { tables, fill, rowsOf } = sharedTables({ exportDir });
afterAll(() => rmSync(exportDir, { recursive: true }));

const numbered = (count, more = {}) => Array.from({ length: count }, (_, id) => ({ id, ...more }));

function own(bytes: number, options = {}) {
  const memory = new Memory(bytes);
  const small = new Tables({ memory, ...options });
  onTestFinished(() => small.close());
  return { memory, small };
}

describe("columns", () => {
  it("flattens nested fields, and keeps arrays as lists and the whole item as JSON", async () => {
    const item = { id: 1, fields: { status: { name: "Open" }, labels: ["a", "b"] }, done: true };
    expect(await rowsOf([item], "select * from items")).toEqual([
      {
        id: 1,
        fields_status_name: "Open",
        fields_labels: ["a", "b"],
        done: true,
        _json: JSON.stringify(item),
      },
    ]);
  });

  it("keeps fields apart whose names clash", async () => {
    const item = { a: { b: 1 }, a_b: 2, A_B: 3, _json: 4, 'x"y.z': 5, "": 6 };
    const [row] = await rowsOf([item], "select * from items");
    expect(row).toEqual({
      a_b: 2,
      A_B_2: 3,
      a_b_3: 1,
      _json_2: 4,
      'x"y.z': 5,
      _: 6,
      _json: JSON.stringify(item),
    });
  });

  it("gives back any text under any key", async () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(..."\"'\\.$[]\0\n01-e") }),
    );
    await fc.assert(
      fc.asyncProperty(text, text, async (key, value) => {
        const [row] = await rowsOf([{ [key]: value }], "select * from items");
        expect(Object.values(row!)).toEqual([value, JSON.stringify({ [key]: value })]);
      }),
      { numRuns: 30, seed: 1 },
    );
  });

  it("is null for an object that is null, and only then", async () => {
    const items = [{ assignee: { name: "Ann" } }, { assignee: null }, {}];
    expect(
      await rowsOf(items, "select count(assignee) a, count(assignee_name) b from items"),
    ).toEqual([{ a: 1, b: 1 }]);
  });

  it("calls an item that is no object `value`", async () => {
    const rows = await rowsOf(["a", 2, null, [1]], "select value from items");
    expect(rows.map(({ value }) => value)).toEqual(["a", 2, null, [1]]);
  });

  it("keeps integers exact, as the collector hands them over", async () => {
    const items = [{ id: 7 }, { id: "9007199254740993" }, { id: "9007199254740992" }];
    expect(await rowsOf(items, "select max(id) m, sum(id) s, min(id) n from items")).toEqual([
      { m: "9007199254740993", s: "18014398509481992", n: 7 },
    ]);
    const huge = [{ id: "18446744073709551615" }, { id: "18446744073709551614" }, { id: 1 }];
    expect(await rowsOf(huge, "select id from items")).toEqual(huge);
  });

  it("compares numbers as numbers, whether they are quoted in the item or the query", async () => {
    const items = [
      { n: 9, t: "9", zip: "007" },
      { n: 10, t: "10", zip: "1.10" },
    ];
    expect(await rowsOf(items, "select t, zip from items where n = '9' and t = 9")).toEqual([
      { t: "9", zip: "007" },
    ]);
    expect(await rowsOf(items, "select t, zip from items where t > 9")).toEqual([
      { t: "10", zip: "1.10" },
    ]);
  });

  it("loses nothing to the limit on columns, and describes a wide table briefly", async () => {
    const byId = Object.fromEntries(numbered(3000).map(({ id }) => [`key${id}`, `value ${id}`]));
    const table = fill(numbered(4, { byId, status: "Open" }));
    const { rows } = await tables.query(
      `select status, _json ->> '$.byId.key2999' v from ${table.name} limit 1`,
    );
    expect(rows).toEqual([{ status: "Open", v: "value 2999" }]);
    expect(JSON.stringify(table.columns()).length).toBeLessThan(3000);
  });

  it("describes few values, an example, and a query that opens an array", async () => {
    const table = fill(
      numbered(20).map(({ id }) => ({
        id,
        order: id % 2 ? "Won't fix" : null,
        tags: [{ name: "ui" }],
      })),
    );
    const columns = table.columns();
    expect(columns).toMatchObject({
      id: "BIGINT, e.g. 0",
      '"order"': "VARCHAR: 'Won''t fix', NULL",
    });
    const { rows } = await tables.query(columns["(arrays)"]!);
    expect(rows.flatMap(Object.values)).toEqual(Array(20).fill("ui"));
  });

  it("keeps both result columns that have one name", async () => {
    expect(await rowsOf([{ id: 1 }], "select id, id + 1 as id from items")).toEqual([
      { id: 1, id_2: 2 },
    ]);
  });

  it("answers a query over an empty list, whose columns nobody knows", async () => {
    expect(
      await rowsOf([], 'select i.status, count(*) from items i where "a b" = 1 group by 1'),
    ).toEqual([]);
    const empty = fill([]).name;
    expect(
      await rowsOf([{ id: 1 }], `select count(*) n from items join ${empty} using (id)`),
    ).toEqual([{ n: 0 }]);
    await expect(rowsOf([{ id: 1 }], `select idd from items, ${empty}`)).rejects.toThrow(
      "no such column",
    );
  });
});

describe("what may run", () => {
  it.each([
    "delete from TABLE",
    "with x as (select 1) delete from TABLE",
    "with x as (select 1) insert into TABLE (_json) values ('{}')",
    "drop table TABLE",
    "select 1; delete from TABLE",
    "select 1; select 2",
    "select 1\0; select 2",
    "pragma query_only = off",
    "select * from pragma_table_info('TABLE')",
    "attach ':memory:' as other",
    "vacuum into 'copy.db'",
    "explain select 1",
    "select load_extension('x')",
    "select * from sqlite_dbpage",
    "select * from dbstat",
    "select * from bytecode('select 1')",
    "with x as (delete from TABLE returning *) select 1",
    "set enable_external_access = true",
    "install httpfs",
    "copy TABLE to 'copy.csv'",
    "describe TABLE",
    "select * from read_text('package.json')",
    "select * from 'package.json'",
    "select * from query_table('TABLE')",
    "select * from query('select 1')",
    "select * from duckdb_tables",
    "select * from information_schema.tables",
    "select * from copies.t1",
    "select * from duckdb_tables, (with duckdb_tables as (select 1) select 1)",
    "select * from TABLE where id = ?",
    "",
  ])("refuses %j", async (sql) => {
    const { name } = fill(numbered(3));
    await expect(tables.query(sql.replace("TABLE", name))).rejects.toThrow(TableError);
    expect((await tables.query(`select count(*) n from ${name}`)).rows).toEqual([{ n: 3 }]);
  });

  it("takes comments and a closing semicolon", async () => {
    expect((await tables.query("-- why\n/* ; */ SELECT ';é' a; -- done")).rows).toEqual([
      { a: ";é" },
    ]);
  });

  it("names the mend for a misspelt column or table", async () => {
    const items = [{ fields: { status: "Open" } }];
    await expect(rowsOf(items, 'select "fields_staus" from items')).rejects.toThrow(
      "Did you mean fields_status?",
    );
    await expect(rowsOf(items, "select status from items")).rejects.toThrow(
      "Did you mean fields_status?",
    );
    await expect(tables.query("select * from items")).rejects.toThrow(
      /no such table: items. The tables are: list_/,
    );
  });

  it("refuses a result or a sort that outgrows memory, and goes on", async () => {
    const many = "range(1000000000) n(i)";
    await expect(tables.query(`select repeat('x', 999) || i from ${many}`)).rejects.toThrow(
      "add a LIMIT",
    );
    await expect(
      tables.query(`select repeat('x', 999) || i from ${many} order by 1`),
    ).rejects.toThrow("out of memory");
    expect(await rowsOf([{ id: 1 }], "select id from items")).toEqual([{ id: 1 }]);
  });

  it("gives no part of a result that fails half way", async () => {
    const sql =
      "select (case when i = 150000 then 'x' else '1' end)::int a from range(160000) n(i)";
    await expect(own(2 ** 26).small.query(sql)).rejects.toThrow("Could not convert");
  });

  it("joins naturally by the items' own fields", async () => {
    const other = fill([{ id: 1, b: 2 }]).name;
    expect(await rowsOf([{ id: 1, a: 1 }], `from items natural join ${other}`)).toEqual([
      { id: 1, a: 1, b: 2 },
    ]);
  });

  it("stops an endless query, on time or when cancelled, and keeps the tables", async () => {
    const endless =
      "with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) from n";
    const { small } = own(2 ** 20, { queryMs: 50 });
    await expect(small.query(endless)).rejects.toThrow("stopped after 0.05 seconds");

    const count = `select count(*) n from ${fill(numbered(5)).name}`;
    await tables.query(count);
    const stopped = tables.query(endless, { signal: AbortSignal.timeout(30) });
    const next = tables.query(count);
    await expect(stopped).rejects.toThrow("cancelled");
    expect((await next).rows).toEqual([{ n: 5 }]);
  });
});

describe("a query's outcome", () => {
  const sources = [
    (t) => t,
    (t) => `"${t.toUpperCase()}"`,
    (t) => `main."${t}"`,
    (t) => `(select id from ${t})`,
    (t) => `(select count(*) id from ${t})`,
    (t) => `(with c as materialized (select * from ${t}) select id from c)`,
    (t) =>
      `(with recursive r(id) as (select 0 union select r.id + 1 from r join ${t} using (id)) select id from r)`,
  ];
  const queries = [
    (a, b) => `select count(*) from ${a} x, ${b} y`,
    (a, b) => `select x.id from ${a} x join ${b} y using (id)`,
    (a, b) => `select count(*) from ${a} x natural join ${b} y`,
    (a, b) => `select count(*) from ${a} x left join ${b} y using (id)`,
    (a, b) => `select 1 from ${a} x natural full join ${b} y`,
    (a, b) => `select id from ${a} where id not in (select id from ${b})`,
    (a, b) => `select 1 from ${a} where not exists (select 1 from ${b})`,
    (a, b) => `select (select count(*) from ${a}), (select count(*) from ${b})`,
    (a, b) => `with c as (select 1 from ${a}) select * from c union all select 1 from ${b}`,
    (a, b) => `select 1 from ${a} union select 1 from unnest((select list(1) from ${b}))`,
  ];

  it("is the worst of the tables that it read, however it read them", async () => {
    const worstFirst = [FAILED, PARTIAL, UNVERIFIED, COMPLETE];
    const made = worstFirst.flatMap((outcome) =>
      [0, 3].map((rows) => fill(numbered(rows), outcome)),
    );
    const side = fc.tuple(fc.constantFrom(...made), fc.constantFrom(...sources));
    await fc.assert(
      fc.asyncProperty(
        side,
        side,
        fc.constantFrom(...queries),
        fc.boolean(),
        async ([a, x], [b, y], query, alias) => {
          fc.pre(a.rows + b.rows > 0);
          const sql = query(x(a.name), alias ? "items" : y(b.name));
          const { outcome } = await tables.query(sql, { items: b.name });
          const worst = worstFirst.find(({ state }) =>
            [a, b].some((table) => table.outcome.state === state),
          )!;
          expect(outcome, sql).toMatchObject({ state: worst.state, reason: worst.reason });
          expect(outcome.summary.includes("not final, and absence proves nothing")).toBe(
            worst !== COMPLETE,
          );
        },
      ),
      { numRuns: 100, seed: 1 },
    );
  });

  it("is not lowered by a table that is only mentioned", async () => {
    const [whole, part] = [fill(numbered(2)).name, fill(numbered(2), PARTIAL).name];
    const sql = `with ${part} as (select id from ${whole}) select count(*), '${part}' from ${part}`;
    expect((await tables.query(sql, { items: part })).outcome.state).toBe("complete");
  });

  it("is that of the rows which it saw, though the walk ends while it runs", async () => {
    const table = tables.create("list");
    table.add({ id: 1 });
    const answer = tables.query(`select count(*) n from ${table.name}`);
    await Promise.resolve();
    table.add({ id: 2 });
    table.finish(COMPLETE);
    expect(await answer).toMatchObject({ outcome: { state: "partial" }, rows: [{ n: 1 }] });
  });
});

describe("a table's life", () => {
  it("has a bare name, whatever the tool is called", async () => {
    for (const tool of ["API-query.db", "1st", "sqlite_list", "検索", "select"]) {
      const table = tables.create(tool);
      table.finish(COMPLETE);
      expect((await tables.query(`select count(*) n from ${table.name}`)).rows).toEqual([{ n: 0 }]);
    }
  });

  it("grows on resume, by rows and by columns, and can be emptied", async () => {
    const { name } = fill([{ id: 1, a: { b: 1 } }], PARTIAL);
    const read = () => tables.query(`select * from ${name}`);
    expect((await read()).outcome.state).toBe("partial");
    const table = tables.reopen(name);
    expect(() => tables.reopen(name)).toThrow("still being filled");
    table.add({ id: "x", a_b: 2 });
    table.finish(COMPLETE);
    expect(await read()).toMatchObject({
      outcome: { state: "complete" },
      rows: [
        { id: "1", a_b: 1, a_b_2: null },
        { id: "x", a_b: null, a_b_2: 2 },
      ],
    });
  });

  it("shares its budget with cut results, and the least recently used goes first", async () => {
    const { memory, small } = own(100_000);
    const third = () => fill(numbered(15, { text: "x".repeat(1000) }), COMPLETE, small).name;
    const first = third();
    memory.keep("result", "text", 30_000);
    const second = third();
    small.get(first);
    third();
    expect([memory.get("result"), memory.evicted("result")]).toEqual([undefined, true]);
    expect(memory.keep("huge", "text", 100_001)).toBe(false);
    expect(memory.keep("another", "text", 30_000)).toBe(true);
    expect((await small.query(`select count(*) n from ${first}`)).rows).toEqual([{ n: 15 }]);
    await expect(small.query(`select 1 from ${second}`)).rejects.toThrow("has gone");
    expect(() => small.reopen(second)).toThrow("has gone");
  });

  it("is partial for good once an item did not fit, and is not evicted while it fills", () => {
    const { memory, small } = own(10_000);
    const table = small.create("list");
    expect([1000, 9000, 1].map((size) => table.add("x".repeat(size)))).toEqual([
      true,
      false,
      false,
    ]);
    expect(memory.keep("result", "text", 9000)).toBe(false);
    table.finish(COMPLETE);
    expect(table.outcome).toMatchObject({ state: "partial", reason: "budget" });
    expect(() => small.reopen(table.name)).toThrow("cannot be resumed");
  });
});

describe("saveAs", () => {
  const saved = (name) => readFileSync(join(exportDir, name), "utf8");

  it("writes CSV in which a formula stays text, with the outcome beside it", async () => {
    const texts = ["=1+1", " @x", "-2+3", 'a,"b"\nc', "a;=b", -5, null];
    const { name } = fill(
      texts.map((text) => ({ text })),
      PARTIAL,
    );
    const answer = await tables.query(`select text "=t" from ${name}`, { saveAs: "a.csv" });
    expect(answer).toMatchObject({
      saved: join(exportDir, "a.csv"),
      savedRows: 7,
      rows: { length: 5 },
    });
    expect(saved("a.csv")).toBe(`'=t\n'=1+1\n' @x\n'-2+3\n"a,""b""\nc"\n"a;=b"\n-5\n""\n`);
    expect(JSON.parse(saved("a.csv.outcome.json"))).toMatchObject({ state: "partial", rows: 7 });
  });

  it("writes JSON lines, and never overwrites a file or follows a link", async () => {
    await tables.query("select 1 a", { saveAs: "b.jsonl" });
    writeFileSync(join(exportDir, "c.csv.outcome.json"), "mine");
    symlinkSync(join(exportDir, "elsewhere"), join(exportDir, "d.csv"));
    const before = readdirSync(exportDir);
    for (const saveAs of ["b.jsonl", "c.csv", "d.csv"]) {
      await expect(tables.query("select 2 a", { saveAs })).rejects.toThrow("never overwritten");
    }
    expect([saved("b.jsonl"), saved("c.csv.outcome.json")]).toEqual(['{"a":1}\n', "mine"]);
    expect(readdirSync(exportDir)).toEqual(before);
  });

  it.each(["../a.csv", "x/a.csv", "x\\a.csv", "C:a.csv", ".a.csv", "a.txt", "a.csv\n", "nul.csv"])(
    "refuses the name %j",
    (saveAs) => expect(tables.query("select 1", { saveAs })).rejects.toThrow("plain file name"),
  );

  it("needs --export-dir", async () => {
    await expect(own(10_000).small.query("select 1", { saveAs: "a.csv" })).rejects.toThrow(
      "--export-dir",
    );
  });
});
