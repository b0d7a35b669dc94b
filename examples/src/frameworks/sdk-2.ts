// #region tool
import { arraySource, createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
// #endregion
import assert from "node:assert/strict";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { assertPasses, orders } from "./orders.js";

// #region tool
const pager = createPager(); // One for the whole process.
const server = new McpServer({ name: "shop", version: "1.0.0" });

const tool = pager.tool(server, "list_orders", {
  description: "Orders, oldest first.",
  input: z.object({ minTotal: z.number().default(0) }),
  item: z.object({ id: z.number(), total: z.number() }),
  key: "id",
  source({ args }) {
    const wanted = orders.filter(({ total }) => total >= args.minTotal);
    return arraySource(wanted, { key: "id" });
  },
});

const first = await tool.call({ arguments: { pageSize: 2 } });
// #endregion
console.log(first.structuredContent);

assert.equal(
  first.structuredContent.coverage.note,
  "Partial: 2 items on this page, 2 so far, more remain. The total is 250 items. Call list_orders again with the same arguments and this continuation.",
);

const [near, far] = InMemoryTransport.createLinkedPair();
const client = new Client({ name: "example", version: "1.0.0" });
await Promise.all([server.connect(far), client.connect(near)]);
await assertPasses(client);
await client.close();
