// Generated tables, with questions whose answers are computed here in plain code.
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { TableError } from "../../src/tables/index.js";
import { MONEY, TIME } from "./spellings.js";

const iso = (ms) => new Date(ms).toISOString();
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const ascending = (rows) =>
  rows.toSorted((a, b) => a.truth - b.truth || a.n - b.n).map(({ n }) => n);
const counts = (keys) =>
  [...new Set(keys)].sort().flatMap((key) => [key, keys.filter((each) => each === key).length]);
const countOf = (where, rows, test) => [
  `select count(*) from items where ${where}`,
  [rows.filter(({ truth }) => test(truth)).length],
];

function aboutMoney(rows, pivot) {
  const cents = rows.map(({ truth }) => truth).sort((a, b) => a - b);
  const middle = (cents.length - 1) / 2;
  return [
    countOf(`v > ${pivot / 100}`, rows, (truth) => truth > pivot),
    countOf(`v <= '${(pivot / 100).toFixed(2)}'`, rows, (truth) => truth <= pivot),
    countOf(`v = ${pivot / 100}`, rows, (truth) => truth === pivot),
    ["select sum(v) from items", [sum(cents) / 100]],
    ["select min(v) * 1, max(v) * 1 from items", [cents[0] / 100, cents.at(-1) / 100]],
    ["select median(v) from items", [(cents[Math.floor(middle)] + cents[Math.ceil(middle)]) / 200]],
    ["select n from items where v is not null order by v, n", ascending(rows)],
    [
      "with c as (select n, v x from items) select min(n) from c where x = (select max(x) from c)",
      [rows.find(({ truth }) => truth === cents.at(-1)).n],
    ],
  ];
}

function aboutTime(rows, pivot) {
  const day = iso(pivot).slice(0, 10);
  return [
    countOf(`v >= '${day}'`, rows, (truth) => iso(truth) >= day),
    countOf(`date(v) = '${day}'`, rows, (truth) => iso(truth).startsWith(day)),
    countOf(`v < '${iso(pivot).slice(0, 19).replace("T", " ")}'`, rows, (truth) => truth < pivot),
    countOf(`v >= '${iso(pivot + 7_200_000).slice(0, 19)}+02:00'`, rows, (truth) => truth >= pivot),
    countOf(
      `v < timestamptz '${iso(pivot)}' - interval 90 day`,
      rows,
      (truth) => truth < pivot - 90 * 86_400_000,
    ),
    [
      "select strftime(v, '%Y-%m') m, count(*) from items where v is not null group by m order by m",
      counts(rows.map(({ truth }) => iso(truth).slice(0, 7))),
    ],
    [
      "select epoch_ms(max(v)::timestamptz) from items",
      [Math.max(...rows.map(({ truth }) => truth))],
    ],
    ["select n from items where v is not null order by v, n", ascending(rows)],
  ];
}

const WORDS = ["Open", "In Progress", "Ошибка", "ÉCHEC", "won't fix", "Σφάλμα"];

function aboutWords(rows, pivot) {
  const word = pivot.toLowerCase().replaceAll("'", "''");
  const is = (truth) => truth === pivot;
  return [
    countOf(`v = '${word}'`, rows, is),
    countOf(`v <> '${word}'`, rows, (truth) => !is(truth)),
    countOf(`v in ('${word.toUpperCase()}', 'none')`, rows, is),
    countOf(`v like '%${word}%'`, rows, is),
    countOf(`list_contains(list, '${word}')`, rows, is),
    [
      `select count(*) from items, unnest(list) u(e) where e = '${word}'`,
      [rows.filter(({ truth }) => is(truth)).length],
    ],
    ["select count(distinct v) from items", [new Set(rows.map(({ truth }) => truth)).size]],
    ["select v from items where v is not null order by n", rows.map(({ truth }) => truth)],
  ];
}

const KINDS = [
  {
    spellings: MONEY,
    ask: aboutMoney,
    truth: fc.oneof(fc.integer({ min: -999, max: 20_000 }), fc.integer({ min: -1e9, max: 1e9 })),
  },
  {
    spellings: TIME,
    ask: aboutTime,
    truth: fc.noBias(fc.integer({ min: 26e6, max: 28e6 })).map((minutes) => minutes * 60_000),
  },
  {
    spellings: { common: { plain: (word) => word }, rare: {} },
    ask: aboutWords,
    truth: fc.constantFrom(...WORDS),
  },
];

/** Among the values may stand gaps, and in a few tables a word that spoils the column. */
function tablesOf({ spellings, ask, truth }) {
  const gap = fc.constantFrom(null, undefined, ...(ask === aboutWords ? [] : [""]));
  const cell = fc.oneof(
    { arbitrary: truth.map((truth) => ({ truth })), weight: 6 },
    gap.map((gap) => ({ gap })),
  );
  const spelling = fc.noBias(
    fc.constantFrom(...Object.entries({ ...spellings.common, ...spellings.rare })),
  );
  const spoiler = fc.constantFrom(
    ...Array(ask === aboutWords ? 0 : 1).fill("N/A"),
    ...Array(9).fill(null),
  );
  return fc
    .tuple(spelling, truth, fc.array(cell, { minLength: 2, maxLength: 25 }), fc.noBias(spoiler))
    .map(([[name, write], pivot, cells, spoiler]) => {
      const all = [...cells, { truth: pivot }].map((cell, n) => ({ ...cell, n }));
      const items = all.map(({ n, truth, gap }) => {
        const v = truth === undefined ? gap : write(truth);
        return { n, v, list: truth === undefined ? [] : [v] };
      });
      return {
        name,
        items: spoiler ? [...items, { n: items.length, v: spoiler }] : items,
        mustAnswer: name in spellings.common && !spoiler,
        questions: ask(
          all.filter(({ truth }) => truth !== undefined),
          pivot,
        ),
      };
    });
}

