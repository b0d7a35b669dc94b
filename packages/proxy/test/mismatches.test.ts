import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { sharedTables } from "./support/tables.js";

const exportDir = mkdtempSync(join(tmpdir(), "mismatches-"));
afterAll(() => rmSync(exportDir, { recursive: true }));
const { tables, fill, rowsOf } = sharedTables({ exportDir });

const itemsOf = (values) => values.map((v) => ({ v }));
const ask = async (values, what) =>
  Object.values((await rowsOf(itemsOf(values), `select ${what} from items`))[0])[0];
const count = (condition) => `count(*) filter (${condition})`;

const MS = [1773100000000, 1600000000000];
const SECONDS = [1773100000, 1600000000];
const INSTANTS = ["2024-01-05T10:00:00Z", "2024-01-06T10:00:00Z"];
const DAY = ["2024-01-04T00:00:00Z", "2024-01-05T10:00:00Z"];
const KEYS = ["PROJ-9", "PROJ-10", "AB-3"];
const ZEROED = ["0000-00-00 00:00:00", "2026-03-10 23:30:00"];
const PEOPLE = [{ name: "Bob", n: "50.40" }, { name: "Al", n: "50.00" }, null];

// In each row, the mended condition holds for one value.
it.each([
  [MS, "to_timestamp(v) > '2026-03-01'", "v / 1000", "to_timestamp(v / 1000) > '2026-03-01'"],
  [MS, "v > epoch(date '2026-03-01')", "v / 1000", "v > epoch(date '2026-03-01') * 1000"],
  [SECONDS, "epoch_ms(v) > '2026-03-01'", "to_timestamp(v)", "v > epoch(date '2026-03-01')"],
  [INSTANTS, "v = '2024-01-05'", "date(v)", "date(v) = '2024-01-05'"],
  [INSTANTS, "v > '06/01/24'", "year first", "v >= '2024-01-06'"],
  [DAY, "v <= '2024-01-05'", "date(v)", "date(v) <= '2024-01-04'"],
  [
    DAY,
    "v between '2024-01-05' and '2024-01-05'",
    "date(v)",
    "date(v) between '2024-01-05' and '2024-01-05'",
  ],
  [DAY, "'2024-01-04' < v", "date(v)", "'2024-01-05' <= v"],
  [KEYS, "v > 'PROJ-9'", "natural_order(v)", "natural_order(v) > natural_order('PROJ-9')"],
  [["1.250", "980"], "v > '990'", "what the point means", "replace(v, '.', '')::int > 990"],
  [ZEROED, "v > '2026-03-10T23:00:00Z'", "like the values", "v > '2026-03-10 23:00'"],
  [["2024-01", "2023-12"], "v >= '2024-01-01'", "like the values", "v >= '2024'"],
  [["09:30", "", "11:00"], "v < '10:00'", "v <> ''", "v < '10:00' and v <> ''"],
  [["05/01/2024", "06/01/2024"], "v = '2024-01-05'", "strptime", "v = '05/01/2024'"],
  [[["bug"], ["ui"]], "v[0] = 'bug'", "v[1]", "v[1] = 'bug'"],
  [PEOPLE, "v.name like 'B%'", "->>", "(v ->> 'name') like 'B%'"],
  [PEOPLE, "lower(v.name) = 'bob'", "->>", "v_name = 'bob'"],
  [PEOPLE, "(v ->> 'n') = 50", "::DOUBLE", "(v ->> 'n')::double = 50"],
])("on %j refuses %s", async (values, condition, advice, mended) => {
  await expect(ask(values, count(condition))).rejects.toThrow(advice);
  expect(await ask(values, count(mended))).toBe(1);
});

