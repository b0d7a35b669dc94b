// hand-server.ts DRIVER FILE: the same tool written with care by hand, as the peer to beat.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";
import { openDatabase, SELECT, Ticket } from "./tickets.js";

const PAGE = 1000;
const [driver = "", path = ""] = process.argv.slice(2);
const statement = openDatabase(driver, path).prepare(
  `${SELECT} and (created_at, id) > (?, ?) order by created_at, id limit ${PAGE + 1}`,
);
const server = new McpServer({ name: "by-hand", version: "1" });

server.registerTool(
  "tickets",
  {
    inputSchema: { org: z.string(), cursor: z.string().optional() },
    outputSchema: { items: z.array(Ticket), nextCursor: z.string().optional() },
  },
  ({ org, cursor }) => {
    const after = cursor
      ? (JSON.parse(Buffer.from(cursor, "base64url").toString()) as unknown[])
      : ["", 0];
    const rows = statement.all([org, ...after]) as Ticket[];
    const items = rows.slice(0, PAGE);
    const last = rows.length > PAGE ? items.at(-1) : undefined;
    const nextCursor =
      last && Buffer.from(JSON.stringify([last.created_at, last.id])).toString("base64url");
    const page = { items, nextCursor };
    return { content: [{ type: "text", text: JSON.stringify(page) }], structuredContent: page };
  },
);

await server.connect(new StdioServerTransport());
