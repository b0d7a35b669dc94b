import assert from "node:assert/strict";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { connect } from "./support/connect.js";
// #region range
import { collectRange, toolPages } from "@mcp-pagination/collector";
// #endregion

// Two issues a day, behind a search that gives only its first 1,000 results.
const issues = Array.from({ length: 2500 }, (_, id) => ({
  id,
  created: new Date(Date.UTC(2021, 0, 1, id * 12)).toISOString().slice(0, 10),
}));
const server = new McpServer({ name: "issues", version: "1.0.0" });
const inputSchema = {
  q: z.string(),
  page: z.number().min(1).default(1),
  per_page: z.number().max(100).default(30),
};
server.registerTool("search_issues", { inputSchema }, ({ q, page, per_page }) => {
  const [from = "", to = ""] = q.replace("created:", "").split("..");
  const found = issues.filter(({ created }) => created >= from && created <= to);
  const items = found.slice(0, 1000).slice((page - 1) * per_page, page * per_page);
  return {
    content: [{ type: "text", text: JSON.stringify({ total_count: found.length, items }) }],
  };
});
const client = await connect(server);

// #region range
const { items, outcome } = await collectRange({
  args: { q: "created:{{from}}..{{to}}" },
  from: "2020-01-01",
  to: "2026-12-31",
  pages: (args) => toolPages(client, "search_issues", args),
});
console.log(items.length, outcome.state); // 2500 complete
// #endregion

assert.deepEqual([items.length, outcome.state], [2500, "complete"]);
