// A server that knows nothing of the contract: an echo, made-up rows, and a Jira export if given one.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import Papa from "papaparse";
import { z } from "zod";

const server = new McpServer({ name: "plain", version: "1" });
const say = (value: unknown): { content: { type: "text"; text: string }[] } => ({
  content: [{ type: "text", text: JSON.stringify(value) }],
});

server.registerTool("echo", { inputSchema: { word: z.string() } }, say);

/** 500 bytes of JSON, give or take the digits of its id. */
const row = (id: number): object => ({
  id,
  title: `Ticket ${id}`,
  fields: { status: { name: `status-${id % 5}` }, assignee: `user-${id % 40}`, labels: ["a", "b"] },
  body: "lorem ipsum ".repeat(31),
});

const places = new Map<string, number>();

server.registerTool(
  "list_rows",
  { inputSchema: { dataset: z.number(), cursor: z.string().optional() } },
  ({ dataset, cursor = "" }) => {
    const from = places.get(cursor) ?? 0;
    const to = Math.min(from + 100, dataset);
    const items = Array.from({ length: to - from }, (_, n) => row(from + n));
    const next = randomUUID();
    places.set(next, to);
    return say({ items, next_cursor: to < dataset ? next : null });
  },
);

server.registerTool("get_worklog", { inputSchema: { id: z.number() } }, async ({ id }) => {
  await setTimeout(100);
  return say({ hours: id % 3 });
});

const [file] = process.argv.slice(2);
const { data: tickets } = Papa.parse<Record<string, string>>(
  file ? readFileSync(file, "utf8") : "",
  { header: true, skipEmptyLines: true },
);

server.registerTool(
  "search_issues",
  {
    inputSchema: {
      unresolved: z.boolean(),
      descriptions: z.boolean(),
      startAt: z.number().default(0),
      maxResults: z.number().max(100).default(100),
    },
  },
  ({ unresolved, descriptions, startAt, maxResults }) => {
    const found = tickets.filter((ticket) => !unresolved || !ticket.Resolution);
    const issues = found.slice(startAt, startAt + maxResults).map((ticket) => ({
      id: ticket["Issue id"],
      fields: {
        summary: ticket.Summary,
        status: { name: ticket.Status },
        priority: { name: ticket.Priority },
        resolution: ticket.Resolution ? { name: ticket.Resolution } : null,
        created: ticket.Created,
        versions: ticket["Affects Version/s"],
        description: descriptions ? ticket.Description : undefined,
      },
    }));
    return say({ startAt, maxResults, total: found.length, issues });
  },
);

await server.connect(new StdioServerTransport());
