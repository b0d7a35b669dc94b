import { Client as ClientV2 } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";

export const clients = { v1: ClientV1, v2: ClientV2 };

export async function connect(transport, generation = "v1", options?) {
  const client = new clients[generation]({ name: "test", version: "1" }, options);
  await client.connect(transport);
  return client;
}