const QUESTIONS_PER_TABLE = 8;

/** Asks so many questions. A refusal is fair only off the common spellings, and if it names the column. */
export async function askMany({ tables, fill }, cases: number, seed: number) {
  const arbitrary = fc.oneof(
    ...KINDS.map((kind, at) => ({ arbitrary: tablesOf(kind), weight: at < 2 ? 5 : 1 })),
  );
  const tally = { right: 0, refused: 0, wrong: [], unfair: [] };
  for (const made of fc.sample(arbitrary, {
    seed,
    numRuns: cases / QUESTIONS_PER_TABLE,
    unbiased: true,
  })) {
    const items = fill(made.items).name;
    for (const [sql, expected] of made.questions) {
      const about = { spelling: made.name, values: made.items.map(({ v }) => v), sql };
      try {
        const answer = (await tables.query(sql, { items })).rows.flatMap(Object.values);
        if (isDeepStrictEqual(answer, expected)) tally.right++;
        else tally.wrong.push({ ...about, answer, expected });
      } catch (error) {
        const fair = error instanceof TableError && /\bv is \w+, such as/.test(error.message);
        if (fair && !made.mustAnswer) tally.refused++;
        else tally.unfair.push({ ...about, message: error.message });
      }
    }
  }
  return tally;
}

/** Values that are nearly numbers, times or booleans, and nearly each other. */
const TRAPS = [
  ...[
    "7",
    "007",
    "+7",
    "7.0",
    "7e0",
    " 7",
    "-0",
    "0",
    "1.10",
    "1,100",
    "1.100",
    "1,100.00",
    "$7",
    "€7",
    ".5",
  ],
  ...[
    "9007199254740993",
    "9007199254740992",
    "1".repeat(38),
    "1".repeat(39),
    `0.${"1".repeat(30)}`,
  ],
  ...[
    "true",
    "True",
    "TRUE",
    "false",
    "null",
    "",
    " ",
    "a",
    "A",
    "é",
    "É",
    "İ",
    "i",
    "ß",
    "SS",
    "\0",
    "NaN",
  ],
  ...[
    "2024-01-05",
    "2024-02-30",
    "05/01/2024",
    "2024-01-05T10:00:00Z",
    "2024-01-05T10:00:00.000000001Z",
  ],
  ...[
    "2024-01-05T10:00:00.000001Z",
    "0001-01-01T00:00:00Z",
    "9999-12-31T23:59:59Z",
    "2024-01-05T24:00:00Z",
  ],
  ...[
    7,
    0.1,
    0.30000000000000004,
    -1e-9,
    2 ** 53 - 1,
    1e21,
    1e300,
    123456789.123456,
    true,
    false,
    null,
  ],
];
const value = fc.oneof(
  { arbitrary: fc.constantFrom(...TRAPS), weight: 8 },
  fc.string({ unit: "binary" }),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);
const neighbours = fc
  .tuple(fc.nat(TRAPS.length), fc.integer({ min: 1, max: 4 }))
  .map(([at, n]) => TRAPS.slice(at, at + n));

/** What a value means in a column of this type. Only equal amounts and instants share a meaning. */
function meaning(given, type) {
  if (given === null || (type !== "VARCHAR" && /^ *$/.test(given))) return null;
  if (type === "BOOLEAN") return String(given).toLowerCase();
  if (type === "DOUBLE") return String(Number(String(given).replace(/[,$€]/g, "")));
  if (/DATE|TIMESTAMPTZ/.test(type))
    return `${Date.parse(given)}${/\.\d{3}(\d*?)0*Z/.exec(given)?.[1] ?? ""}`;
  const text = String(given);
  if (type === "VARCHAR") return text;
  return text
    .replaceAll(",", "")
    .replace(/^\./, "0.")
    .replace(/(\.\d*?)0+$/, "$1")
    .replace(/\.$/, "");
}

/** No value changes, and no two merge, whatever the column holds. */
export function keepsValues({ tables, fill }) {
  return fc.asyncProperty(
    fc.oneof(fc.array(value, { minLength: 1, maxLength: 4 }), neighbours),
    async (values) => {
      fc.pre(values.length > 0);
      const table = fill(values.map((v) => ({ v })));
      const [type] = /^\w+/.exec(table.columns().v);
      const sql = `select list(v) back, count(distinct v) different from ${table.name}`;
      const [{ back, different }] = (await tables.query(sql)).rows;
      const [before, after] = [values, back].map((all) => all.map((each) => meaning(each, type)));
      return (
        isDeepStrictEqual(before, after) &&
        different === new Set(before.filter((each) => each !== null)).size
      );
    },
  );
}
