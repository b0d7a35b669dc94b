import { CamelCasePlugin, Kysely, MysqlDialect, PostgresDialect, SqliteDialect } from "kysely";
import { beforeAll, expect, it } from "vitest";
import { keyset } from "../../src/index.js";
import { fromKysely } from "../../src/kysely/index.js";
import { drain } from "../walk.js";
import { expectRows, fill } from "./builders.js";
import { onEngines } from "./engines.js";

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
  },
  ["PostgreSQL", "PGlite", "mysql", "better-sqlite3"],
);
