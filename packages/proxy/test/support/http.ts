import { once } from "node:events";
import { createServer } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export async function listen(handler) {
  const http = createServer(handler).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return `http://127.0.0.1:${http.address().port}/mcp`;
}

export const scripted = (answer) =>
  listen(async (request, response) =>
    answer(JSON.parse((await bodyOf(request)) || "{}"), response, request),
  );

export const stream = (response) =>
  response.writeHead(200, { "content-type": "text/event-stream" });
export const event = (message) => `data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`;
