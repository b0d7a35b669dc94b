import { toolSchemas } from "@mcp-pagination/contract/json-schema";
import * as v2 from "@modelcontextprotocol/client";
import { StdioClientTransport as StdioV2 } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished } from "vitest";
import { pagesOf } from "../catalogs/connect.js";
import { code, expectValid, ids, range } from "./harness.js";
import { schemas } from "./sdk-fixture.js";

const info = { name: "test", version: "1" };
const second = { Stdio: StdioV2, Http: v2.StreamableHTTPClientTransport };
export const clients = {
  "1.x": {
    make: () => new Client(info),
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
  },
  "2.x": { ...second, make: () => new v2.Client(info) },
  "2.x, negotiating": {
    ...second,
    make: () => new v2.Client(info, { versionNegotiation: { mode: "auto" } }),
  },
};

export async function connect({ make }, transport) {
  const client = make();
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

export async function exercise(client, zod) {
  const declared = schemas(zod);
  // Listing the tools is what turns the client's output validation on.
  const [tool] = (await client.listTools()).tools;
  expect({ inputSchema: tool.inputSchema, outputSchema: tool.outputSchema }).toEqual(
    toolSchemas(declared),
  );
  expect(tool.description).toMatch(/^Rows\.\n\n.*continuation/);

  async function call(args, _meta) {
    const result = await client.callTool({ name: "rows", arguments: args, _meta });
    expectValid(result.structuredContent, declared.item);
    expect(result.isError === true).toBe(result.structuredContent.coverage.state === "failed");
    expect(JSON.stringify(result)).not.toContain("hidden");
    return result.structuredContent;
  }

  const pages = [await call(undefined)];
  while (pages.at(-1).continuation) {
    pages.push(await call({ continuation: pages.at(-1).continuation, pageSize: null }));
  }
  expect(ids(pages)).toEqual(range(250, 0));
  expect(pages.map(({ coverage }) => coverage.state)).toEqual(["partial", "partial", "complete"]);
  expect((await call({ continuation: null }, { "mcp-pagination/bulk": true })).items).toHaveLength(
    250,
  );
  expect(code(await call({ continuation: "start" }))).toBe("invalid_continuation");
  expect(code(await call({ broken: "yes" }))).toBe("invalid_arguments");
  expect(code(await call({ broken: true }))).toBe("source_failed");

  const lists = await pagesOf(client, "resources/list");
  expect(lists.map(({ resources }) => resources.length)).toEqual([100, 100, 50]);
  expect((await client.listResources()).resources[0]).toEqual({ uri: "row://0", name: "0" });
  await expect(client.listResources({ cursor: "page-2" })).rejects.toMatchObject({ code: -32602 });
  return pages[0].continuation;
}
