import { afterAll } from "vitest";
import { Memory, Tables } from "../../src/tables/index.js";

export const COMPLETE = { state: "complete", reason: "end", summary: "Complete." } as const;
export const PARTIAL = { state: "partial", reason: "budget", summary: "Partial." } as const;

/** Tables, and one engine, for a whole file of tests. */
export function sharedTables({ mb = 16, ...options } = {}) {
  const tables = new Tables({ memory: new Memory(mb * 2 ** 20), ...options });
  afterAll(() => tables.close());
  function fill(items, outcome = COMPLETE, into = tables) {
    const table = into.create("list");
    for (const item of items) table.add(item);
    table.finish(outcome);
    return table;
  }
  const rowsOf = async (items, sql) => (await tables.query(sql, { items: fill(items).name })).rows;
  return { tables, fill, rowsOf };
}
