import { eq, gt, sql } from "drizzle-orm";
import * as my from "drizzle-orm/mysql-core";
import * as post from "drizzle-orm/pg-core";
import * as lite from "drizzle-orm/sqlite-core";
import { CamelCasePlugin, Kysely, MysqlDialect, PostgresDialect, SqliteDialect } from "kysely";
import { beforeAll, expect, it } from "vitest";
import { fromDrizzle } from "../src/drizzle/index.js";
import { explain, keyset } from "../src/index.js";
import { fromKysely } from "../src/kysely/index.js";
import { drain, onEngines } from "./engines.js";

async function fill({ all, dialect }) {
  const time = { postgres: "timestamptz", mysql: "datetime(6)", sqlite: "integer" }[dialect];
  const at = (n) => (dialect === "sqlite" ? n : `'2026-01-01 10:00:00.00010${n}'`);
  await all("create table people (id integer primary key, full_name varchar(9))");
  await all("insert into people values (1, 'Ann'), (2, 'Bo')");
  await all(
    `create table tickets (id integer primary key, created_at ${time}, is_open boolean, owner_id int)`,
  );
  await all(`insert into tickets values (1, ${at(3)}, true, 1), (2, ${at(2)}, false, null),
    (3, ${at(2)}, true, 2), (4, ${at(1)}, true, 1), (5, ${at(0)}, false, null)`);
}

function kyselyOn({ dialect, client }, plugins) {
  const dialects = {
    postgres: () =>
      new PostgresDialect({
        pool: {
          connect: async () => ({ query: (...args) => client.query(...args), release() {} }),
        },
      }),
    mysql: () =>
      new MysqlDialect({
        pool: {
          getConnection: (done) =>
            done(null, { query: (...args) => client.connection.query(...args), release() {} }),
        },
      }),
    sqlite: () => new SqliteDialect({ database: client }),
  };
  return new Kysely({ dialect: dialects[dialect](), plugins });
}

async function drizzleOn({ name, dialect, client }) {
  const driver = {
    PostgreSQL: "node-postgres",
    PGlite: "pglite",
    "better-sqlite3": "better-sqlite3",
  }[name];
  const { drizzle } = await import(`drizzle-orm/${driver ?? "mysql2"}`);
  const [table, int, text, time, flag] = {
    postgres: [
      post.pgTable,
      post.integer,
      post.text,
      post.timestamp({ withTimezone: true }),
      post.boolean(),
    ],
    mysql: [my.mysqlTable, my.int, my.text, my.datetime({ fsp: 6 }), my.boolean()],
    sqlite: [
      lite.sqliteTable,
      lite.integer,
      lite.text,
      lite.integer({ mode: "timestamp" }),
      lite.integer({ mode: "boolean" }),
    ],
  }[dialect];
  return {
    orm: drizzle({ client, casing: "snake_case" }),
    people: table("people", { id: int(), fullName: text() }),
    tickets: table("tickets", { id: int(), createdAt: time, isOpen: flag, ownerId: int() }),
  };
}

/** Every way of reading gives what the library itself gives. */
async function expectRows(db, options, expected) {
  const source = keyset(db, { ...options, total: true });
  expect(expected.length).toBeGreaterThan(2);
  expect((await drain(source, 1)).flat()).toStrictEqual(expected);
  expect((await source.read({ limit: 1 })).total.count).toBe(expected.length);
  expect((await source.readAll({ limit: 9, withItems: true })).items).toStrictEqual(expected);
  const { keys } = await source.readAll({ limit: 9, withItems: false });
  expect(await source.lookup({ keys })).toStrictEqual(expected);
}

onEngines(
  (engine) => {
    beforeAll(() => fill(engine));

    it("pages a Kysely select through its plugins, which cannot change a position", async () => {
      const shouting = {
        transformQuery: ({ node }) => node,
        transformResult: async ({ result }) => ({
          ...result,
          rows: result.rows.map((row) =>
            Object.fromEntries(
              Object.entries(row).map(([name, it]) => [
                name,
                typeof it === "string" ? `${it}!` : it,
              ]),
            ),
          ),
        }),
      };
      const kysely = kyselyOn(engine, [new CamelCasePlugin(), shouting]);
      const select = kysely
        .selectFrom("tickets")
        .leftJoin("people", "people.id", "tickets.ownerId")
        .select(["tickets.id", "createdAt", "ownerId", "fullName"])
        .where("tickets.id", ">", 1);
      const options = { query: fromKysely(kysely, select), orderBy: ["createdAt"], key: "id" };
      const ordered = select.orderBy("createdAt").orderBy("tickets.id");
      await expectRows(engine.db, options, await ordered.execute());
      const splitBy = { column: "ownerId", values: [2, null] };
      const split = await drain(keyset(engine.db, { ...options, splitBy }), 1);
      expect(split.flat().map(({ id }) => id)).toEqual([5, 2, 3]);
    });

    it("pages a Drizzle table, and explains it by its real columns", async () => {
      const { orm, tickets } = await drizzleOn(engine);
      const select = () => orm.select().from(tickets).where(gt(tickets.id, 1));
      const options = { query: fromDrizzle(select()), orderBy: ["createdAt"], key: "id" };
      await expectRows(engine.db, options, await select().orderBy(tickets.createdAt, tickets.id));
      const { index } = await explain(engine.db, options);
      expect(index).toMatch(/on .tickets. \(.created_at., .id.\)/);
    });

    it("pages a Drizzle join, with its nested and missing rows", async () => {
      const { orm, tickets, people } = await drizzleOn(engine);
      const select = () =>
        orm.select().from(tickets).leftJoin(people, eq(people.id, tickets.ownerId));
      const options = {
        query: fromDrizzle(select()),
        orderBy: ["people.fullName"],
        key: "tickets.id",
      };
      await expectRows(engine.db, options, await select().orderBy(people.fullName, tickets.id));
    });

    it("pages by Drizzle's computed fields, named or not", async () => {
      const { orm, tickets } = await drizzleOn(engine);
      const [rest, twice] = [sql`${tickets.id} % 2`.mapWith(Boolean), sql`${tickets.id} * 2`];
      const select = () =>
        orm.select({ id: tickets.id, odd: rest, double: twice.as("twice") }).from(tickets);
      const options = { query: fromDrizzle(select()), orderBy: ["odd", "double"], key: "id" };
      await expectRows(engine.db, options, await select().orderBy(rest, twice));
      const missing = keyset(engine.db, { ...options, orderBy: ["createdAt"] });
      await expect(missing.read({ limit: 1 })).rejects.toThrow(/not select "createdAt"/);
    });
  },
  ["postgres", "mysql", "better-sqlite3"],
);
