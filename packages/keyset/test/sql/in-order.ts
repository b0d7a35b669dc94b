import { expect } from "vitest";
import { keyset } from "../../src/index.js";
import { drain, idsOf } from "../walk.js";

export const quoted = (...values) => values.map((value) => `'${value}'`);

/** Walks rows that were inserted in order, both ways, with other settings for each page. */
export async function expectOrder(engine, table, settings, { db = engine.db, list = "*" } = {}) {
  const ids = idsOf([await engine.all(`select id from ${table} order by id`)]);
  for (const [direction, shift] of [
    ["asc", 0],
    ["asc", 1],
    ["desc", 0],
    ["desc", 1],
  ]) {
    const between = (page) => engine.all(settings[(page + shift) % settings.length]);
    const query = { sql: `select ${list} from ${table}` };
    const source = keyset(db, { query, orderBy: [{ column: "k", direction }], key: "id" });
    await between(0);
    expect(idsOf(await drain(source, 1, { between }))).toEqual(
      direction === "asc" ? ids : ids.toReversed(),
    );
  }
}
