import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { collect, toolPages } from "@mcp-pagination/collector";
import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { createPager, type Caller } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { connect } from "./support/connect.js";
import { database } from "./support/tickets.js";

database.exec(`
  alter table tickets add column org text not null default 'acme';
  insert into tickets select id + 2500, project, title, status, created_at, 'globex' from tickets`);
const db = sqlite(database);
const server = new McpServer({ name: "tickets", version: "1.0.0" });
const secret = randomBytes(32).toString("base64");
const projectsOf = ({ subject }: Caller): Promise<string[]> =>
  Promise.resolve(subject === "user-1" ? ["billing"] : []);

// #region access
const pager = createPager({
  secrets: [secret],
  identify: ({ authInfo }) => ({ tenant: authInfo.extra.org, subject: authInfo.extra.sub }),
});

pager.tool(server, "search_tickets", {
  description: "Support tickets, oldest first.",
  input: z.object({ projects: z.array(z.string()).max(20) }),
  item: z.object({ id: z.number(), project: z.string(), title: z.string() }),
  key: "id",
  authorize: async ({ args, caller }) => {
    const readable = await projectsOf(caller);
    return {
      scope: { projects: args.projects.filter((project) => readable.includes(project)) },
      denied: args.projects.filter((project) => !readable.includes(project)),
    };
  },
  source: ({ caller, scope }) =>
    keyset(db, {
      query: { sql: "select * from tickets where org = ?", params: [caller.tenant] },
      orderBy: ["created_at"],
      key: "id",
      splitBy: { column: "project", values: scope.projects },
    }),
});
// #endregion

const client = await connect(server, { org: "acme", sub: "user-1" });
const projects = ["billing", "payroll"];
const { items, outcome } = await collect(toolPages(client, "search_tickets", { projects }));

assert.deepEqual([items.length, outcome.state], [2000, "partial"]);
assert.deepEqual(outcome.coverage?.gaps, [{ reason: "access_denied", detail: "payroll" }]);
