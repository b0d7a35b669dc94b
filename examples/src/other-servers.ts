import assert from "node:assert/strict";
// #region detect
import { collect, toolPages } from "@mcp-pagination/collector";
// #endregion
// #region formats
import { textFormats } from "@mcp-pagination/collector/formats";
// #endregion
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { connect } from "./support/connect.js";

const server = new McpServer({ name: "shop", version: "1.0.0" });
const all = Array.from({ length: 450 }, (_, n) => ({ id: `order-${n}` }));
const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

const inputSchema = { starting_after: z.string().optional(), limit: z.number().default(10) };
server.registerTool("list_orders", { inputSchema }, ({ starting_after, limit }) => {
  const start = all.findIndex(({ id }) => id === starting_after) + 1;
  const data = all.slice(start, start + limit);
  return say(JSON.stringify({ data, has_more: start + limit < all.length }));
});
server.registerTool("list_shops", { inputSchema: { cursor: z.string().optional() } }, (args) =>
  say(args.cursor ? "id,name,cursor\n2,Oslo," : "id,name,cursor\n1,Lima,bmV4dA"),
);
server.registerTool("execute_sql", { inputSchema: { sql: z.string() } }, ({ sql }) => {
  const [limit = 0, offset = 0] = (sql.match(/\d+/g) ?? []).map(Number);
  return say(JSON.stringify({ rows: all.slice(offset, offset + Math.min(limit, 200)) }));
});
const client = await connect(server);

// #region detect
const { items, outcome } = await collect(toolPages(client, "list_orders"));
console.log(outcome.summary); // Complete: 450 items in 5 pages.
console.log(outcome.profile);
// #endregion
assert.deepEqual([items, outcome.summary], [all, "Complete: 450 items in 5 pages."]);

// #region formats
const shops = await collect(toolPages(client, "list_shops", {}, { formats: textFormats }));
// #endregion
assert.deepEqual([shops.items.length, shops.outcome.state], [2, "complete"]);

// #region query
// It runs once for each page, so it must only read.
// Order by a unique column: rows that tie can change places between pages.
const sql = "select * from orders order by id limit {{limit}} offset {{offset}}";
const rows = await collect(toolPages(client, "execute_sql", { sql }));
// #endregion
assert.deepEqual([rows.items, rows.outcome.state], [all, "complete"]);
await client.close();
