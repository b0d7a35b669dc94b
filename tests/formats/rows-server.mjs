// Sixty rows by offset, over stdio. With SLOW set, it answers late and then not at all, to be killed in mid-walk.
import { setTimeout as sleep } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const all = Array.from({ length: 60 }, (_, at) => ({
  id: at + 1,
  title: at === 0 ? '=Größe, "😀"' : `Row ${at + 1}`,
  amount: (at * 1.25).toFixed(2),
}));
const server = new McpServer({ name: "rows", version: "1.0.0" });
const inputSchema = { offset: z.number().optional(), limit: z.number().max(10).optional() };

server.registerTool(
  "list_rows",
  { inputSchema, annotations: { readOnlyHint: true } },
  async ({ offset = 0, limit = 10 }) => {
    if (process.env.SLOW) await sleep(offset < 30 ? 150 : 60_000);
    const page = { rows: all.slice(offset, offset + limit), total: all.length };
    return { content: [{ type: "text", text: JSON.stringify(page) }] };
  },
);
await server.connect(new StdioServerTransport());
