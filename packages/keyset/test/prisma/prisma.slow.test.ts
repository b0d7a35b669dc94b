import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PrismaPg } from "@prisma/adapter-pg";
import fc from "fast-check";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { generatePrisma } from "../../../../tests/support/prisma.js";
import { postgresUrl } from "../../../../tests/support/services.js";
import { prismaKeyset } from "../../src/prisma/index.js";
import { drain, idsOf, suiteFailures, uniqueName } from "../walk.js";
import { rowsOf } from "./example.js";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const client = generatePrisma(near("../.."), "test/prisma/schema.prisma");
const TABLES = readFileSync(near("tables.sql"), "utf8");

const quoted = (...values) => values.map((value) => `'${value}'`);
const micros = ["000100", "000900", "000000", "001000", "001999"];
const TIMES = quoted(
  ...micros.map((part) => `2026-01-01 10:00:00.${part}`),
  "1969-12-31 23:59:59.9995",
);

/** Each field's SQL values, and how our order reads it in SQL. */
const FIELDS = {
  rank: [[-1, 0, 2, "null"]],
  at: [[...TIMES, "null"], "date_trunc('milliseconds', at)"],
  created: [TIMES, "date_trunc('milliseconds', created_at)", "created_at"],
  day: [[...quoted("2026-01-01", "2026-01-02", "1960-01-01"), "null"]],
  clock: [
    quoted("00:00", "10:00:00.0001", "10:00:00.0009", "23:59:59.9"),
    "date_trunc('milliseconds', clock)",
  ],
  text: [[...quoted("", "a", "A", "b", "é", "😀"), "null"]],
  uuid: [quoted("00000000-0000-4000-8000-000000000002", "ffffffff-0000-1000-8000-000000000001")],
  big: [[0, "9007199254740992", "9007199254740993", "-9223372036854775807", "null"]],
  price: [
    [
      "1.0",
      "0.0000000000000000000000001",
      ...[1, 2].map((n) => `12345678901234567890.000000000000000000000000${n}`),
    ],
  ],
  double: [[0.1, 0.3, "0.30000000000000004", "1e300", "1e-300", "null"]],
  real: [[0.1, 0.3, 16777217]],
  flag: [[true, false, "null"]],
};

// The project's own type check runs without a generated client.
it("types the options and the rows by the model", () => {
  const tsc = near("../../../../node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", near(".")], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
}, 180_000);

