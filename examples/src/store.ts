import assert from "node:assert/strict";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { arraySource } from "@mcp-pagination/server";
// #region store
import { createPager } from "@mcp-pagination/server";
import { memoryStore } from "@mcp-pagination/store";
import { redisStore } from "@mcp-pagination/store/redis";
import { Redis } from "ioredis";

const redis = process.env.REDIS_URL ? new Redis(process.env.REDIS_URL) : undefined;

const pager = createPager({
  store: redis ? redisStore(redis) : memoryStore(),
  quotas: { walksPerSubject: 20, frozenBytesPerTenant: 500_000_000 },
});
// #endregion

const { call } = pager.tool(new McpServer({ name: "numbers", version: "1.0.0" }), "numbers", {
  description: "Two numbers.",
  item: z.object({ id: z.number() }),
  key: "id",
  source: () => arraySource([{ id: 1 }, { id: 2 }], { key: "id" }),
});
const { continuation } = (await call({ arguments: { pageSize: 1 } })).structuredContent;
assert.deepEqual((await call({ arguments: { continuation } })).structuredContent.items, [
  { id: 2 },
]);
await redis?.quit();
