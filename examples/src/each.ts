import assert from "node:assert/strict";
import { collect, toolPages, walkEach } from "@mcp-pagination/collector";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { connect } from "./support/connect.js";

const say = (value: object) => ({
  content: [{ type: "text" as const, text: JSON.stringify(value) }],
});
const server = new McpServer({ name: "tracker", version: "1.0.0" });
server.registerTool("list_issues", {}, () =>
  say({ issues: [{ key: "A-1" }, { key: "A-2" }], has_more: false }),
);
server.registerTool("get_worklog", { inputSchema: { issue: z.string() } }, () => say({ hours: 3 }));
const client = await connect(server);

// #region each
const item = z.object({ key: z.string() });
const issues = await collect(toolPages(client, "list_issues", {}, { item }));
const worklogs = walkEach({
  args: { issue: "{{key}}" },
  rows: issues.items,
  input: issues.outcome, // If the list is not whole, neither is the sum.
  pages: (args) => toolPages(client, "get_worklog", args),
});

let hours = 0;
for await (const worklog of worklogs) hours += Number(worklog.hours);
const { state, summary } = await worklogs.outcome;
console.log(state === "complete" ? `${hours} hours` : summary);
// #endregion

assert.deepEqual([state, hours], ["complete", 6]);
await client.close();
