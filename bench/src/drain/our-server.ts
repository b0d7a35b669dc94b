// our-server.ts DRIVER FILE: a paged tool on default settings, with sealed tokens.
import { randomBytes } from "node:crypto";
import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";
import { openDatabase, SELECT, Ticket } from "./tickets.js";

const [driver = "", path = ""] = process.argv.slice(2);
const db = sqlite(openDatabase(driver, path));
const server = new McpServer({ name: "ours", version: "1" });

createPager({ secrets: [randomBytes(32).toString("base64")] }).tool(server, "tickets", {
  description: "Tickets, oldest first.",
  input: z.object({ org: z.string() }),
  item: Ticket,
  key: "id",
  source: ({ args }) =>
    keyset(db, { query: { sql: SELECT, params: [args.org] }, orderBy: ["created_at"], key: "id" }),
});

await server.connect(new StdioServerTransport());
