import fc from "fast-check";
import { expect } from "vitest";
import { keyset } from "../../src/index.js";
import { drain, idsOf, suiteFailures } from "../walk.js";

export async function fill({ all, dialect }) {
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

/** Every way of reading gives what the library itself gives. */
export async function expectRows(db, options, expected) {
  const source = keyset(db, { ...options, total: true });
  expect(expected.length).toBeGreaterThan(2);
  expect((await drain(source, 1)).flat()).toStrictEqual(expected);
  expect((await source.read({ limit: 1 })).total.count).toBe(expected.length);
  expect((await source.readAll({ limit: 9, withItems: true })).items).toStrictEqual(expected);
  const { keys } = await source.readAll({ limit: 9, withItems: false });
  expect(await source.lookup({ keys })).toStrictEqual(expected);
}

/** Runs the shared suite over `tickets`, by `createdAt`. `query` makes the library's select. */
export async function expectSuite({ all, db, dialect }, query) {
  const time = (text) =>
    !text ? "null" : dialect === "sqlite" ? text.slice(20, 26) : `'${text.slice(0, 26)}'`;
  async function load(rows) {
    await all("delete from tickets");
    await all(
      `insert into tickets values ${rows.map((row) => `(${row.id}, ${time(row.time)}, true, 1)`)}`,
    );
    return {
      source: () => keyset(db, { query: query(), orderBy: ["createdAt"], key: "id" }),
      remove: ({ id }) => all(`delete from tickets where id = ${id}`),
    };
  }
  expect(await suiteFailures(load)).toBe("");
}

/** Compares the pages of seeded orders over `tickets` with the unpaged query. */
export async function expectOrders({ all, db }, query) {
  const columns = { createdAt: "created_at", isOpen: "is_open", ownerId: "owner_id" };
  const sort = fc.record({
    column: fc.constantFrom(...Object.keys(columns)),
    direction: fc.constantFrom("asc", "desc"),
  });
  const order = fc.uniqueArray(sort, { minLength: 1, selector: ({ column }) => column });
  await fc.assert(
    fc.asyncProperty(order, fc.integer({ min: 1, max: 3 }), async (orderBy, limit) => {
      const terms = orderBy.map(({ column, direction }) => `${columns[column]} ${direction}`);
      const whole = await all(
        `select id from tickets order by ${terms}, id ${orderBy.at(-1).direction}`,
      );
      const source = keyset(db, { query: query(), orderBy, key: "id" });
      expect(idsOf(await drain(source, limit))).toEqual(idsOf([whole]));
    }),
    { numRuns: 8 },
  );
}
