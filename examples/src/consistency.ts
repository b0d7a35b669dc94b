import assert from "node:assert/strict";
import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { database } from "./support/tickets.js";

const db = sqlite(database);
const pager = createPager();
const server = new McpServer({ name: "tickets", version: "1.0.0" });

// #region tool
const readable = "select * from tickets where project = 'billing'";

const tool = pager.tool(server, "open_tickets", {
  description: "Open billing tickets, oldest first.",
  input: z.object({ mode: z.enum(["live", "frozen-ids", "snapshot"]).default("live") }),
  item: z.object({ id: z.number(), status: z.string() }),
  key: "id",
  consistency: ({ args }) => args.mode,
  source: ({ cutoff }) =>
    keyset(db, {
      query: {
        sql: `${readable} and status = 'open' and created_at <= ?`,
        params: [cutoff.toISOString()],
      },
      orderBy: ["created_at"],
      key: "id",
    }),
  lookup: () => keyset(db, { query: { sql: readable }, key: "id" }),
});
// #endregion

const first = await tool.call({ arguments: { mode: "frozen-ids", pageSize: 1 } });
database.exec(
  "update tickets set status = 'closed' where id = 2; delete from tickets where id = 3",
);
const { continuation } = first.structuredContent;
const second = await tool.call({ arguments: { mode: "frozen-ids", pageSize: 2, continuation } });

assert.deepEqual(second.structuredContent.items, [{ id: 2, status: "closed" }]);
assert.deepEqual(second.structuredContent.coverage.gaps, [{ reason: "unavailable", count: 1 }]);
