import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { json, LIST, MODERN, pageOf, proxyTo, until } from "./support/harness.js";
import { event, listen, scripted, stream } from "./support/http.js";

const redact = (words: string) => words.replaceAll("hunter2", "[redacted]");

describe("a stdio server", () => {
  const node = (script: string) => ({ command: process.execPath, args: ["-e", script] });

  it("that is not there is named in the answer to the first request", async () => {
    const host = proxyTo({ command: "no-such-server-anywhere" });
    expect((await host.ask("initialize")).error.message).toMatch(
      /"no-such-server-anywhere" was not found/,
    );
    expect(await host.ended).toBe(1);
  });

  it("that dies has its last words logged, less a secret that came in two writes", async () => {
    const script = `process.stdin.once("data", () => {
      process.stderr.write("Bad key hun");
      setTimeout(() => process.stderr.write("ter2", () => process.exit(3)), 20);
    })`;
    const host = proxyTo(node(script), { redact });
    expect((await host.ask("ping")).error.message).toBe("The server exited with code 3.");
    expect(await host.ended).toBe(1);
    expect(host.log).toContain("Bad key [redacted]\n");
  });

  it("still answers after the host has closed its side", async () => {
    const host = proxyTo(
      node(
        `process.stdin.on("data", () => console.log('{"jsonrpc":"2.0","id":1,"result":{}}\\r'))`,
      ),
    );
    await host.ask("ping", {}, 1);
    const last = host.ask("ping", {}, 1);
    host.input.end();
    expect([(await last).result, await host.ended]).toEqual([{}, 0]);
  });
});

