import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { collectTools } from "../src/index.js";
import { json, NEVER, pageOf, ROWS, until, verdict } from "./support/harness.js";

async function connected(answer = (args) => json(pageOf(args))) {
  const calls = [];
  const server = new McpServer({ name: "rows", version: "1" });
  for (const name of ["list_rows", "list_secrets"]) {
    const inputSchema = { cursor: z.string().optional() };
    server.registerTool(name, { inputSchema }, (args) => (calls.push(name), answer(args)));
  }
  const client = new Client({ name: "agent", version: "1" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  return { client, calls };
}

async function toolsOver(client, options = {}) {
  const { tools, close } = await collectTools(client, { allow: ["list_rows"], ...options });
  onTestFinished(close);
  const call = async (name, args, signal?) =>
    (await tools.find((tool) => tool.name === name).execute(args, { signal })).content[0].text;
  return { tools, close, call };
}

it("counts an allowed tool's list, and calls no other", async () => {
  const { client, calls } = await connected();
  const { tools, call } = await toolsOver(client);
  expect(tools[0].inputSchema.properties.tool).toEqual({ type: "string", enum: ["list_rows"] });
  const { table } = JSON.parse(await call("collect_all", { tool: "list_rows" }));
  const counted = JSON.parse(
    await call("query_collected", { sql: `select count(*) n from ${table}` }),
  );
  expect([verdict(counted), counted.rows]).toEqual(["complete/end", [{ n: 250 }]]);
  expect(await call("collect_all", { tool: "list_secrets" })).toMatch(/may not be collected/);
  expect(calls).not.toContain("list_secrets");
});

it("is not complete over rows that did not fit, and names its own option", async () => {
  const rows = ROWS.map((row) => ({ ...row, text: "x".repeat(9000) }));
  const { client } = await connected((args) => json(pageOf(args, rows)));
  const { call } = await toolsOver(client, { memoryMb: 1 });
  const { outcome } = JSON.parse(await call("collect_all", { tool: "list_rows" }));
  expect([outcome.state, outcome.summary]).toEqual([
    "partial",
    expect.stringContaining("memoryMb"),
  ]);
});

it.each([
  ["complete", (args) => json(pageOf(args)).content],
  ["failed", () => []],
])("reads no block that is for the user alone, and ends %s", async (state, blocks) => {
  const hidden = ['{"results":[{"id":"private"}],"has_more":false}', "Note: private"].map(
    (text) => ({ type: "text", text, annotations: { audience: ["user"] } }),
  );
  const { client } = await connected((args) => ({ content: [...hidden, ...blocks(args)] }));
  const { call } = await toolsOver(client);
  const said = await call("collect_all", { tool: "list_rows", sql: "select id from items" });
  expect(JSON.parse(said).outcome.state).toBe(state);
  expect(said).not.toContain("private");
});

it("stops on its signal and on close", async () => {
  const { client, calls } = await connected(() => NEVER);
  const { call, close } = await toolsOver(client);
  const stop = new AbortController();
  const walks = [stop.signal, undefined].map((signal) =>
    call("collect_all", { tool: "list_rows" }, signal),
  );
  await until(() => calls.length === 2);
  stop.abort();
  expect(verdict(JSON.parse(await walks[0]))).toBe("partial/cancelled");
  await close();
  expect(verdict(JSON.parse(await walks[1]))).toBe("partial/cancelled");
  await expect(call("collect_all", { tool: "list_rows" })).rejects.toThrow(/closed/);
});

it.each([
  [undefined, /needs `allow`/],
  [{ allow: [] }, /needs `allow`/],
  [{ allow: "list_rows" }, /take arrays/],
  [{ allow: ["list_row"] }, /Did you mean "list_rows"/],
  [{ allow: ["list_rows"], deny: [] }, /no option "deny"/],
])("refuses the options %j", async (options, message) => {
  await expect(collectTools((await connected()).client, options)).rejects.toThrow(message);
});
