import assert from "node:assert/strict";
import { collect, toolPages } from "@mcp-pagination/collector";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
// #region tool
import { arraySource, createPager } from "@mcp-pagination/server";
import { z } from "zod";
// #endregion

const server = new McpServer({ name: "shop", version: "1.0.0" });
const exported = Array.from({ length: 2300 }, (_, id) => ({ id, total: id % 90 }));
const loadOrders = (): Promise<typeof exported> => Promise.resolve(exported);

// #region tool
// One for the whole process, not one for each request.
const pager = createPager({ identify: ({ authInfo }) => ({ subject: authInfo.extra.sub }) });

const orders = pager.tool(server, "list_orders", {
  description: "All orders.",
  item: z.object({ id: z.number(), total: z.number() }),
  key: "id",
  source: async () => arraySource(await loadOrders(), { key: "id" }),
});
// #endregion

// #region export
const as = (sub: string) => ({
  authInfo: { token: "", clientId: "app", scopes: [], extra: { sub } },
});
const call: typeof orders.call = (params) => orders.call(params, as("user-1"));
const all = await collect(toolPages(call, "list_orders"));

assert.equal(all.outcome.state, "complete");
assert.deepEqual(all.items, exported);
// #endregion

// #region token
const { continuation } = (await call()).structuredContent;
const borrowed = await orders.call({ arguments: { continuation } }, as("user-2"));

assert.equal(borrowed.structuredContent.coverage.error?.code, "invalid_continuation");
// #endregion

// #region cut
const cutAtTheEnd: typeof orders.call = async (params) => {
  const result = await call(params);
  if (!result.structuredContent.continuation) throw new Error("Connection closed");
  return result;
};
const cut = await collect(toolPages(cutAtTheEnd, "list_orders"));

assert.deepEqual([cut.items.length, cut.outcome.state], [2000, "failed"]);
// #endregion
