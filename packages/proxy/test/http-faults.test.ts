import { describe, expect, it } from "vitest";
import { proxyTo, until } from "./support/harness.js";
import { event, scripted, stream } from "./support/http.js";

const rpcError = (message, code = -32000) =>
  JSON.stringify({ jsonrpc: "2.0", id: null, error: { code, message } });

/** A server with sessions. `fault` may answer first, and then returns something. */
async function connected([status, body] = [404, ""]) {
  const server = { session: "", opened: 0, ran: [], streams: [], fault: undefined };
  const url = await scripted(({ id, method }, response, { headers }) => {
    if (server.fault?.(method, response, headers)) return;
    if (method === "initialize") {
      response.setHeader("mcp-session-id", (server.session = `s${++server.opened}`));
    } else if (headers["mcp-session-id"] !== server.session) {
      return response.writeHead(status).end(body);
    }
    if (!method) {
      const note = event({ method: "notifications/message", params: { n: server.streams.length } });
      stream(response).write(`retry: 1\nid: e1\n${note}`);
      return server.streams.push(response);
    }
    if (id === undefined) return response.writeHead(202).end();
    server.ran.push(method);
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result: {} }));
  });
  const host = proxyTo({ url });
  await host.ask("initialize");
  host.send({ method: "notifications/initialized" });
  const heard = (n) => until(() => host.heard.some(({ params }) => params?.n === n));
  await heard(0);
  return { host, server, heard };
}

describe("a session", () => {
  it.each([
    [400, rpcError("Bad Request: No valid session ID provided")],
    [400, rpcError("Bad Request: Server not initialized")],
    [400, ""],
    [401, "Unauthorized: Session not found"],
    [410, "Gone"],
  ])("whose end is told by %i %s is renewed", async (...refusal) => {
    const { host, server } = await connected(refusal);
    server.session = "";
    const answers = await Promise.all([host.ask("a"), host.ask("b")]);
    expect(answers.map(({ result }) => result)).toEqual([{}, {}]);
    expect(server.ran.sort()).toEqual(["a", "b", "initialize", "initialize"]);
  });

  it.each([
    ["answers a ping", ["work"], -32602],
    ["has no ping", ["work", "ping"], -32601],
  ])("is kept where a server that %s refuses one request", async (_, refused, code) => {
    const { host, server } = await connected();
    server.fault = (method, response) =>
      refused.includes(method) && response.writeHead(400).end(rpcError("No such session", code));
    expect((await host.ask("work")).error).toEqual({ code, message: "No such session" });
    expect(server.opened).toBe(1);
  });

  it("is not blamed for a token that has expired", async () => {
    const { host, server } = await connected();
    server.fault = (_, response) => response.writeHead(401).end();
    expect((await host.ask("work")).error.message).toMatch(/HTTP 401. Check its credentials/);
    server.fault = undefined;
    expect([(await host.ask("work")).result, server.opened]).toEqual([{}, 1]);
  });
});

describe("the server's own stream", () => {
  it("is opened again however often that fails", async () => {
    const { server, heard } = await connected();
    const faults = [0, 502, 0, 409, 429];
    server.fault = (_, response) => {
      if (faults.length === 0) return false;
      const status = faults.shift();
      return status ? response.writeHead(status).end() : response.destroy();
    };
    server.streams[0].destroy();
    await heard(1);
    expect([faults, server.opened]).toEqual([[], 1]);
  });

  it.each([404, 400])(
    "is opened in a new session after a restart that gives %i",
    async (status) => {
      const { server, heard } = await connected([status, ""]);
      server.session = "";
      server.streams[0].destroy();
      await heard(1);
      expect(server.opened).toBe(2);
    },
  );

  it("is opened afresh where the server has forgotten its events", async () => {
    const { server, heard } = await connected();
    server.fault = (_, response, headers) =>
      headers["last-event-id"] && response.writeHead(400).end();
    server.streams[0].end();
    await heard(1);
    expect(server.opened).toBe(1);
  });
});

it("sends a call again with the headers that its tool has come to need", async () => {
  const region = { type: "string" };
  const url = await scripted(({ id, method }, response, { headers }) => {
    const send = (result) => response.end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    if (method === "tools/list") {
      return send({ tools: [{ name: "get", inputSchema: { properties: { region } } }] });
    }
    region["x-mcp-header"] = "Region";
    if (headers["mcp-param-region"] === "eu") return send({ content: [] });
    return response.writeHead(400).end(rpcError("Header mismatch", -32020));
  });
  const _meta = { "io.modelcontextprotocol/protocolVersion": "2026-07-28" };
  const call = { name: "get", arguments: { region: "eu" }, _meta };
  expect((await proxyTo({ url }).ask("tools/call", call)).result).toEqual({ content: [] });
});

describe("a refusal", () => {
  async function errorFor(status, headers) {
    const url = await scripted((_, response) => response.writeHead(status, headers).end());
    return (await proxyTo({ url }).ask("ping")).error;
  }

  it.each([
    [301, { location: "/v2?key=secret" }, /redirects to http:\/\/127.0.0.1:\d+\/v2, which/],
    [302, { location: "http://u:secret@127.0.0.1:1/login" }, /to http:\/\/127.0.0.1:1\/login,/],
    [307, { location: "http://[" }, /HTTP 307\.$/],
    [403, {}, /lack a permission/],
    [403, { "www-authenticate": 'Bearer error="insufficient_scope", scope="a b"' }, /scope a b\./],
    [403, { "retry-after": "7" }, /403. Retry after 7 s\.$/],
    [404, {}, /its MCP address/],
    [405, {}, /takes no POST.*--sse/],
  ])("of %i %j names its cause", async (status, headers, cause) => {
    expect((await errorFor(status, headers)).message).toMatch(cause);
  });

  it.each([
    "Sun, 06 Nov 1994 08:49:37 GMT",
    "Sunday, 06-Nov-94 08:49:37 GMT",
    "Sun Nov  6 08:49:37 1994",
  ])("that says to wait until %s counts by the server's clock", async (moment) => {
    const error = await errorFor(429, {
      "retry-after": moment,
      date: "Sun, 06 Nov 1994 08:49:00 GMT",
    });
    expect(error.data).toEqual({ retryAfterMs: 37_000 });
  });
});
