import { createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { connect } from "../support/connect.js";
import { assertPasses, info, listOrders } from "./orders.js";

const server = new McpServer(info);
createPager().tool(server, "list_orders", listOrders);

const client = await connect(server);
await assertPasses(client);
await client.close();
