import { createRequire } from "node:module";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { explain, keyset } from "../../src/index.js";
import { expectOrders, expectRows, expectSuite, fill } from "./builders.js";
import { onEngines } from "./engines.js";

const require = createRequire(import.meta.url);

const DRIVERS = {
  PostgreSQL: "node-postgres",
  "postgres.js": "postgres-js",
  PGlite: "pglite",
  MariaDB: "mysql2",
  MySQL: "mysql2",
  "@libsql/client": "libsql",
  "better-sqlite3": "better-sqlite3",
};

// A query string makes a module of its own, which imports whichever Drizzle is mocked at the time.
const ADAPTERS = {
  "drizzle-orm": () => import("../../src/drizzle/from-drizzle.ts?0"),
  "drizzle-orm-1": () => import("../../src/drizzle/from-drizzle.ts?1"),
};

/** Drizzle under one of its installed names, and the adapter as it is with that one installed. */
async function drizzleOn({ name, dialect, client }, installed) {
  vi.doMock("drizzle-orm", () => require(installed));
  const { fromDrizzle } = await ADAPTERS[installed]();
  const core = require(`${installed}/${dialect === "postgres" ? "pg" : dialect}-core`);
  // Since 1.0, casing belongs to a table.
  const table = core.snakeCase?.table ?? core.pgTable ?? core.mysqlTable ?? core.sqliteTable;
  const int = core.integer ?? core.int;
  const [time, flag] = {
    postgres: () => [core.timestamp({ withTimezone: true }), core.boolean()],
    mysql: () => [core.datetime({ fsp: 6 }), core.boolean()],
    sqlite: () => [int({ mode: "timestamp" }), int({ mode: "boolean" })],
  }[dialect]();
  return {
    fromDrizzle,
    orm: require(`${installed}/${DRIVERS[name]}`).drizzle({ client, casing: "snake_case" }),
    people: table("people", { id: int(), fullName: core.text() }),
    tickets: table("tickets", { id: int(), createdAt: time, isOpen: flag, ownerId: int() }),
  };
}

describe.each([
  ["0.45", "drizzle-orm"],
  ["1.0", "drizzle-orm-1"],
])("Drizzle %s", (_, installed) => {
  const { eq, gt, lt, sql } = require(installed);
  onEngines((engine) => {
    let fromDrizzle, orm, tickets, people;
    beforeAll(async () => {
      await fill(engine);
      ({ fromDrizzle, orm, tickets, people } = await drizzleOn(engine, installed));
    });

    it("pages a Drizzle table, and explains it by its real columns", async () => {
      const select = () => orm.select().from(tickets).where(gt(tickets.id, 1));
      const options = { query: fromDrizzle(select()), orderBy: ["createdAt"], key: "id" };
      await expectRows(engine.db, options, await select().orderBy(tickets.createdAt, tickets.id));
      const { index } = await explain(engine.db, options);
      expect(index).toMatch(/on .tickets. \(.created_at., .id.\)/);
    });

    it("pages a Drizzle join, with its nested and missing rows", async () => {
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
      const [rest, twice] = [sql`${tickets.id} % 2`.mapWith(Boolean), sql`${tickets.id} * 2`];
      const select = () =>
        orm.select({ id: tickets.id, odd: rest, double: twice.as("twice") }).from(tickets);
      const options = { query: fromDrizzle(select()), orderBy: ["odd", "double"], key: "id" };
      await expectRows(engine.db, options, await select().orderBy(rest, twice));
      const missing = keyset(engine.db, { ...options, orderBy: ["createdAt"] });
      await expect(missing.read({ limit: 1 })).rejects.toThrow(/not select "createdAt"/);
    });

    it("pages a union, and a select that has already run", async () => {
      const arm = (where) => orm.select().from(tickets).where(where);
      const select = arm(gt(tickets.id, 3)).unionAll(arm(lt(tickets.id, 3)));
      const rows = (await select).sort((a, b) => a.id - b.id);
      await expectRows(engine.db, { query: fromDrizzle(select), key: "id" }, rows);
    });

    it("joins its pages into the unpaged query, and passes the shared suite", async () => {
      const query = () => fromDrizzle(orm.select().from(tickets));
      await expectOrders(engine, query);
      if (engine.name !== "PGlite") await expectSuite(engine, query);
    });
  }, Object.keys(DRIVERS));
});
