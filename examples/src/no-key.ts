import assert from "node:assert/strict";
import { collect, toolPages } from "@mcp-pagination/collector";
import { arraySource, createPager, PaginationError, textSource } from "@mcp-pagination/server";
import { z } from "zod";
import { database } from "./support/tickets.js";

const pager = createPager();
database.exec("pragma query_only = on");

// #region sql
const Row = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));

const runSql = pager.define("run_sql", {
  description: "Runs one SQLite SELECT on tickets(id, project, title, status, created_at).",
  input: z.object({ sql: z.string() }),
  item: Row,
  consistency: "snapshot",
  limits: { frozen: { items: 10_000 } },
  source({ args }) {
    try {
      // Only a SELECT can be a subquery. The row past the cap shows that there were more.
      const select = `select * from (${args.sql.trim().replace(/;$/, "")}\n) limit 10001`;
      return arraySource(database.all(select).map((row) => Row.parse(row)));
    } catch (error) {
      throw new PaginationError("invalid_arguments", String(error));
    }
  },
});
// #endregion

const query = (sql: string): ReturnType<typeof collect> =>
  collect(toolPages(runSql.call, "run_sql", { sql }, { pageSize: 500 }));

const same = await query("select status from tickets;");
assert.deepEqual([same.items.length, same.outcome.state], [2500, "complete"]);
const newest = await query("select id from tickets order by id desc");
assert.deepEqual([newest.items[0], newest.items.at(-1)], [{ id: 2500 }, { id: 1 }]);
const tooMany = await query("select a.id from tickets a, tickets b");
assert.deepEqual([tooMany.items.length, tooMany.outcome.state], [10_000, "partial"]);

const misspelt = await runSql.call({ arguments: { sql: "select titel from tickets" } });
assert.match(misspelt.structuredContent.coverage.note ?? "", /no such column: titel/);
assert.equal((await query("delete from tickets")).outcome.state, "failed");

const log = "started\r\n" + "retrying\n".repeat(3000);
const readLog = (): Promise<string> => Promise.resolve(log);

// #region text
const logTool = pager.define("read_log", {
  description: "The server's log.",
  item: z.object({ line: z.number(), text: z.string() }),
  source: async () => textSource(await readLog()),
});
// #endregion

const { items, outcome } = await collect(toolPages(logTool.call, "read_log"));
assert.equal(items.map((item) => (item as { text: string }).text).join(""), log);
assert.equal(outcome.state, "complete");
