import assert from "node:assert/strict";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { connect } from "./support/connect.js";
import { database } from "./support/tickets.js";
// #region server
import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { createPager } from "@mcp-pagination/server";
import { z } from "zod";
// #endregion
// #region client
import { collect, toolPages } from "@mcp-pagination/collector";
// #endregion

const server = new McpServer({ name: "tickets", version: "1.0.0" });

// #region server
const db = sqlite(database);

createPager().tool(server, "search_tickets", {
  description: "Support tickets, oldest first.",
  input: z.object({ status: z.string() }),
  item: z.object({ id: z.number(), title: z.string() }),
  key: "id",
  source: ({ args }) =>
    keyset(db, {
      query: { sql: "select * from tickets where status = ?", params: [args.status] },
      orderBy: ["created_at"],
      key: "id",
    }),
});
// #endregion

const client = await connect(server);

// #region client
const { items, outcome } = await collect(toolPages(client, "search_tickets", { status: "open" }));
console.log(items.length, outcome.state); // 2500 complete
// #endregion

assert.deepEqual([items.length, outcome.state], [2500, "complete"]);
