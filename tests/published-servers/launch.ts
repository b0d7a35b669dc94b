import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { root } from "../support/programs.js";

/** Starts a published server over stdio. It gets no variable of ours but those given. */
export async function launch(file: string, args: string[], env: Record<string, string> = {}) {
  const client = new Client({ name: "test", version: "1" });
  const command = process.execPath;
  const program = `${root}tests/node_modules/${file}`;
  await client.connect(
    new StdioClientTransport({ command, args: [program, ...args], env, stderr: "ignore" }),
  );
  return client;
}

type Answer = (url: URL, body: Record<string, unknown>) => [status: number, json: unknown];

/** A JSON API on loopback, in place of the server's real upstream. */
export async function mockUpstream(answer: Answer) {
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    const [status, json] = answer(new URL(request.url!, "http://127.0.0.1"), body);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
