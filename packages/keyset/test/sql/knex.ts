import createKnex from "knex";
import { afterAll, beforeAll, expect, it } from "vitest";
import { explain, keyset } from "../../src/index.js";
import { fromKnex, knexDatabase } from "../../src/knex/index.js";
import { drain, idsOf } from "../walk.js";
import { expectOrders, expectRows, expectSuite, fill } from "./builders.js";
import { onEngines } from "./engines.js";

const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const shout = ([name, value]) => [camel(name), typeof value === "string" ? `${value}!` : value];

function knexOn({ dialect, url, schema, client }) {
  const knex = createKnex({
    ...{
      postgres: () => ({ client: "pg", connection: url, searchPath: [schema] }),
      mysql: () => ({ client: "mysql2", connection: new URL(`/${schema}`, url).href }),
      sqlite: () => ({ client: "better-sqlite3", connection: { filename: ":memory:" } }),
    }[dialect](),
    useNullAsDefault: true,
    wrapIdentifier: (name, wrap) => wrap(snake(name)),
    postProcessResponse: (rows) =>
      rows.map((row) => Object.fromEntries(Object.entries(row).map(shout))),
  });
  // The test's own database, which on libsql has better-sqlite3's interface and needs no compiler.
  if (dialect === "sqlite") {
    const prepare = (sql) => ({
      reader: /^(select|with|explain)/.test(sql),
      all: (params) => client.prepare(sql).all(params),
      run: (params) => client.prepare(sql).run(params),
    });
    knex.client.acquireRawConnection = async () => ({ prepare, close() {} });
  }
  return knex;
}

onEngines(
  (engine) => {
    let knex, db;
    beforeAll(async () => {
      await fill(engine);
      knex = knexOn(engine);
      db = knexDatabase(knex);
    });
    afterAll(() => knex.destroy());

    it("pages a Knex select through its hooks, which cannot change a position", async () => {
      const select = () =>
        knex("tickets")
          .leftJoin("people", "people.id", "tickets.ownerId")
          .select("tickets.id", "createdAt", "ownerId", "fullName")
          .where("tickets.id", ">", 1);
      const options = { query: fromKnex(select()), orderBy: ["fullName", "createdAt"], key: "id" };
      const expected = await select().orderBy(["fullName", "createdAt", "tickets.id"]);
      for (const database of [db, engine.db]) await expectRows(database, options, expected);
      const splitBy = { column: "ownerId", values: [2, null] };
      expect(idsOf(await drain(keyset(db, { ...options, splitBy }), 1)).sort()).toEqual([2, 3, 5]);
      const { index } = await explain(db, {
        query: fromKnex(knex("tickets")),
        orderBy: ["createdAt"],
        key: "id",
      });
      expect(index).toMatch(/on .tickets. \(.created_at., .id.\)/);
    });

    it("reads inside the select's transaction", async () => {
      const inside = await knex.transaction();
      await inside.client.query(
        await inside.client.acquireConnection(),
        "delete from tickets where id = 2",
      );
      const source = keyset(knexDatabase(inside), {
        query: fromKnex(inside("tickets")),
        key: "id",
      });
      expect(idsOf(await drain(source, 2).finally(() => inside.rollback()))).toEqual([1, 3, 4, 5]);
    });

    if (engine.dialect === "postgres") {
      it("keeps a question mark that is no parameter", async () => {
        const select = knex("tickets").whereRaw(`'{"a": 1}'::jsonb \\? ? and id < ?`, ["a", 4]);
        expect(idsOf(await drain(keyset(db, { query: fromKnex(select), key: "id" }), 1))).toEqual([
          1, 2, 3,
        ]);
      });
    }

    it("refuses whatever is no plain select", () => {
      for (const query of [
        knex("tickets").delete(),
        knex("tickets").first(),
        knex.raw("select 1"),
        [],
      ]) {
        expect(() => fromKnex(query)).toThrow(/one select/);
      }
    });

    it("joins its pages into the unpaged query, and passes the shared suite", async () => {
      const query = () => fromKnex(knex("tickets"));
      await expectOrders({ ...engine, db }, query);
      await expectSuite({ ...engine, db }, query);
    });
  },
  ["PostgreSQL", "mysql", "libsql", "better-sqlite3"],
);
