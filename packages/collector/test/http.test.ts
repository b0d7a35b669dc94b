import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { createStand } from "@mcp-pagination/testkit";
import { StreamableHTTPClientTransport as Http2 } from "@modelcontextprotocol/client";
import { StreamableHTTPClientTransport as Http1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { collect, toolPages } from "../src/index.js";
import { CLIENTS, QUICK, verdict } from "./support/scripts.js";

type Fault = number | "reset" | "broken stream";

/** The stand behind a proxy that answers with `fault(n)` to the nth request after connecting. */
async function behindProxy(sdk: "v1" | "v2", fault: (count: number) => Fault | undefined) {
  const stand = await createStand().listen();
  let count = -Infinity;
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const strike = method === "POST" && ++count > 0 ? fault(count) : undefined;
    if (strike === "reset") return incoming.socket.destroy();
    if (strike === "broken stream") {
      outgoing.writeHead(200, { "content-type": "text/event-stream" });
      return outgoing.write(": open\n\n", () => setTimeout(() => incoming.socket.destroy(), 50));
    }
    if (strike) return outgoing.writeHead(strike).end();
    const onward = request(stand.url, {
      method,
      headers: { ...headers, host: new URL(stand.url).host },
    });
    onward.on("response", (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const url = new URL(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}/mcp`);
  const client = new CLIENTS[sdk]({ name: "test", version: "1" });
  await client.connect(new { v1: Http1, v2: Http2 }[sdk](url));
  count = 0;
  onTestFinished(async () => {
    await client.close();
    proxy.close().closeAllConnections();
    await stand.close();
  });
  return collect(toolPages(client, "list_rows"), QUICK);
}

describe.each(["v1", "v2"] as const)("over HTTP with the %s client", (sdk) => {
  it.each<Fault>(["reset", 502, 429])("survives %s on every second request", async (fault) => {
    const { outcome } = await behindProxy(sdk, (count) => (count % 2 ? undefined : fault));
    expect(outcome).toMatchObject({ state: "complete", items: 95, retries: 9 });
  });

  it("survives a replica that dies after opening its stream", { timeout: 30_000 }, async () => {
    const { outcome } = await behindProxy(sdk, (n) => (n === 3 ? "broken stream" : undefined));
    expect(outcome).toMatchObject({ state: "complete", items: 95, retries: 1 });
  });

  it.each<[Fault, string, number]>([
    [401, "failed/access_denied", 0],
    [403, "failed/access_denied", 0],
    [404, "failed/network", 0],
    [429, "failed/rate_limited", 4],
    [503, "failed/network", 4],
  ])("takes a lasting %s as %s", async (fault, expected, retries) => {
    const { outcome } = await behindProxy(sdk, (count) => (count > 2 ? fault : undefined));
    expect([verdict(outcome), outcome.items, outcome.retries]).toEqual([expected, 20, retries]);
  });
});
