import assert from "node:assert/strict";
import { arraySource, createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";

const pager = createPager();
const server = new McpServer({ name: "shop", version: "1.0.0" });
const rows = Array.from({ length: 2500 }, (_, id) => ({
  id,
  status: id % 5 ? "paid" : "open",
  total: "9.80",
}));

// #region summary
const orders = pager.tool(server, "list_orders", {
  description: "Orders, oldest first.",
  item: z.object({ id: z.number(), status: z.string(), total: z.string() }),
  key: "id",
  source: () => arraySource(rows, { key: "id" }),
});

const summary = pager.summary(server, "order_summary", orders, {
  groupBy: ["status"],
  sum: ["total"],
});

const result = await summary.call({ arguments: { groupBy: "status", sum: "total" } });
// #endregion
console.log(result.structuredContent);

assert.deepEqual(result.structuredContent, {
  summary: "Exactly 2500. Live: items added or changed during the walk may or may not be included.",
  state: "complete",
  exact: true,
  count: 2500,
  sum: 24500,
  consistency: "live",
  groups: [
    { key: "paid", count: 2000, sum: 19600 },
    { key: "open", count: 500, sum: 4900 },
  ],
});
