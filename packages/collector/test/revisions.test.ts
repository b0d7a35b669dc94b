import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { arraySource, createPager } from "@mcp-pagination/server";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { catalogPages, collect, toolPages } from "../src/index.js";
import { rows, verdict } from "./support/scripts.js";

it("reads and resumes our own server on the revision without sessions", async () => {
  const pager = createPager({ secrets: ["0123456789abcdef0123456789abcdef"] });
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "rows", version: "1" });
    pager.tool(server, "rows", {
      description: "Rows.",
      item: z.object({ id: z.number() }),
      key: "id",
      source: () => arraySource(rows(0, 4500), { key: "id" }),
    });
    return server;
  });
  const http = createServer(toNodeHandler(handler)).listen(0, "127.0.0.1");
  await once(http, "listening");
  const url = new URL(`http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);
  const client = new Client({ name: "t", version: "1" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(new StreamableHTTPClientTransport(url));
  onTestFinished(() => client.close().finally(() => http.close().closeAllConnections()));
  expect(client.getNegotiatedProtocolVersion()).toBe("2026-07-28");

  const head = await collect(toolPages(client, "rows"), { budget: { items: 2500 } });
  const smaller = toolPages(client, "rows", {}, { pageSize: 300 });
  const tail = await collect(smaller, { resume: head.outcome.checkpoint });
  expect([...head.items, ...tail.items]).toEqual(rows(0, 4500));
  expect(tail.outcome).toMatchObject({ state: "complete", duplicates: 0 });

  const listed = async (list: "tools" | "prompts") =>
    (await collect(catalogPages(client, list))).outcome;
  expect(await listed("tools")).toMatchObject({ state: "complete", items: 1 });
  expect(await listed("prompts")).toMatchObject({ state: "complete", items: 0 });
  const unknown = await collect(toolPages(client, "nothing"));
  expect(verdict(unknown.outcome)).toBe("failed/invalid_arguments");
});