it.each([
  ["9.50 USD", "1,250.00 USD"],
  ["EUR 9.50", "EUR 1,250.00"],
  ["A$9.50", "A$1,250.00"],
  ["R$ 9,50", "R$ 1.250,00"],
])("adds %s and %s, and gives them back as written", async (...values) => {
  expect(await ask(values, "sum(v)")).toBe(1259.5);
  expect(await ask(values, "list(v order by v)")).toEqual(values);
});

it.each([
  ["ZAR 9.50", "ZAR 100.00"],
  ["kr 9,50", "kr 100,00"],
  ["9 km/h", "10 km/h"],
])("does not order %s and %s as text", (...values) =>
  expect(ask(values, "max(v)")).rejects.toThrow("this order would be wrong"),
);

it.each([
  [["9.50", "N/A", "1,250.00"], 0, 1259.5],
  [["$9.50", "N/A", "$1,250.00"], 0, 1259.5],
  [["10.00", "(4.00)"], 0, 6],
  [["9,50 €", "1 250,00 €"], 1, 1259.5],
  [["0E-8", "1E+2", "0.50"], 0, 100.5],
])("advises a cast that loses none of %j", async (values, choice, sum) => {
  const { message } = await ask(values, "sum(v)").catch((error) => error);
  const cast = message.match(/try_cast\(.*? AS DOUBLE\)/g)[choice];
  expect(await ask(values, `sum(${cast})`)).toBe(sum);
});

it("does not order a union of numbers and text as text", async () => {
  const [a, b] = [[9, 10], [""]].map((values) => fill(itemsOf(values)).name);
  const max = (v) =>
    tables.query(`select max(v) m from (select v from ${a} union all select ${v} from ${b})`);
  await expect(max("v")).rejects.toThrow("try_cast(v AS DOUBLE)");
  expect((await max("try_cast(v AS DOUBLE)")).rows).toEqual([{ m: 10 }]);
});

it("keeps text that was made from text as text in a saved file", async () => {
  const items = fill(itemsOf(["1.10", "1.1", "x"])).name;
  await tables.query("select trim(v) v from items where v <> 'x'", { items, saveAs: "v.jsonl" });
  expect((await tables.query('select count(distinct v) n from "v.jsonl"')).rows).toEqual([
    { n: 2 },
  ]);
});

it.each([
  "select v from items t order by t.v",
  "select distinct v from items order by 1",
  "select v as k from items order by k",
  "select v, count(*) from items group by all order by 2, v",
  "select unnest(list(v order by v)) from items",
  "select v from items qualify row_number() over (order by v) > 0 order by v",
])("puts PROJ-9 before PROJ-10: %s", async (sql) => {
  const rows = await rowsOf(itemsOf(KEYS), sql);
  expect(rows.map((row) => Object.values(row)[0])).toEqual(["AB-3", "PROJ-9", "PROJ-10"]);
});

it.each(["P", "SEC", "MS"])("sorts the keys of project %s, which is no unit", async (project) => {
  const keys = [2, 9, 10].map((number) => `${project}-${number}`);
  const rows = await rowsOf(itemsOf(keys.toReversed()), "select v from items order by v");
  expect(rows.map(({ v }) => v)).toEqual(keys);
});

it("does not take PROJ-9 for the last key, and still lists each pair once", async () => {
  await expect(ask(KEYS, "max(v)")).rejects.toThrow("arg_max(v, natural_order(v))");
  expect(await ask(KEYS, "arg_max(v, natural_order(v))")).toBe("PROJ-10");
  const pairs = "select count(*) n from items a join items b on a.v < b.v";
  expect(await rowsOf(itemsOf(KEYS), pairs)).toEqual([{ n: 3 }]);
});

it.each([
  "select count(*) from items using sample 1",
  "select count(*) from (from items) tablesample 50%",
  "select approx_count_distinct(v) from items",
  "select APPROX_QUANTILE(v, 0.5) from items",
])("gives no estimate for an answer: %s", (sql) =>
  expect(rowsOf(itemsOf([1, 2]), sql)).rejects.toThrow(/leaves rows out|only estimates/),
);