describe("an HTTP server", () => {
  it("of 2026-07-28 gets the headers that it checks, from the host's calls and the proxy's", async () => {
    const handler = createMcpHandler(
      () => {
        const server = new McpServer({ name: "rows", version: "1" });
        const owner = z.string().meta({ "x-mcp-header": "Owner" });
        const inputSchema = z.object({ owner, cursor: z.string().optional() });
        server.registerTool("list_rows", { inputSchema }, (args) => json(pageOf(args)));
        return server;
      },
      { legacy: "reject" },
    );
    const serve = toNodeHandler(handler);
    const owners = new Set();
    const url = await listen((request, response) => {
      if (request.headers["mcp-name"]) owners.add(request.headers["mcp-param-owner"]);
      return serve(request, response);
    });
    const host = proxyTo({ url });
    expect(await host.json("list_rows", { owner: "Zoë" }, MODERN)).toEqual(pageOf({}));
    const all = await host.json("list_rows", { owner: "me", all_pages_sql: "select 1" }, MODERN);
    expect(all).toMatchObject({ outcome: { state: "complete" }, rows: 250 });
    expect([...owners]).toEqual(["=?base64?Wm/Dqw==?=", "me"]);
    const _meta = { ...MODERN, "io.modelcontextprotocol/protocolVersion": "2099-01-01" };
    expect((await host.ask("server/discover", { _meta })).error.data.supported).toEqual([
      "2026-07-28",
    ]);
  });

  it("of 2026-07-28 has each tool left out whose headers cannot be made", async () => {
    const marked = (name, type = "string") => ({ type, "x-mcp-header": name });
    const tools = Object.entries({
      good: { a: { properties: { b: marked("B") } }, "x-mcp-header": { default: marked("") } },
      spaced: { a: marked("A B") },
      twice: { a: marked("A"), b: marked("a") },
      fraction: { a: marked("A", "number") },
      listed: { a: { type: "array", items: marked("A") } },
      branched: { a: { anyOf: [marked("A")] } },
    }).map(([name, properties]) => ({ name, inputSchema: { type: "object", properties } }));
    const url = await scripted(({ id }, response) =>
      stream(response).end(event({ id, result: { tools } })),
    );
    const host = proxyTo({ url });
    const listed = async (params) =>
      (await host.ask("tools/list", params)).result.tools.slice(0, -3).map(({ name }) => name);
    expect(await listed({ _meta: MODERN })).toEqual(["good"]);
    expect(host.log).toContain("twice is left out: two arguments have the same x-mcp-header.");
    expect(await listed({})).toHaveLength(tools.length);
  });

  it("has its credentials kept out of errors, with no option", async () => {
    const url = await scripted((_, response, { headers }) =>
      response.writeHead(401).end(`No ${headers["x-key"]}`),
    );
    const { error } = await proxyTo({ url, headers: { "X-Key": "dummy-key-1" } }).ask("ping");
    expect(error.message).toContain("No [redacted]");
  });

  it("keeps a session, in order, with the server's own stream, and ends it", async () => {
    const seen = [];
    const url = await scripted(({ id, method }, response, { headers, method: verb }) => {
      seen.push([
        method ?? verb,
        headers["mcp-session-id"],
        headers["mcp-protocol-version"],
        headers.authorization,
      ]);
      if (verb === "GET") return stream(response).write(event({ method: "notifications/message" }));
      if (id === undefined) return response.writeHead(202).end();
      response.writeHead(200, { "content-type": "application/json", "mcp-session-id": "s1" });
      response.end(
        JSON.stringify({ jsonrpc: "2.0", id, result: { protocolVersion: "2025-06-18" } }, null, 2),
      );
    });
    const host = proxyTo({ url, headers: { authorization: "Bearer t" } });
    void host.ask("initialize");
    host.send({ method: "notifications/initialized" });
    await host.ask("ping");
    await until(() => host.heard.length === 3);
    host.input.end();
    await host.ended;
    expect(seen.filter(([name]) => name !== "GET")).toEqual([
      ["initialize", undefined, undefined, "Bearer t"],
      ...["notifications/initialized", "ping", "DELETE"].map((name) => [
        name,
        "s1",
        "2025-06-18",
        "Bearer t",
      ]),
    ]);
  });

  it("takes up a stream that broke off", async () => {
    const url = await scripted((_, response, { headers }) =>
      stream(response).end(
        headers["last-event-id"] === "e1"
          ? event({ id: 1, result: {} })
          : "id: e1\nretry: 1\ndata:\n\n",
      ),
    );
    expect((await proxyTo({ url }).ask("ping")).result).toEqual({});
  });

  it("of 2026-07-28 has a call cancelled by closing its stream", async () => {
    const seen = [];
    const url = await scripted(({ method }, response) => {
      seen.push(method);
      response.on("close", () => seen.push("closed"));
    });
    const host = proxyTo({ url });
    host.send({ id: 1, method: "work", params: { _meta: MODERN } });
    await until(() => seen.length);
    host.send({ method: "notifications/cancelled", params: { requestId: 1 } });
    await until(() => seen.length > 1);
    expect([seen, host.heard]).toEqual([["work", "closed"], []]);
  });

  it.each([
    [
      "a refusal",
      (response) => response.writeHead(401).end("No hunter2"),
      /HTTP 401: No \[redacted\].*--oauth/,
    ],
    ["a web page", (response) => response.end("<html>"), /held no answer/],
    ["an empty stream", (response) => stream(response).end(), /closed before the server answered/],
    [
      "a damaged event",
      (response) => stream(response).write('data: {"id":1,"result":{\n\n'),
      /not valid JSON/,
    ],
    ["a dropped connection", (response) => response.destroy(), /Connection closed/],
    [
      "a redirect elsewhere",
      (response) => response.writeHead(307, { location: "http://127.0.0.1:1/" }).end(),
      /HTTP 307/,
    ],
  ])("that sends %s gives an error", async (_, answer, message) => {
    const url = await scripted((_, response) => answer(response));
    expect((await proxyTo({ url }, { redact }).ask("ping")).error.message).toMatch(message);
  });

  it.each(["application/json", "text/event-stream"])(
    "that sends endless %s gives an error",
    async (type) => {
      const chunk = Buffer.alloc(2 ** 20, "x");
      const url = await scripted((_, response) => {
        response.writeHead(200, { "content-type": type }).write("data: ");
        response.on("drain", () => response.write(chunk)).write(chunk);
      });
      expect((await proxyTo({ url }).ask("ping")).error.message).toMatch(
        /above the limit of 64 MiB/,
      );
    },
  );

  describe("that forgets the session", () => {
    async function forgetful(call = (args) => json(pageOf(args))) {
      const server = { session: "", opened: 0, down: false, tools: [LIST], seen: [] };
      const url = await scripted(({ id, method, params }, response, { headers }) => {
        if (method === "initialize") {
          if (server.down) return response.writeHead(503).end();
          response.setHeader("mcp-session-id", (server.session = `s${++server.opened}`));
        } else if (headers["mcp-session-id"] !== server.session)
          return response.writeHead(404).end();
        if (!method) return response.writeHead(405).end();
        server.seen.push([method, params?.uri].join(" ").trim());
        if (id === undefined) return response.writeHead(202).end();
        const result = method === "tools/call" ? call(params.arguments) : { tools: server.tools };
        response.end(JSON.stringify({ jsonrpc: "2.0", id, result }));
      });
      const host = proxyTo({ url });
      await host.ask("initialize");
      host.send({ method: "notifications/initialized" });
      return { host, server };
    }

    it("gets one new one, set up like the old, and each request once", async () => {
      const { host, server } = await forgetful();
      for (const uri of ["a", "b"]) await host.ask("resources/subscribe", { uri });
      await host.ask("resources/unsubscribe", { uri: "a" });
      Object.assign(server, { session: "", down: true, seen: [] });
      expect((await host.ask("ping")).error.message).toMatch(/session expired.*HTTP 503/);
      server.down = false;
      const answers = await Promise.all([host.ask("ping"), host.ask("ping")]);
      expect(answers.map(({ error }) => error)).toEqual([undefined, undefined]);
      expect(server.seen).toEqual([
        "initialize",
        "notifications/initialized",
        "resources/subscribe b",
        "ping",
        "ping",
      ]);
      expect(host.log).toMatch(/a new one is open/);
    });

    it("has a walk's tool judged again before it is called in the new one", async () => {
      const { host, server } = await forgetful((args) => {
        const tools = [{ ...LIST, annotations: { readOnlyHint: false } }];
        if (args.cursor) Object.assign(server, { session: "", tools, seen: [] });
        return json(pageOf(args));
      });
      const { outcome } = await host.json("list_rows", { all_pages_sql: "select 1" });
      expect([outcome.state, outcome.reason]).toEqual(["failed", "access_denied"]);
      expect(server.seen).not.toContain("tools/call");
    });
  });
});
