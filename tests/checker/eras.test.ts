// The library, the checker and the command line against servers of each era, over real HTTP.
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { collect, limitedFetch, toolPages } from "@mcp-pagination/collector";
import { check, createStand } from "@mcp-pagination/testkit";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { cli, json, lines, serve } from "../../packages/cli/test/in-process.js";
import { built, root } from "../support/programs.js";

const MODERN = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

async function listen(handler) {
  const http = createServer(handler).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return `http://127.0.0.1:${http.address().port}/mcp`;
}

async function connect(url, options?, fetch?) {
  const client = new Client({ name: "test", version: "1" }, options);
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { fetch }));
  onTestFinished(() => client.close());
  return client;
}

describe("a server of 2026-07-28 alone, whose arguments are mirrored in headers", () => {
  const args = { owner: " Zoë ", filter: { year: 2026 } };
  const items = Array.from({ length: 5 }, (_, id) => ({ id }));

  function serveMirrored(header = { name: "Owner" }) {
    const inputSchema = () =>
      z.object({
        owner: z.string().meta({ "x-mcp-header": header.name }),
        filter: z.object({ year: z.int().meta({ "x-mcp-header": "Year" }) }),
        continuation: z.enum(["at2", "at4"]).optional(),
      });
    const create = () => {
      const server = new McpServer({ name: "modern", version: "1" });
      server.registerTool("list", { inputSchema: inputSchema() }, ({ continuation = "at0" }) => {
        const end = Number(continuation.slice(2)) + 2;
        const coverage = { state: end < 5 ? "partial" : "complete", key: ["id"] };
        const next = end < 5 && { continuation: `at${end}` };
        return {
          content: [],
          structuredContent: { coverage, items: items.slice(end - 2, end), ...next },
        };
      });
      return server;
    };
    return listen(toNodeHandler(createMcpHandler(create, { legacy: "reject" })));
  }

  it("is read by the library, also after the header has been renamed", async () => {
    const header = { name: "Owner" };
    const client = await connect(await serveMirrored(header), MODERN);
    for (header.name of ["Owner", "Account"]) {
      const read = await collect(toolPages(client, "list", args));
      expect(read).toMatchObject({ items, outcome: { state: "complete" } });
    }
  });

  it("is read and checked by the command line", async () => {
    const words = [
      "--url",
      await serveMirrored(),
      "--tool",
      "list",
      "--args",
      JSON.stringify(args),
    ];
    const { status, stdout } = await cli("collect", ...words);
    expect([status, lines(stdout)]).toEqual([0, items]);
    const checked = await cli("check", ...words);
    expect([checked.status, checked.stdout]).toEqual([
      0,
      expect.stringMatching(/pass +ends +5 items/),
    ]);
    const old = await cli("collect", ...words, "--protocol", "2025");
    expect([old.status, old.stderr]).toEqual([1, expect.stringMatching(/protocol version/i)]);
  });
});

it("reads a stdio server of 2026-07-28 alone", async () => {
  const script = `
    const require = (await import("node:module")).createRequire(${JSON.stringify(`${root}tests/`)});
    const { McpServer } = require("@modelcontextprotocol/server");
    require("@modelcontextprotocol/server/stdio").serveStdio(() => {
      const server = new McpServer({ name: "modern", version: "1" });
      server.registerTool("only", {}, () => ({ content: [] }));
      return server;
    }, { legacy: "reject" });`;
  const server = [process.execPath, "--input-type=module", "-e", script];
  const { status, stdout } = await cli("collect", "--list", "tools", "--", ...server);
  expect([status, lines(stdout)]).toMatchObject([0, [{ name: "only" }]]);
});

describe("the stand in 2026-07-28", () => {
  it("satisfies the official client and the checker over HTTP", async () => {
    const { stand, url } = await serve({
      sizes: { rows: 25, resources: 12, templates: 2, prompts: 2 },
    });
    const client = await connect(url, MODERN);
    expect((await client.listTools()).tools).toEqual(stand.expected("tools"));
    const [{ uri }] = stand.expected("resources");
    expect((await client.readResource({ uri })).contents).toEqual([{ uri, text: uri }]);
    expect((await check(client, { tool: { name: "list_rows" } })).ok).toBe(true);
    expect(stand.requests.map(({ method }) => method)).not.toContain("initialize");
  });

  it("serves stdio", async () => {
    const { command, args } = built("packages/cli", "stand");
    const words = ["--protocol", "2026", "--tool", "list_rows", "--", command, ...args];
    expect(lines((await cli("collect", ...words)).stdout)).toEqual(createStand().expected("rows"));
  });

  it.each([
    ["2026-07-28", "prompts/list", -32020],
    ["2027-01-01", "tools/list", -32022],
  ])("refuses revision %s under the header %s", async (revision, named, code) => {
    const params = { _meta: { "io.modelcontextprotocol/protocolVersion": revision } };
    const response = await fetch((await serve()).url, {
      method: "POST",
      headers: { "mcp-protocol-version": revision, "mcp-method": named },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list", params }),
    });
    expect([response.status, (await response.json()).error.code]).toEqual([400, code]);
  });
});

/** The stand, except that `answer` takes each call of a tool. */
async function answering(answer) {
  const { url } = await serve();
  return listen(async (request, response) => {
    const body = (await request.toArray()).join("");
    if (body.includes("tools/call")) return answer(response);
    const reply = await fetch(url, { method: request.method, body: body || undefined });
    response
      .writeHead(reply.status, { "content-type": "application/json" })
      .end(await reply.text());
  });
}

function endless(type, opening, piece) {
  const chunk = Buffer.alloc(2 ** 20, piece);
  const sent = { calls: 0, chunks: 0 };
  function* body() {
    for (yield opening; ; sent.chunks++) yield chunk;
  }
  const answer = (response) => {
    sent.calls++;
    response.writeHead(200, { "content-type": type });
    pipeline(Readable.from(body(), { highWaterMark: 1 }), response).catch(() => undefined);
  };
  return { sent, answer };
}

it.each([
  ["application/json", '{"result":"'],
  ["text/event-stream", 'event: message\ndata: {"result":"'],
])(
  "refuses an endless answer in %s at the limit, and does not ask again",
  async (type, opening) => {
    const { sent, answer } = endless(type, opening, "x");
    const { status, stderr } = await cli(
      "collect",
      "--tool",
      "t",
      "--profile",
      "none",
      "--url",
      await answering(answer),
    );
    expect([status, stderr, sent.calls]).toEqual([1, expect.stringContaining("64 MiB"), 1]);
    expect(sent.chunks).toBeLessThan(120);
  },
);

it("gives the library's users the same limit", async () => {
  const { answer } = endless("application/json", "", " ");
  const client = await connect(await answering(answer), {}, limitedFetch);
  expect((await collect(toolPages(client, "t", {}, { profile: "none" }))).outcome).toMatchObject({
    reason: "unreadable",
    retries: 0,
  });
});

it("takes the wait from an HTTP Retry-After", async () => {
  const url = await answering((response) =>
    response.writeHead(429, { "retry-after": "900" }).end(),
  );
  const { outcome } = await serve();
  await cli("collect", "--tool", "t", "--url", url, "--timeout", "60", "--outcome", outcome);
  expect(json(outcome)).toMatchObject({ retries: 0, error: { retryAfterMs: 900_000 } });
});
