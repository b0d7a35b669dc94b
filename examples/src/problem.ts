import assert from "node:assert/strict";
import { collect, toolPages } from "@mcp-pagination/collector";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { connect } from "./support/connect.js";

// An ordinary tool that pages in its own way, and may stop early without saying so.
const bugs = Array.from({ length: 429 }, (_, at) => ({ id: `BUG-${at + 1}` }));
let cap = Infinity;
const server = new McpServer({ name: "bugs", version: "1.0.0" });
server.registerTool(
  "list_bugs",
  { inputSchema: { cursor: z.string().optional() } },
  ({ cursor }) => {
    const served = bugs.slice(0, cap);
    const start = served.findIndex(({ id }) => id === cursor) + 1;
    const items = served.slice(start, start + 100);
    const nextCursor = start + 100 < served.length ? items.at(-1)?.id : null;
    return { content: [], structuredContent: { items, nextCursor, total: bugs.length } };
  },
);
const client = await connect(server);

const { structuredContent } = await client.callTool({ name: "list_bugs", arguments: {} });
const whole = await collect(toolPages(client, "list_bugs"));
cap = 300;
const cut = await collect(toolPages(client, "list_bugs"));

console.log(`How many bugs do we have?

From one page, as a model reads it
  ${(structuredContent as { items: unknown[] }).items.length} bugs. That is wrong, and nothing failed.
From the same tool, through mcp-pagination
  ${whole.outcome.summary}
And when the server stops early without saying so
  ${cut.outcome.summary}`);

assert.deepEqual([whole.outcome.state, cut.outcome.state], ["complete", "partial"]);
