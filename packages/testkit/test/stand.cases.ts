import { request } from "node:http";
import { createStand } from "@mcp-pagination/testkit";
import { StreamableHTTPClientTransport as HttpV2 } from "@modelcontextprotocol/client";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { connect } from "./connect.js";

async function rowPages(client, args = {}, pages = []) {
  let continuation;
  do {
    const call = { name: "list_rows", arguments: { ...args, continuation } };
    pages.push((await client.callTool(call)).structuredContent);
    continuation = pages.at(-1).continuation;
  } while (continuation);
  return pages;
}
const rows = async (client, args?) => (await rowPages(client, args)).flatMap(({ items }) => items);

async function listening(stand) {
  const listener = await stand.listen();
  onTestFinished(() => listener.close());
  return listener.url;
}

describe.each([
  ["v1", HttpV1],
  ["v2", HttpV2],
])("with the %s client", (generation, Http) => {
  it("gives the known answer", async () => {
    const stand = createStand();
    const client = await connect(stand.transport(), generation);
    expect(await rows(client)).toEqual(stand.expected("rows"));
    const open = await rows(client, { status: "open", pageSize: 7 });
    expect([open.length, open.reduce((sum, row) => sum + row.amount, 0)]).toEqual([72, 3456]);
  });

  it("serves HTTP, where the bearer token names the user", async () => {
    const stand = createStand();
    const requestInit = { headers: { authorization: "Bearer ada" } };
    const transport = new Http(new URL(await listening(stand)), { requestInit });
    const client = await connect(transport, generation);
    expect(await rows(client)).toEqual(stand.expected("rows", "ada"));
    expect(stand.requests.at(-1)).toMatchObject({ method: "tools/call", user: "ada" });
    stand.setFaults(["cut-off"]);
    await expect(rows(client)).rejects.toThrow();
    await client.close();
  });
});

it("has a uniquely named last tool, and a catalog for each user", async () => {
  const stand = createStand();
  const client = await connect(stand.transport("ada"), "v2");
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names.slice(-2)).toEqual(["ada_only_tool", "last_page_tool"]);
  expect((await client.callTool({ name: "last_page_tool" })).content[0].text).toBe(names.at(-1));
  await expect(client.callTool({ name: "bo_only_tool" })).rejects.toThrow(/Not among/);
  expect((await client.getPrompt({ name: "last_page_prompt" })).messages).toHaveLength(1);
  const uri = "stand://resources/last_page_resource";
  expect((await client.readResource({ uri })).contents).toEqual([{ uri, text: uri }]);
});

it("cuts the connection after a short page", async () => {
  const client = await connect(createStand({ faults: ["cut-off"] }).transport());
  const pages = [];
  await expect(rowPages(client, {}, pages)).rejects.toThrow(/closed/);
  expect(pages.map(({ items }) => items.length).slice(-2)).toEqual([10, 4]);
});

it("keeps only the newest requests", async () => {
  const stand = createStand();
  const transport = stand.transport();
  for (let id = 0; id < 10_005; id++) await transport.send({ id, method: "ping", params: { id } });
  expect([stand.requests.length, stand.requests[0].params.id]).toEqual([10_000, 5]);
  const params = { text: "x".repeat(1_000_000) };
  for (let id = 0; id < 20; id++) await transport.send({ id, method: "ping", params });
  expect(stand.requests).toHaveLength(16);
});

it("refuses what is not an MCP request from this machine", async () => {
  const url = await listening(createStand());
  const status = (headers) =>
    new Promise((resolve) => {
      request(url, { method: "POST", headers }, (got) => resolve(got.resume().statusCode)).end("{");
    });
  expect(await status({ host: "other.example" })).toBe(403);
  expect(await status({ origin: "https://other.example" })).toBe(403);
  expect((await fetch(url)).status).toBe(405);
  const broken = await (await fetch(url, { method: "POST", body: "{" })).json();
  expect(broken.error.code).toBe(-32700);
});

it("names a mistake in its options", () => {
  expect(() => createStand({ faults: ["lop"] })).toThrow(/no fault "lop".*loop/);
  expect(() => createStand({ pageSize: 0 })).toThrow(/page size/);
  expect(() => createStand({ faultyLists: ["tool"] })).toThrow(/no list/);
});
