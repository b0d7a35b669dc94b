import type { AuthInfo } from "@modelcontextprotocol/sdk/server/auth/types.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";

/** Connects a client in the same process. `claims` stand for what an HTTP layer verified. */
export async function connect(server: McpServer, claims?: AuthInfo["extra"]): Promise<Client> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  if (claims) {
    const send = near.send.bind(near);
    const authInfo = { token: "example", clientId: "example", scopes: [], extra: claims };
    near.send = (message) => send(message, { authInfo });
  }
  const client = new Client({ name: "example", version: "1.0.0" });
  await Promise.all([server.connect(far), client.connect(near)]);
  return client;
}
