// A Worker with paged tools and a paged list. Each path is another way to keep a walk's state.
import { arraySource, createPager, textSource } from "@mcp-pagination/server";
import { memoryStore } from "@mcp-pagination/store";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";

const rows = Array.from({ length: 250 }, (_, id) => ({ id, name: `Größe 😀 ${id}` }));
const item = z.object({ id: z.number(), name: z.string() });
const line = z.object({ line: z.number(), text: z.string() });
const source = () => arraySource(rows, { key: "id" });

const handlerOf = (pager) =>
  createMcpHandler(() => {
    const server = new McpServer({ name: "worker", version: "1" });
    pager.tool(server, "live", { description: "Rows.", item, key: "id", source });
    pager.tool(server, "snapshot", { description: "Rows.", item, consistency: "snapshot", source });
    const text = () => textSource("é\n".repeat(250));
    pager.tool(server, "text", { description: "Lines.", item: line, source: text });
    const entry = ({ id, name }) => ({ uri: `row://${id}`, name });
    pager.catalogs(server, { resources: { pageSize: 100, source, entry } });
    return server;
  });

const secrets = ["a-secret-for-tests-0123456789abcdef"];
const handlers = {
  "/handles": handlerOf(createPager()),
  "/sealed": handlerOf(createPager({ secrets, store: memoryStore() })),
};

export default {
  fetch: (request) =>
    handlers[new URL(request.url).pathname]?.fetch(request) ??
    Response.json([typeof Buffer, typeof process]),
};
