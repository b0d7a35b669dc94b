import { createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { type } from "arktype";
import { connect } from "../support/connect.js";
import { assertPasses, info, listOrders } from "./orders.js";

const server = new McpServer(info);
createPager().tool(server, "list_orders", {
  ...listOrders,
  input: type({ minTotal: "number = 0" }),
  item: type({ id: "number", total: "number" }),
});

const client = await connect(server);
await assertPasses(client);
await client.close();
