import { createStand } from "@mcp-pagination/testkit";
import { Client, StreamableHTTPClientTransport as Http2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio2 } from "@modelcontextprotocol/client/stdio";
import { StdioClientTransport as Stdio1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as Http1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { catalogPages, collect, limitedFetch, toolPages } from "../src/index.js";
import { CLIENTS, page, rows, script, text, verdict } from "./support/scripts.js";

const info = { name: "test", version: "1" };

/** A stdio server whose every tool answers with 11 MiB. */
const TOO_LARGE = `
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = method === "initialize"
    ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } }
    : { content: [{ type: "text", text: "x".repeat(11 * 2 ** 20) }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;

describe.each(["v1", "v2"] as const)("the %s client", (sdk) => {
  it("names the limit that an answer over stdio passed", { timeout: 30_000 }, async () => {
    const client = new CLIENTS[sdk](info);
    const server = { command: process.execPath, args: ["-e", TOO_LARGE] };
    await client.connect(new { v1: Stdio1, v2: Stdio2 }[sdk](server));
    onTestFinished(() => client.close());
    const { outcome } = await collect(toolPages(client, "list"));
    expect(verdict(outcome)).toBe("failed/unreadable");
    expect(outcome.summary).toContain("above the limit of 10 MiB");
  });

  it.each([undefined, limitedFetch])("is warned unless its fetch is limited %#", async (fetch) => {
    const stand = await createStand().listen();
    const client = new CLIENTS[sdk](info);
    await client.connect(new { v1: Http1, v2: Http2 }[sdk](new URL(stand.url), { fetch }));
    onTestFinished(() => client.close().finally(() => stand.close()));
    for (const pages of [toolPages(client, "list_rows"), catalogPages(client, "prompts")]) {
      const { outcome } = await collect(pages);
      expect(outcome.state).toBe("complete");
      expect(outcome.warnings).toEqual(fetch ? undefined : [expect.stringMatching(/limitedFetch/)]);
    }
  });
});

describe("input_required", () => {
  const later = { resultType: "input_required", requestState: "s1" };

  it("goes on where it asks only for its state back", async () => {
    const call = script(page(rows(0, 2), "t"), later, page(rows(2, 4)));
    const { items, outcome } = await collect(toolPages(call, "t"));
    expect([verdict(outcome), items.length]).toEqual(["complete/end", 4]);
    expect(call.calls[2]).toEqual({ ...call.calls[1], requestState: "s1" });
  });

  it("stops where it asks for input", async () => {
    const asking = { ...later, inputRequests: { name: { method: "elicitation/create" } } };
    const call = script(page(rows(0, 2), "t"), asking);
    expect(verdict((await collect(toolPages(call, "t"))).outcome)).toBe("failed/unreadable");
    expect(call.calls).toHaveLength(2);
  });

  it.each([true, false])("goes on through a client with autoFulfill %s", async (autoFulfill) => {
    const handler = createMcpHandler(() => {
      const server = new McpServer(info);
      server.registerTool("list", {}, ({ mcpReq }) =>
        mcpReq.requestState() === "s1"
          ? text({ items: rows(0, 3), has_more: false })
          : inputRequired({ requestState: "s1" }),
      );
      return server;
    });
    const options = { versionNegotiation: { mode: "auto" }, inputRequired: { autoFulfill } };
    const client = new Client(info, options);
    const fetch = (url, init) => handler.fetch(new Request(url, init));
    await client.connect(new Http2(new URL("http://127.0.0.1/mcp"), { fetch }));
    onTestFinished(() => client.close());
    const { items, outcome } = await collect(toolPages(client, "list"));
    expect([verdict(outcome), items.length], outcome.summary).toEqual(["complete/end", 3]);
  });
});
