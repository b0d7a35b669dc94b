import assert from "node:assert/strict";
// #region overlap
import { collect, toolPages } from "@mcp-pagination/collector";
// #endregion
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { connect } from "./support/connect.js";

// Someone else's tool. Its first issue is deleted as soon as page 1 has been served.
const issues = Array.from({ length: 500 }, (_, id) => ({ id }));
const server = new McpServer({ name: "tracker", version: "1.0.0" });
const inputSchema = { offset: z.number().optional(), limit: z.number().max(100).optional() };
server.registerTool("list_issues", { inputSchema }, ({ offset = 0, limit = 100 }) => {
  if (offset > 0 && issues.length === 500) issues.shift();
  const text = JSON.stringify(issues.slice(offset, offset + limit));
  return { content: [{ type: "text", text }] };
});
const client = await connect(server);

// #region overlap
const { items, outcome } = await collect(toolPages(client, "list_issues"), { concurrency: 4 });
console.log(outcome.state, items.length); // complete 500
// #endregion
assert.deepEqual([outcome.state, items.length], ["complete", 500]);
assert.deepEqual(outcome.profile?.step?.by, "offset");
await client.close();
