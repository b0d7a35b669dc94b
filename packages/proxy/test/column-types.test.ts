import { describe, expect, it } from "vitest";
import { COMPLETE, PARTIAL, sharedTables } from "./support/tables.js";

const { tables, fill, rowsOf } = sharedTables();
const named = (name, values) => values.map((value) => ({ [name]: value }));
const cells = async (items, sql) => (await rowsOf(items, sql)).flatMap(Object.values);
const ask = (values, sql) => cells(named("v", values), sql);
const count = (where) => `select count(*) from items where ${where}`;

const MONEY = ["9.50", "10.00", "100.00"];
const MIXED = ["9.50", "N/A", "100.00"];
const MAIL = ["Ann@Example.com", "bob@example.com"];
const LINES = [
  [
    { sku: "a", price: "9.50" },
    { sku: "A", price: "100.00", note: "Gift" },
  ],
  [],
  null,
];

// prettier-ignore
it.each([
  [MONEY, "select max(v), sum(v), count(*) filter (v > 50) from items", [100, 119.5, 1]],
  [MONEY, "select v from items order by v desc", ["100.00", "10.00", "9.50"]],
  [MONEY, count("v > '9.499'"), [3]],
  [[1, 2], count("v = '1.4'"), [0]],
  [[0.1, 0.2], "select sum(v) from items", [0.3]],
  [["9.50", "9.51"], "select median(v), percentile_cont(0.25) within group (order by v) from items", [9.505, 9.5025]],
  [["99999999999999999.99", "0.02"], "select sum(v) from items", ["100000000000000000.01"]],
  [[1e-7, 1e21, 2], "select v from items", [1e-7, 1e21, 2]],
  [MONEY.map((v) => ({ $numberDecimal: v })), "select max(v) from items", [100]],
  [[{ $date: "2024-01-05T10:00:00Z" }, { $date: { $numberLong: "0" } }], "select year(v) from items", [2024, 1970]],
  [[{ $oid: "65a0f1c2e4b0a1b2c3d4e5f6" }], count("v = '65a0f1c2e4b0a1b2c3d4e5f6'"), [1]],
  [["1,250.00", "9.50"], "select sum(v) from items", [1259.5]],
  [["1.250,00 €", "9,50 €"], "select v, v * 2 from items", ["1.250,00 €", 2500, "9,50 €", 19]],
  [["$1,250.00", "-$9.50"], "select v, v + 0 from items", ["$1,250.00", 1250, "-$9.50", -9.5]],
  [["5", "7", ""], "select count(*) filter (v > 1000), count(v), avg(v) from items", [0, 2, 6]],
  [["2024-01-05T10:00:00.000+0000"], count("date(v) >= '2024-01-01'"), [1]],
  [["30/Sep/21 17:20", "01/Feb/22 9:05 AM"], "select v from items where v >= '2022-01-01'", ["2022-02-01T09:05:00Z"]],
  [["2026-03-10T22:00:00Z", "2026-03-10T23:30:00Z"], count("v >= '2026-03-10 23:00:00'"), [1]],
  [["2026-03-10T22:00:00Z"], count("v >= '2026-03-10T23:00:00+02:00'"), [1]],
  [["2026-03-10", "2026-03-11"], count("v >= '2026-03-10 23:00:00'"), [1]],
  [["05/01/2024", "25/01/2024"], "select v from items", ["2024-01-05", "2024-01-25"]],
  [["05/01/2024", "01/25/2024"], "select v from items", ["2024-05-01", "2024-01-25"]],
  [["2024-01-05T10:00:00.123456789Z"], "select v from items where v < now()", ["2024-01-05T10:00:00.123456789Z"]],
  [["2024-01-05T10:00:00Z", "2024-01-05T10:00:00.000000001Z"], "select count(distinct v) from items", [2]],
  [["2024-02", "2023-11"], "select min(v) from items", ["2023-11"]],
  [["P2", "None", "P1"], "select v from items order by v", ["None", "P1", "P2"]],
  [["65000000000000000000000a", "650000000000000000000009"], "select min(v) from items", ["650000000000000000000009"]],
  [["2024-01-05T10:00:00Z"], "select strftime('%Y', v), strftime(v, '%m') from items", ["2024", "01"]],
  [["007", "100"], count("v > '050'"), [1]],
  [[["a\0", 'b"\\'], ["\ud83d"]], "select e from items, unnest(v) u(e) order by e", ["\\ud83d", "a\0", 'b"\\']],
  [[true, false, true], count("v = 'true'"), [2]],
  [["true", "false", ""], count("v"), [1]],
  [[true, 1, "1", false, 0], "select v, count(*) from items group by v", [false, 2, true, 3]],
  [[0, 1, 1], "select sum(v) from items", [2]],
  [["1.250", "980.000"], "select sum(v) from items", [981.25]],
  [MAIL, "select count(distinct split_part(v, '@', 2)), count(distinct string_split(v, '@')[2]) from items", [1, 1]],
  [MAIL, count("regexp_split_to_array(v, '@')[2] = 'EXAMPLE.com'"), [2]],
  [MAIL, count("(_json ->> 'v') = 'ann@example.com' or (_json ->> 'v') in ('x', 'BOB@example.com')"), [2]],
  [["Open", "open"], count("(_json ->> 'v') = 'open' and split_part(v, ' ', 1) = 'open'"), [1]],
  [[null], "select split_part(v, '@', 2) from items", [null]],
  [["Open", "Closed"], count("v = 'open'"), [1]],
  [["Ошибка входа"], count("v like '%ошибка%' and ends_with(v, 'ВХОДА')"), [1]],
  [["Open", "open"], "select count(distinct v), count(*) filter (v = 'open') from items", [2, 1]],
  [["An Error", "an error", "ok"], "select count(*) filter (v like '%ERROR%'), count(*) filter (v not like '%ERROR%') from items", [2, 1]],
  [[["Bug", "ui"], []], count("list_contains(v, 'bug') and 'UI' in v and list_has_any(v, ['BUG']) and v @> ['UI']"), [1]],
  [[["Bug"], ["bug"]], count("list_contains(v, 'bug')"), [1]],
  [[["Bug"]], count("array_to_string(v, ',') like '%bug%' and v::varchar like '%bug%'"), [1]],
  [[["10", "9"]], "select e from items, unnest(v) u(e) order by e", ["9", "10"]],
  [LINES, "select sum(e.price), count(distinct e.sku), count(*) filter (e.note = 'gift') from items, unnest(v) u(e)", [109.5, 2, 1]],
  [LINES, "select v from items", LINES],
  [[[{ a: null }], [{}], [[]]], "select v from items", [[{ a: null }], [{}], [[]]]],
  [[[], []], count("len(v) = 0"), [2]],
  [[{ name: "Ann" }, null, undefined], count("v is null"), [2]],
  [[{ name: "Ann" }, undefined], count("v is null"), [1]],
  [[null, null], "select year(v), count(*) from items group by 1", [null, 2]],
  [["007", "7"], "select v from items where v = '7'", ["7"]],
  [["b", "a", "b"], "select v, count(*) from items group by v", ["a", 1, "b", 2]],
  [MIXED, "select max(try_cast(v as double)), count(*) filter (v = 'n/a') from items", [100, 1]],
  [MIXED, "select case when v = 'N/A' then 'no' else 'yes' end k from items order by k", ["no", "yes", "yes"]],
  [MIXED, "select v from items order by encode(v)", ["100.00", "9.50", "N/A"]],
  [["cut \ud83d", "cut \ud83e", "\\ud83d"], "select count(distinct v), count(_json ->> 'v') from items", [3, 3]],
])("answers over %j: %s", async (values, sql, expected) => {
  expect(await ask(values, sql)).toEqual(expected);
});

