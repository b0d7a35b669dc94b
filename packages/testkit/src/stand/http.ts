import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { MAX_MESSAGE_BYTES, type Exchange } from "./rpc.js";

export interface StandListener {
  readonly url: string;
  close(): Promise<void>;
}

const LOOPBACK = /^(https?:\/\/)?(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

async function handle(exchange: Exchange, request: IncomingMessage, response: ServerResponse) {
  const { host = "", origin = host, authorization = "" } = request.headers;
  // A web page must not reach the stand by rebinding its own name to loopback.
  if (!LOOPBACK.test(host) || !LOOPBACK.test(origin)) return response.writeHead(403).end();
  if (request.method !== "POST") return response.writeHead(405, { allow: "POST" }).end();

  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) return response.writeHead(413, { connection: "close" }).end();
    chunks.push(chunk);
  }
  const user = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  const answer = exchange(Buffer.concat(chunks).toString(), user, request.headers);
  if (answer === "hang-up") return response.destroy();
  if (!answer) return response.writeHead(202).end();
  return response
    .writeHead(answer.status ?? 200, { "content-type": "application/json" })
    .end(answer.text);
}

/** Streamable HTTP without sessions or streams. The bearer token is the user's name. */
export async function listen(exchange: Exchange, port: number): Promise<StandListener> {
  const server = createServer((request, response) => {
    handle(exchange, request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
