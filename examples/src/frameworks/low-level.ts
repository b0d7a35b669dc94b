/* eslint-disable @typescript-eslint/no-deprecated -- the low-level Server is the point here */
import { createPager } from "@mcp-pagination/server";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { Server as Server2 } from "@modelcontextprotocol/server";
import { assertPasses, info, listOrders } from "./orders.js";

const pager = createPager();
const server = new Server(info, { capabilities: { tools: {} } });

// #region define
const { tool, call } = pager.define("list_orders", listOrders);

server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [tool] }));
server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => call(params, extra));
// #endregion

const second = new Server2(info, { capabilities: { tools: {} } });
second.setRequestHandler("tools/list", () => ({ tools: [tool] }));
second.setRequestHandler("tools/call", ({ params }, context) => call(params, context));

for (const each of [server, second]) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(info);
  await Promise.all([each.connect(far), client.connect(near)]);
  await assertPasses(client);
  await client.close();
}