describe("a question that cannot be answered rightly", () => {
  // prettier-ignore
  it.each([
    "select max(v) from items",
    "select v from items order by 1",
    "select * from items order by all",
    count("v > '50'"),
    count("v between '1' and '50'"),
    count("v = 9.5"),
    "select sum(v) from items",
    "select median(v) from items",
    "select arg_max(1, v) from items",
    "select greatest(v, '5') from items",
    "select rank() over (order by v) from items",
    "select first(v order by v) from items",
    "select list_max(list(v)) from items",
    "select list_sort(list(v)) from items",
    "select list_filter([v], lambda x: x > '5') from items",
    "select max(x) from (select trim(coalesce(v, '0')) x from items)",
    "with c(x) as (select v from items) select min(x) from c",
    "select x from (select 'a' x union select v from items) order by x",
    "select v, count(*) from items group by v order by v",
    "select count(*) from items a join items b on a.v < b.v",
    "select count(*) from items a where not exists (select 1 from items b where b.v > a.v)",
    "select count(*) from items where '5' < any (select v from items)",
    "select max(e) from items, unnest([v]) u(e)",
    "select max(_json ->> '$.v') from items",
  ])("is refused with the column, an example and the mend: %s", async (sql) => {
    await expect(ask(MIXED, sql)).rejects.toThrow(/v is VARCHAR, such as '9.50' and 'N\/A'. try_cast\(v AS DOUBLE\)/);
  });

  // prettier-ignore
  it.each([
    [["3h", "30m"], "select sum(v) from items", /'3h'.*regexp_extract\(v/],
    [["3h", "30m"], "select max(v) from items", /'3h'.*CASE/],
    [["1,250", "900"], "select sum(v) from items", /'1,250'.*what the comma means/],
    [["$5.00", "€5.00"], "select max(v) from items", /unit/],
    [["05/01/2024", "06/02/2024"], count("v >= '2024-02-01'"), /try_strptime\(v, '%d\/%m\/%Y'\) or/],
    [["2024-01-05", "0000-00-00", "never"], "select max(v) from items", /try_cast\(v AS TIMESTAMPTZ\)/],
    [["18/12/19"], "select date(v) from items", /try_strptime\(v, '%d\/%m\/%y'\)/],
    [["2024-01-05 23:00:00 EST"], "select date(v) from items", /try_cast\(v AS TIMESTAMPTZ\)/],
    [["007", "100"], count("v > '50'"), /as many digits/],
    [[[9, 10]], "select max(e.value) from items, json_each(v) e", /Use the column itself/],
    [[5, "N/A", "N/A", "N/A", 40], "select max(v) from items", /try_cast/],
    [[1773100800], count("v >= '2026-03-10'"), /v is BIGINT, such as 1773100800.*to_timestamp\(v\)/],
    [[1773100800000], count("v >= now()"), /to_timestamp\(v \/ 1000\)/],
    [[["bug"]], count("v = 'bug'"), /list_contains\(v, 'bug'\)/],
    [["bug", ["bug"]], count("v = 'bug'"), /v is JSON.*json_contains/],
    [["2024-01-05T10:00:00Z"], count("v like '2024-01%'"), /strftime\(v, '%Y-%m'\)/],
    [["2024-01-05T10:00:00Z"], count("julianday('now') - julianday(v) > 90"), /INTERVAL 90 DAY/],
    [["2024-01-05T10:00:00Z"], count("v < date('now', '-90 days')"), /INTERVAL 90 DAY/],
    [MONEY, count("(_json ->> 'v') > '50'"), /Use the column itself.*v is DECIMAL/],
    [LINES, "select max(e ->> 'price') from items, unnest(v) u(e)", /v.price is DECIMAL/],
    [["Open"], count('v = "Open"'), /single quotes/],
    [["5", ""], count("v = ''"), /IS NULL/],
    [[{ name: "Ann" }, null], count("v = 'Ann'"), /such as v_name/],
    [[1], count("v = ?"), /no parameters/],
    [[1], "select sum(v) hours from items", /AS "hours"/],
  ])("is refused over %j: %s", async (values, sql, message) => {
    await expect(ask(values, sql)).rejects.toThrow(message);
  });
});

describe("names and identifiers", () => {
  it.each(["version", "fixVersion", "Affects Version/s", "zip", "postal_code", "section_id"])(
    "keeps %s as text",
    async (name) => {
      const values = ["1.1", "1.10"];
      expect(await cells(named(name, values), `select distinct "${name}" from items`)).toHaveLength(
        2,
      );
    },
  );

  it("gives ids of plain digits back as they went in, in the order of numbers", async () => {
    const items = named("id", ["10", "9", "9007199254740993"]);
    const ids = ["9", "10", "9007199254740993"];
    expect(await cells(items, "select id from items order by id")).toEqual(ids);
    expect(
      await cells(items, "select min(id), list(id order by id), count(id) from items"),
    ).toEqual(["9", ids, 3]);
    expect(
      await cells(
        items,
        "with c as (from items) select b.id from c a join c b using (id) group by 1",
      ),
    ).toEqual(ids);
  });

  it("keeps the case of identifiers, and of what is joined to them", async () => {
    const accounts = fill([{ id: "abc" }, { id: "ABC" }]).name;
    expect(await cells([{ key: "abc" }], count("key = 'ABC'"))).toEqual([0]);
    for (const sql of [
      `select count(*) from items join ${accounts} a on a.id = owner`,
      `select count(*) from ${accounts} where id in (select owner from items)`,
      `select count(*) from ${accounts} a where exists (from items where list_contains(owners, a.id))`,
      `select count(*) from (select id from ${accounts} except select owner from items)`,
    ]) {
      expect(await cells([{ owner: "abc", owners: ["abc"] }], sql), sql).toEqual([1]);
    }
    const other = fill([{ owner: "001Dn00000aBcDe" }]).name;
    expect(
      await cells(
        [{ owner: "001Dn00000AbCdE" }],
        `select count(*) from items join ${other} using (owner)`,
      ),
    ).toEqual([0]);
  });

  it("makes one column of Status and status, unless one item has both", async () => {
    const items = [{ Status: "Open" }, { status: "Open" }];
    expect(await cells(items, count("status = 'Open'"))).toEqual([2]);
    expect(
      await cells([...items, { status: 1, Status: 2 }], "select Status, status_2 from items"),
    ).toEqual(["Open", null, null, "Open", "2", "1"]);
  });
});

it("types a column again when a resume brings a new kind of value", async () => {
  const { name } = fill(named("v", ["9", "10"]), PARTIAL);
  const resume = async (value, sql) => {
    const table = tables.reopen(name);
    table.add({ v: value });
    table.finish(COMPLETE);
    return (await tables.query(`select ${sql} from ${name}`)).rows.flatMap(Object.values);
  };
  expect(await resume("11", "sum(v)")).toEqual([30]);
  expect(await resume("0.25", "sum(v)")).toEqual([30.25]);
  expect(await resume("009", "v")).toEqual(["9", "10", "11", "0.25", "009"]);
  await expect(resume("12", "max(v)")).rejects.toThrow("VARCHAR");
});

it("describes each column's type, with values as a query must write them", () => {
  const item = {
    total: "$9.50",
    at: "30/Sep/21 17:20",
    done: "true",
    size: "3h",
    lines: LINES[0],
    none: null,
  };
  expect(fill([item]).columns()).toMatchObject({
    total: "DECIMAL: 9.50",
    '"at"': "TIMESTAMPTZ: '2021-09-30T17:20:00Z'",
    done: "BOOLEAN: true",
    size: "VARCHAR (cast to sort or add): '3h'",
    lines: "STRUCT(sku VARCHAR, price DECIMAL, note VARCHAR)[]",
    none: "always NULL",
  });
});
