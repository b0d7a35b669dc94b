import { createPager } from "@mcp-pagination/server";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpHandler, withMcpAuth } from "mcp-handler";
import { assertPasses, info, listOrders } from "./orders.js";

// The callback runs for each request, so the pager is made outside it.
const pager = createPager({ identify: ({ authInfo }) => ({ subject: authInfo.extra.sub }) });
const handler = createMcpHandler((server) => {
  pager.tool(server, "list_orders", listOrders);
  pager.catalogs(server, { tools: { pageSize: 500 } });
});

// A real route verifies the token. Here it is the user's name.
const route = withMcpAuth(
  handler,
  (_, token = "") => ({ token, clientId: "app", scopes: [], extra: { sub: token } }),
  { required: true },
);

async function connectAs(user: string): Promise<Client> {
  const client = new Client(info);
  const transport = new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), {
    requestInit: { headers: { authorization: `Bearer ${user}` } },
    fetch: (url, init) => route(new Request(url, init)),
  });
  await client.connect(transport);
  return client;
}

const [owner, other] = await Promise.all([connectAs("user-1"), connectAs("user-2")]);
await assertPasses(owner, other);
await Promise.all([owner.close(), other.close()]);