describe.skipIf(!postgresUrl)("Prisma on PostgreSQL", () => {
  const schema = uniqueName();
  let sql, prisma, connect;
  beforeAll(async () => {
    const { PrismaClient } = await import(/* @vite-ignore */ client);
    sql = new pg.Client(postgresUrl);
    await sql.connect();
    await sql.query(
      `create schema ${schema}; set search_path = ${schema}; set timezone = 'UTC'; ${TABLES}`,
    );
    connect = (settings, zone = "UTC") => {
      const pool = { connectionString: postgresUrl, options: `-c timezone=${zone}` };
      return new PrismaClient({ adapter: new PrismaPg(pool, { schema }), ...settings });
    };
    prisma = connect();
  });
  afterAll(async () => {
    await prisma.$disconnect();
    await sql.query(`drop schema ${schema} cascade`).finally(() => sql.end());
  });

  /** The rows' ids are 1, 2, 3… Each row is the SQL of its other values. */
  const fill = (columns, rows) =>
    sql.query(
      `delete from rows; insert into rows (id, ${columns}) values ${rows.map((row, at) => `(${at + 1}, ${row})`)}`,
    );
  const sortedIds = async (order, where = "true") =>
    idsOf([(await sql.query(`select id from rows where ${where} order by ${order}`)).rows]);

  const loading = (source) => async (rows) => {
    const time = (row, none) => (row.time ? `'${row.time}'` : none);
    const values = rows.map(
      (row) =>
        `(${row.id}, 'n${row.id}', ${row.rank ?? null}, ${time(row, null)}, ${time(row, "default")}, 0.5)`,
    );
    await sql.query(
      `delete from rows; insert into rows (id, name, rank, at, created_at, price) values ${values}`,
    );
    return { source, remove: ({ id }) => prisma.row.delete({ where: { id } }) };
  };

  it.each([
    [{ orderBy: { at: "desc" } }],
    [{ orderBy: [{ rank: "asc" }, { created: "asc" }], key: "name" }],
  ])("passes the shared suite with %j", async (options) => {
    expect(await suiteFailures(loading(() => prismaKeyset(prisma.row, options)))).toBe("");
  });

  it.each([
    ["Prisma's own cursor", ([, id]) => ({ cursor: { id }, skip: 1 }), /anchor deleted/],
    [
      "a Date",
      ([ms, id]) => ({
        where: {
          OR: [
            { created: { gte: new Date(ms + 1) } },
            { created: { gte: new Date(ms) }, id: { gt: id } },
          ],
        },
      }),
      /gives every item once/,
    ],
  ])("has the shared suite fail a source by %s", async (_, resume, message) => {
    const byHand = () => ({
      async read({ after, limit }) {
        const orderBy = [{ created: "asc" }, { id: "asc" }];
        const rows = await prisma.row.findMany({
          ...(after && resume(after)),
          orderBy,
          take: limit + 1,
        });
        const positionAfter = (at) => [rows[at].created.getTime(), rows[at].id];
        const next = rows.length > limit ? positionAfter(limit - 1) : null;
        return { items: rows.slice(0, limit), positionAfter, next };
      },
    });
    expect(await suiteFailures(loading(byHand), ["live"])).toMatch(message);
  });

  it("joins its pages into the unpaged query", async () => {
    // Times come often, and with few values, so that some runs are longer than a query's rows.
    const column = fc.constantFrom("at", "created", "at", ...Object.keys(FIELDS)).chain((field) =>
      fc.record({
        field: fc.constant(field),
        sort: fc.constantFrom("asc", "desc"),
        nulls: fc.constantFrom(undefined, "first", "last"),
        values: fc
          .subarray(FIELDS[field][0], { minLength: 1 })
          .chain((some) => fc.array(fc.constantFrom(...some), { minLength: 45, maxLength: 45 })),
      }),
    );
    const walk = fc.record({
      columns: fc.uniqueArray(column, {
        minLength: 1,
        maxLength: 3,
        selector: ({ field }) => field,
      }),
      key: fc.constantFrom(["id"], ["name"], ["ownerId", "name"]),
      limit: fc.integer({ min: 1, max: 9 }),
      cuts: fc.infiniteStream(fc.integer({ min: 2, max: 9 })),
    });
    await fc.assert(
      fc.asyncProperty(walk, async ({ columns, key, limit, cuts }) => {
        await fill(
          ["name", '"ownerId"', ...columns.map(({ field }) => FIELDS[field][2] ?? field)],
          columns[0].values.map((_, row) => [
            `'${"aBcD"[row % 4]}${row}'`,
            row % 3,
            ...columns.map(({ values }) => values[row]),
          ]),
        );
        const terms = columns.map(
          ({ field, sort, nulls }) =>
            `${FIELDS[field][1] ?? field} ${sort} ${nulls ? `nulls ${nulls}` : ""}`,
        );
        const whole = await sortedIds(
          [...terms, ...key.map((field) => `"${field}" ${columns.at(-1).sort}`)],
          "id <> 7",
        );
        const source = prismaKeyset(prisma.row, {
          where: { AND: { NOT: { id: 7 } } },
          orderBy: columns.map(({ field, sort, nulls }) => ({ [field]: { sort, nulls } })),
          select: { id: true },
          key,
        });
        expect(idsOf(await drain(source, limit, { cut: () => cuts.next().value }))).toEqual(whole);
        const { keys, items } = await source.readAll({ limit: 99, withItems: true });
        expect(idsOf([items])).toEqual(whole);
        expect(await source.lookup({ keys })).toEqual(items);
      }),
      { numRuns: Number(process.env.RUNS ?? 30), endOnFailure: true },
    );
  });

  it("fills pages larger than one query, where thousands of rows share a millisecond", async () => {
    await fill(
      "at",
      Array.from(
        { length: 2500 },
        (_, n) => `timestamptz '2026-01-01Z' + interval '${(n * 7919) % 1700} microseconds'`,
      ),
    );
    const pages = await drain(
      prismaKeyset(prisma.row, { orderBy: { at: "desc" }, select: { id: true } }),
      1000,
    );
    expect(pages.map(({ length }) => length)).toEqual([1000, 1000, 500]);
    expect(idsOf(pages)).toEqual(await sortedIds(`${FIELDS.at[1]} desc, id desc`));
  });

  it("loses no row that stayed, where others move or go between the queries of one page", async () => {
    const walk = fc.record({
      rows: fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...TIMES.slice(0, 4))), {
        minLength: 60,
        maxLength: 60,
      }),
      changes: fc.infiniteStream(fc.tuple(fc.boolean(), fc.nat(1), fc.constantFrom(...TIMES))),
    });
    await fc.assert(
      fc.asyncProperty(walk, async ({ rows, changes }) => {
        await fill("rank, created_at", rows);
        const stayed = new Set(rows.map((_, at) => at + 1));
        async function findMany({ args, query }) {
          const found = await query(args);
          const { id } = found.at(-2) ?? {};
          if (id % 2 === 0 && stayed.delete(id)) {
            const [gone, rank, time] = changes.next().value;
            await sql.query(
              `${gone ? "delete from rows" : `update rows set rank = ${rank}, created_at = ${time}`} where id = ${id}`,
            );
          }
          return found;
        }
        const busy = prisma.$extends({ query: { row: { findMany } } });
        const source = prismaKeyset(busy.row, { orderBy: [{ rank: "asc" }, { created: "asc" }] });
        const seen = idsOf(await drain(source, 3)).filter((id) => stayed.has(id));
        expect(seen.sort((a, b) => a - b)).toEqual([...stayed]);
      }),
      { numRuns: Number(process.env.RUNS ?? 8) },
    );
  });

  it.each([
    [{}],
    [{ select: { name: true, owner: { select: { name: true } } } }],
    [{ include: { owner: true }, omit: { rank: true, json: true } }],
  ])("gives what findMany gives for %j, also in a transaction", async (fields) => {
    await sql.query("insert into owners values (1, 'Ann') on conflict do nothing");
    await fill('rank, "ownerId"', ["3, 1", "1, null", "2, 1", "9, 1"]);
    const args = {
      ...fields,
      where: { OR: [{ rank: { lt: 3 } }, { id: 1 }] },
      orderBy: { rank: "asc" },
    };
    await prisma.$transaction(
      async (inside) => {
        const source = prismaKeyset(inside.row, { ...args, total: true });
        expect((await drain(source, 1)).flat()).toEqual(await prisma.row.findMany(args));
        expect((await source.read({ limit: 1 })).total).toEqual({ count: 3, exact: true });
      },
      { timeout: 50_000 },
    );
  });

  it("examines a few pages of rows at any depth", async () => {
    await sql.query(`delete from rows;
      insert into rows (id, name, rank, created_at)
      select n, n, n / 12000, timestamp '2026-01-01' + n * interval '300 microseconds' from generate_series(1, 30000) n;
      create index by_time on rows (created_at, id); create index by_rank on rows (rank, created_at, id);
      analyze rows`);
    onTestFinished(() => sql.query("drop index by_time, by_rank"));
    // The counters of a transaction are not flushed.
    const examined = async (inside) => {
      const [{ n }] =
        await inside.$queryRaw`select sum(pg_stat_get_xact_tuples_returned(oid))::int as n
        from pg_class where relnamespace = ${schema}::regnamespace`;
      return n;
    };
    for (const orderBy of [
      { created: "asc" },
      { created: "desc" },
      [{ rank: "asc" }, { created: "asc" }],
    ]) {
      for (const id of [10, 11_950, 15_000, 29_950]) {
        const { positionAfter } = await prismaKeyset(prisma.row, { orderBy, where: { id } }).read({
          limit: 1,
        });
        const read = async (inside) => {
          const before = await examined(inside);
          await prismaKeyset(inside.row, { orderBy }).read({ after: positionAfter(0), limit: 100 });
          return (await examined(inside)) - before;
        };
        const rows = await prisma.$transaction(read, { timeout: 50_000 });
        expect
          .soft(rows, `${JSON.stringify(orderBy)} after ${id}`)
          .toSatisfy((n) => n > 0 && n < 700);
      }
    }
  });

  it("runs the example in the docs", async () => {
    await sql.query("insert into owners values (2, 'Bo')");
    await fill('flag, "ownerId"', ["true, 2", "false, 2", "true, null"]);
    expect((await drain(rowsOf(prisma), 1)).flat()).toEqual([
      { id: 3, owner: null },
      { id: 1, owner: { name: "Bo" } },
    ]);
  });

  /** Deletes each page's row before it reads on. */
  async function consume(client, orderBy) {
    const source = prismaKeyset(client.row, { orderBy, select: { id: true } });
    const ids = [];
    for (let after; after !== null;) {
      const { items, next } = await source.read({ after, limit: 1 });
      ids.push(...idsOf([items]));
      await sql.query("delete from rows where id = any($1)", [ids]);
      after = next;
    }
    return ids;
  }

  it.each(["asc", "desc"])(
    "refuses only the hour that a session misreads, %s, with anchors deleted",
    async (way) => {
      const berlin = connect({}, "Europe/Berlin");
      onTestFinished(() => berlin.$disconnect());
      const at = (...times) => times.map((time) => `'2026-10-25 ${time}Z'`);
      for (const times of [at("00:10", "00:40", "01:05", "03:00"), at("01:00", "00:00", "03:00")]) {
        await fill("at", times);
        await expect(consume(berlin, { at: way })).rejects.toThrow(/"at".*timezone=UTC/);
      }
      // The hour's second pass reads rightly, and so does a column without a zone.
      for (const [field, column, times] of [
        ["at", "at", at("01:05", "01:50", "03:00")],
        ["created", "created_at", at("01:30", "02:10", "02:10", "02:40", "03:00")],
      ]) {
        await fill(column, times);
        const whole = await sortedIds(`${column} ${way}, id ${way}`);
        expect(await consume(berlin, { [field]: way })).toEqual(whole);
      }
    },
  );

  it.each([
    ["time", "clock", "desc", ["24:00", "23:00", "12:00"]],
    ["timetz", "clock", "asc", ["10:00+05", "08:00+00", "09:00-03", "07:00+00"]],
    ["time", "price", "asc", ["1", "NaN", "NaN"]],
  ])(
    "refuses what no filter finds again, with anchors deleted: %s, %s %s",
    async (type, field, way, values) => {
      await sql.query(`delete from rows; alter table rows alter clock type ${type}`);
      onTestFinished(() => sql.query("alter table rows alter clock type time"));
      await fill(field, quoted(...values));
      await expect(consume(prisma, { [field]: way })).rejects.toMatchObject({
        code: "unsupported_type",
      });
    },
  );

  it("refuses a client that caps take, which would pass for the end", async () => {
    await fill("rank", Array(30).fill(1));
    const findMany = ({ args, query }) => query({ ...args, take: Math.min(args.take, 20) });
    const source = prismaKeyset(prisma.$extends({ query: { row: { findMany } } }).row);
    await expect(source.read({ limit: 25 })).rejects.toThrow(/short at 20 rows/);
    await expect(source.readAll({ limit: 99, withItems: false })).rejects.toThrow(
      /short at 20 rows/,
    );
    expect((await drain(source, 15)).flat()).toHaveLength(30);
  });

  it("refuses a value that does not read as it is stored, or that the client hides", async () => {
    await fill("rank", [1, 2, 3]);
    const compute = ({ rank }) => rank * 10;
    const scaled = prisma.$extends({
      result: { row: { rank: { needs: { rank: true }, compute } } },
    });
    const orderBy = { rank: "asc" };
    await expect(drain(prismaKeyset(scaled.row, { orderBy }), 1)).rejects.toThrow(
      /"rank".*compared differently/,
    );
    const hiding = connect({ omit: { row: { rank: true } } });
    await expect(drain(prismaKeyset(hiding.row, { orderBy }), 1)).rejects.toThrow(
      /leaves "rank" out/,
    );
    await hiding.$disconnect();
  });

  it.each([
    [{ orderby: { rank: "asc" } }, "invalid_options", /"orderby".*"orderBy"/],
    [{ take: 5 }, "invalid_options", /no option "take"/],
    [{ orderBy: { owner: { name: "asc" } } }, "invalid_options", /page a SQL query/],
    [{ orderBy: { rnak: "asc" } }, "missing_column", /no scalar field "rnak"/],
    [{ orderBy: { level: "asc" } }, "unsupported_type", /"level".*Order by a number/],
    [{ orderBy: { json: "asc" } }, "unsupported_type", /"json"/],
    [{ orderBy: { tags: "asc" } }, "unsupported_type", /"tags"/],
    [{ key: "at" }, "unsupported_type", /"at".*key/],
    [{ key: "rank" }, "duplicate_key", /"rank" is not unique/],
    [{ key: "text" }, "duplicate_key", /"text" is not unique/],
    [{ key: "ownerId" }, "null_key", /"ownerId" is NULL/],
  ])("refuses %j", async (options, code, message) => {
    await fill('rank, text, "ownerId"', ["1, 'a', 1", "2, 'b', 2", "2, 'B', 3", "3, 'c', null"]);
    const walk = async () => drain(prismaKeyset(prisma.row, options), 1);
    await expect(walk()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });
});
