import fc from "fast-check";
import { expect, it } from "vitest";
import { drain, idsOf } from "../walk.js";
import { onEngines } from "./engines.js";

const quoted = (...values) => values.map((value) => `'${value}'`);
const TEXT = quoted(
  "",
  "a",
  "A",
  "a ",
  "b",
  "é",
  "É",
  "😀",
  "~i1",
  "[1]",
  "it''s",
  "10",
  "9",
  "\uFEFFa",
);
const BIG = [
  -1,
  0,
  1,
  "9007199254740993",
  "9007199254740992",
  "9223372036854775807",
  "-9223372036854775807",
];
const FLOATS = [0, 0.1, 0.3, "0.30000000000000004", "1e-30", "-2.5", "16777217", "1e30"];
const TIMES = quoted(
  "2026-10-25 00:30:00",
  "2026-10-25 00:30:00.000001",
  "2026-10-25 01:30:00.5",
  "1999-12-31 23:59:59.999999",
);
const DECIMALS = [
  "0",
  "1.0",
  "1.00",
  "0.1",
  "12345678901234567890.000000001",
  "12345678901234567890.000000002",
  "-3",
];
const UUIDS = quoted(
  "00000000-0000-4000-8000-000000000002",
  "ffffffff-0000-1000-8000-000000000001",
  "00000001-ffff-1000-8000-000000000000",
);
const HEX = ["", "00", "0000", "ff", "80", "61"];

/** Values that are close together, or that some careless form would change. */
const TYPES = {
  postgres: {
    text: TEXT,
    'text collate "C"': TEXT,
    "char(5)": TEXT,
    bigint: BIG,
    real: [...FLOATS, "'NaN'", "'Infinity'"],
    "double precision": [...FLOATS, "'NaN'", "'-Infinity'", "'-0'"],
    timestamptz: [...TIMES, "'infinity'", "'0044-03-15 BC'"],
    timestamp: TIMES,
    date: quoted("2026-01-02", "2026-02-01", "-infinity"),
    interval: quoted("1 day", "24 hours", "-1 mon 3 days", "0.000001 s"),
    numeric: DECIMALS,
    uuid: UUIDS,
    boolean: [true, false],
    inet: quoted("127.0.0.1", "127.0.0.0/8", "::1"),
    bytea: HEX.map((hex) => `'\\x${hex}'`),
  },
  mysql: {
    "varchar(9)": TEXT,
    "varchar(9) collate utf8mb4_bin": TEXT,
    "varchar(9) character set latin1": quoted("", "a", "A", "é", "Z"),
    text: TEXT,
    bigint: BIG,
    "bigint unsigned": [0, "18446744073709551615", "18446744073709551614"],
    float: FLOATS,
    double: FLOATS,
    "datetime(6)": TIMES,
    "timestamp(6) null": TIMES,
    date: quoted("2026-01-02", "2026-02-01"),
    "time(6)": quoted("-01:00:00", "100:00:00.000001", "09:00:00"),
    "decimal(40, 9)": DECIMALS,
    boolean: [true, false],
    "bit(9)": [0, 1, 300],
    "enum('z', 'a', '2', 'm')": quoted("z", "a", "2", "m"),
    "varbinary(4)": HEX.map((hex) => `x'${hex}'`),
  },
  sqlite: {
    text: TEXT,
    "text collate nocase": TEXT,
    "text collate rtrim": TEXT,
    integer: BIG,
    real: [...FLOATS, "9e999"],
    numeric: DECIMALS,
    blob: [...HEX.map((hex) => `x'${hex}'`), ...TEXT, ...FLOATS, ...BIG],
  },
};

const sort = fc.record({
  direction: fc.constantFrom("asc", "desc"),
  nulls: fc.constantFrom(undefined, "first", "last"),
});

