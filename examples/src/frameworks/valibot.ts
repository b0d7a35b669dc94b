import { createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { connect } from "../support/connect.js";
import { assertPasses, info, listOrders } from "./orders.js";

const server = new McpServer(info);
createPager().tool(server, "list_orders", {
  ...listOrders,
  input: toStandardJsonSchema(v.object({ minTotal: v.optional(v.number(), 0) })),
  item: toStandardJsonSchema(v.object({ id: v.number(), total: v.number() })),
});

const client = await connect(server);
await assertPasses(client);
await client.close();
