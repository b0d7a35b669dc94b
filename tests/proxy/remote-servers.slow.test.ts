// The built proxy in front of the official SDK's HTTP transports.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { expect, it, onTestFinished, vi } from "vitest";
import { remoteServer } from "../hosts/mocks/remote-server.mjs";
import { answer } from "../hosts/mocks/rows.mjs";
import { built, root } from "../support/programs.js";
import { scratchFile } from "../support/run.js";
import { connect } from "./clients.js";

function greeter() {
  const server = new McpServer(
    { name: "greeter", version: "1" },
    { capabilities: { logging: {} } },
  );
  server.registerTool("greet", {}, ({ requestInfo }) => ({
    content: [{ type: "text", text: JSON.stringify(requestInfo.headers.key ?? "anyone") }],
  }));
  return server;
}

async function listen(handler, port = 0) {
  const http = createServer(handler).listen(port, "127.0.0.1");
  await once(http, "listening");
  const close = () => http.close().closeAllConnections();
  onTestFinished(close);
  return { port: http.address().port, close };
}

/** One transport, which answers 400 to a session from before its start. */
async function streamable(port?: number) {
  const server = greeter();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await server.connect(transport);
  const http = await listen(
    (request, response) => transport.handleRequest(request, response),
    port,
  );
  return { server, ...http };
}

it("hears a server again that was away for five seconds and lost its session", async () => {
  const first = await streamable();
  const proxy = built("packages/cli", "proxy", "--url", `http://127.0.0.1:${first.port}/mcp`);
  const host = await connect("v1", proxy);
  const hears = ({ server }, data) =>
    vi.waitFor(
      async () => {
        await server.sendLoggingMessage({ level: "info", data });
        expect(host.notified.map(({ params }) => params?.data)).toContain(data);
      },
      { timeout: 30_000 },
    );
  await hears(first, "before");
  first.close();
  await setTimeout(5000);
  await hears(await streamable(first.port), "after");
  expect(await host.json("greet")).toBe("anyone");
});

it.each(["--sse", "--oauth"])("reaches the old SSE transport with %s", async (flag) => {
  let transport;
  const { port } = await listen(async (request, response) => {
    if (request.url.startsWith("/messages")) {
      await transport.handlePostMessage(request, response, await json(request));
    } else if (request.method === "GET" && request.url === "/events") {
      await greeter().connect((transport = new SSEServerTransport("/messages", response)));
    } else response.writeHead(404).end();
  });
  const flags = ["--url", `http://127.0.0.1:${port}/events`, flag, "--header-env", "Key=KEY"];
  const env = { KEY: "a $b", HOME: dirname(scratchFile("home")) };
  const host = await connect("v1", { ...built("packages/cli", "proxy", ...flags), env });
  expect(await host.json("greet")).toBe("a $b");
});

it("signs in at a URL that is in a variable", async () => {
  const { server, seen } = remoteServer();
  const { port } = await listen(server.listeners("request")[0]);
  const env = {
    ADDRESS: `http://127.0.0.1:${port}/mcp?key=dummy`,
    HOME: dirname(scratchFile("home")),
    BROWSER: `${root}tests/hosts/mocks/browser.mjs`,
  };
  const proxy = built("packages/cli", "proxy", "--url-env", "ADDRESS", "--oauth");
  const host = await connect("v1", { ...proxy, env });
  const all = await host.json("list_rows", { all_pages_sql: "select 1" });
  expect(all).toMatchObject({ outcome: { state: "complete" }, rows: 330 });
  expect(seen.grants[0]).toBe("authorization_code");
});

it.each(["application/json", "text/event-stream"])(
  "keeps ids past 2^53 on their way through mcp-remote, in %s",
  async (type) => {
    const ids = ["9007199254740993", "9007199254740992"];
    const page = `{"rows":[${ids.map((id) => `{"id":${id}}`).join()}],"has_more":false}`;
    const { port } = await listen(async (request, response) => {
      const message = request.method === "POST" ? await json(request) : {};
      // A server that refuses the probe is reached through mcp-remote.
      if (!message.method || (message.id === 0 && message.method === "ping"))
        return response.writeHead(405).end();
      const reply = answer("ids", message);
      if (!reply) return response.writeHead(202).end();
      if (message.method === "tools/call")
        reply.result = { content: [], structuredContent: "PAGE" };
      const text = JSON.stringify(reply).replace('"PAGE"', page);
      response.writeHead(200, { "content-type": type });
      response.end(type.endsWith("json") ? text : `data: ${text}\n\n`);
    });
    const proxy = built("packages/cli", "proxy", "--url", `http://127.0.0.1:${port}`, "--oauth");
    const host = await connect("v1", { ...proxy, env: { HOME: dirname(scratchFile("home")) } });
    const { result } = await host.json("list_rows", { all_pages_sql: "select id from items" });
    expect(result.rows).toEqual(ids.map((id) => ({ id })));
  },
);
