import assert from "node:assert/strict";
import { createPager, type PageResult } from "@mcp-pagination/server";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { FastMCP } from "fastmcp";
import { assertPasses, info, listOrders } from "./orders.js";

const server = new FastMCP<{ userId: string }>(info);

// #region fastmcp
const pager = createPager({ identify: ({ authInfo }) => ({ subject: authInfo.extra.userId }) });
pager.tool(server, "list_orders", listOrders);
// #endregion

/** Over HTTP, the session is what the server's `authenticate` returns. */
async function connectAs(userId: string): Promise<Client> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(info);
  await Promise.all([server.connect(far, { userId }), client.connect(near)]);
  return client;
}

const [owner, other] = await Promise.all([connectAs("user-1"), connectAs("user-2")]);
await assertPasses(owner, other);

const first = (await owner.callTool({ name: "list_orders" })) as PageResult;
const { continuation } = first.structuredContent;
const borrowed = await other.callTool({ name: "list_orders", arguments: { continuation } });
const { coverage } = (borrowed as PageResult).structuredContent;
assert.equal(coverage.error?.code, "invalid_continuation");
await Promise.all(server.sessions.map((session) => session.close()));
