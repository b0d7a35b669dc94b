import assert from "node:assert/strict";
import { collect, toolPages } from "@mcp-pagination/collector";
import { arraySource, createPager, textSource } from "@mcp-pagination/server";
import { z } from "zod";
import { database } from "./support/tickets.js";

const pager = createPager();

// #region rows
const statuses = pager.define("ticket_statuses", {
  description: "Each ticket's project and status, newest first.",
  item: z.object({ project: z.string(), status: z.string() }),
  consistency: "snapshot",
  source: () => arraySource(runReport()),
});
// #endregion

function runReport(): { project: string; status: string }[] {
  const rows = database.all("select project, status from tickets order by id desc");
  return rows as ReturnType<typeof runReport>;
}

// Rows that are equal all arrive, in the query's order.
const report = await collect(toolPages(statuses.call, "ticket_statuses"));
assert.deepEqual(report.items, runReport());
assert.deepEqual([report.items.length, report.outcome.state], [2500, "complete"]);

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