onEngines((engine) => {
  const decodable = (value) => !engine.refusesBigIntegers || !/^-?\d{16,19}$/.test(value);
  const column = fc.constantFrom(...Object.entries(TYPES[engine.dialect])).chain(([type, values]) =>
    fc.record({
      type: fc.constant(type),
      sort,
      values: fc.array(fc.constantFrom("null", ...values.filter(decodable)), {
        minLength: 16,
        maxLength: 16,
      }),
    }),
  );

  it("joins its pages into the unpaged query", async () => {
    const walk = fc.record({
      columns: fc.array(column, { minLength: 1, maxLength: 3 }),
      limit: fc.integer({ min: 1, max: 6 }),
      cuts: fc.infiniteStream(fc.integer({ min: 1, max: 6 })),
      split: fc.option(fc.subarray([0, 1, 2]), { nil: undefined, freq: 2 }),
      textKey: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(walk, async ({ columns, limit, cuts, split, textKey }) => {
        const table = await engine.table(
          ["p int", "name varchar(9)", ...columns.map(({ type }, at) => `c${at} ${type}`)].join(),
          columns[0].values.map((_, row) =>
            [row % 3, `'n${row}'`, ...columns.map(({ values }) => values[row])].join(),
          ),
        );
        const key = textKey ? "name" : "id";
        const terms = columns.flatMap(({ sort: { direction, nulls } }, at) => [
          ...(nulls ? [`c${at} is null ${nulls === "first" ? "desc" : "asc"}`] : []),
          `c${at} ${direction}`,
        ]);
        const filter = split ? `where p in (${[-1, ...split]})` : "";
        const whole = await engine.all(
          `select id from ${table} ${filter} order by ${terms}, ${key} ${columns.at(-1).sort.direction}`,
        );
        const source = engine.keyset({
          query: { sql: `select * from ${table}` },
          orderBy: columns.map((column, at) => ({ column: `c${at}`, ...column.sort })),
          key,
          splitBy: split && { column: "p", values: split },
        });
        expect(idsOf(await drain(source, limit, { cut: () => cuts.next().value }))).toEqual(
          idsOf([whole]),
        );
        expect(idsOf([(await source.readAll({ limit: 99, withItems: true })).items])).toEqual(
          idsOf([whole]),
        );
        await engine.all(`drop table ${table}`);
      }),
      {
        numRuns: Number(process.env.RUNS ?? (engine.url ? 50 : engine.slow ? 15 : 25)),
        endOnFailure: true,
      },
    );
  });

  it("finds a row again by a key of any type", async () => {
    for (const [type, values] of Object.entries(TYPES[engine.dialect])) {
      const table = await engine.table(`k ${type}`, values.filter(decodable));
      const source = engine.keyset({
        query: { sql: `select * from ${table}` },
        key: ["k", "id"],
      });
      const { keys, items } = await source.readAll({ limit: 99, withItems: true });
      expect(await source.lookup({ keys: JSON.parse(JSON.stringify(keys)) }), type).toEqual(items);
    }
  });

  it("gives each row that stayed as it was exactly once, whatever happens to the others", async () => {
    const value = fc.constantFrom("null", 1, 2, 3, 4);
    const change = fc.tuple(
      fc.constantFrom("insert", "delete", "move", "edit"),
      fc.integer({ min: 1, max: 20 }),
      value,
    );
    const walk = fc.tuple(
      fc.array(value, { minLength: 20, maxLength: 20 }),
      fc.array(change, { maxLength: 12, size: "max" }),
      sort,
    );
    await fc.assert(
      fc.asyncProperty(walk, async ([values, changes, order]) => {
        const table = await engine.table(
          "k int, note int",
          values.map((k) => `${k}, 0`),
        );
        const stayed = new Set(values.map((_, at) => at + 1));
        async function between(page) {
          if (page > changes.length) return;
          const [kind, id, k] = changes[page - 1];
          if (kind === "delete" || kind === "move") stayed.delete(id);
          const statements = {
            insert: `insert into ${table} values (${(id % 2 ? -1 : 1) * (100 + page)}, ${k}, 0)`,
            delete: `delete from ${table} where id = ${id}`,
            move: `update ${table} set k = ${k} where id = ${id}`,
            edit: `update ${table} set note = 1 where id = ${id}`,
          };
          await engine.all(statements[kind]);
        }
        const source = engine.keyset({
          query: { sql: `select * from ${table}` },
          orderBy: [{ column: "k", ...order }],
          key: "id",
        });
        const seen = idsOf(await drain(source, 2, { between })).filter((id) => stayed.has(id));
        expect(seen.sort((a, b) => a - b)).toEqual([...stayed]);
      }),
      { numRuns: engine.slow ? 5 : 15 },
    );
  });
});
