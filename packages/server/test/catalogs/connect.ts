import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { z } from "zod";

export const info = { name: "test", version: "1" };

/** A client in this process. `user` and `session` stand for what an HTTP layer would supply. */
export async function connect(server, { user, session, authInfo: given } = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  far.sessionId = session;
  const send = near.send.bind(near);
  const authInfo =
    given ?? (user && { token: "t", clientId: "app", scopes: [], extra: { sub: user } });
  near.send = (message) => send(message, { authInfo });
  const client = new Client(info);
  await Promise.all([server.connect(far), client.connect(near)]);
  return client;
}

export const page = (client, method, params?) => client.request({ method, params }, z.any());

export async function pagesOf(client, method, between = () => {}) {
  const pages = [await page(client, method)];
  between();
  while (pages.at(-1).nextCursor !== undefined) {
    pages.push(await page(client, method, { cursor: pages.at(-1).nextCursor }));
  }
  return pages;
}
