import assert from "node:assert/strict";
// #region collect
import { collect, toolPages } from "@mcp-pagination/collector";
// #endregion
import { catalogPages, tally, tallyResult, walk } from "@mcp-pagination/collector";
import { arraySource, createPager } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { connect } from "./support/connect.js";

const Ticket = z.object({ id: z.number(), assignee: z.string().nullable() });
const all = Array.from({ length: 2500 }, (_, id) => ({ id, assignee: id % 5 ? "ada" : null }));
const server = new McpServer({ name: "tickets", version: "1.0.0" });
createPager().tool(server, "search_tickets", {
  description: "Support tickets.",
  input: z.object({ status: z.string() }),
  item: Ticket,
  key: "id",
  source: () => arraySource(all, { key: "id" }),
});
const client = await connect(server);
const saved: unknown[] = [];
const save = (ticket: unknown): Promise<number> => Promise.resolve(saved.push(ticket));

// #region collect
const { items, outcome } = await collect(toolPages(client, "search_tickets", { status: "open" }));
console.log(outcome.summary); // Complete: 2500 items in 3 pages.
// #endregion
const tools = await collect(catalogPages(client, "tools"));
assert.deepEqual([tools.items.length, tools.outcome.state], [1, "complete"]);
assert.deepEqual([items, outcome.summary], [all, "Complete: 2500 items in 3 pages."]);

// #region stream
const pages = toolPages(client, "search_tickets", { status: "open" }, { item: Ticket });

const tickets = walk(pages, { budget: { items: 1200 } });
for await (const ticket of tickets) await save(ticket);
const { state, checkpoint } = await tickets.outcome; // partial
// #endregion
assert.deepEqual([state, saved.length], ["partial", 1200]);

// #region resume
// A checkpoint holds the server's token, so keep it from models and logs.
const rest = await collect(pages, { resume: checkpoint });
console.log(rest.outcome.itemsBefore, rest.items.length); // 1200 1300
// #endregion
assert.deepEqual([[...saved, ...rest.items], rest.outcome.state], [all, "complete"]);

// #region tally
const unassigned = await tally(walk(pages), { where: (ticket) => ticket.assignee === null });
console.log(unassigned.exact ? unassigned.count : `at least ${unassigned.atLeast}`); // 500

const result = tallyResult(await tally(walk(pages), { groupBy: "assignee" }));
// #endregion
assert.equal(unassigned.exact && unassigned.count, 500);
assert.deepEqual(result.structuredContent.groups, [
  { key: "ada", count: 2000 },
  { key: null, count: 500 },
]);
await client.close();
