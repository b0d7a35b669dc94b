import assert from "node:assert/strict";
import { collect, toolPages, type Profile, type ProfileFunction } from "@mcp-pagination/collector";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { connect } from "./support/connect.js";

const server = new McpServer({ name: "shop", version: "1.0.0" });
const all = Array.from({ length: 450 }, (_, id) => ({ id }));
const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

const paging = z.object({ offset: z.number(), limit: z.number() });
server.registerTool("list_orders", { inputSchema: { paging } }, ({ paging: { offset, limit } }) =>
  say(JSON.stringify({ orders: all.slice(offset, offset + limit), meta: { total: all.length } })),
);
server.registerTool("list_names", { inputSchema: { after: z.string().optional() } }, ({ after }) =>
  say(after ? "cy\nnext: " : "ada\nbo\nnext: bo"),
);
const client = await connect(server);

// #region json
const profile: Profile = {
  items: "orders",
  key: "id",
  step: { by: "offset", argument: "paging.offset" },
  size: { argument: "paging.limit", default: 200 },
  total: "meta.total",
};
const orders = await collect(toolPages(client, "list_orders", {}, { profile }));
// #endregion
assert.deepEqual([orders.items, orders.outcome.state], [all, "complete"]);

const detected = await collect(
  toolPages(client, "list_orders", { paging: {} }, { profile: { items: "orders" } }),
);
assert.deepEqual([detected.items, detected.outcome.state], [all, "complete"]);

// #region function
// One name a line, then "next: TOKEN", which is blank on the last page.
const lines: ProfileFunction = async ({ call, args, token }) => {
  const { text } = await call({ ...args, after: token });
  const [names = "", next] = text.split("\nnext: ");
  if (next === undefined) throw new Error("The last line is missing.");
  return { items: names.split("\n").filter(Boolean), next: next || null };
};
const names = await collect(toolPages(client, "list_names", {}, { profile: lines }));
// #endregion
assert.deepEqual([names.items, names.outcome.state], [["ada", "bo", "cy"], "complete"]);
await client.close();
