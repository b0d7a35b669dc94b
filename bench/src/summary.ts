// A summary of 100,000 SQLite rows beside one drain of them, and the memory that a summary holds.
import assert from "node:assert/strict";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { collect, toolPages } from "@mcp-pagination/collector";
import type { Source } from "@mcp-pagination/contract";
import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { createPager } from "@mcp-pagination/server";
import { z } from "zod";
import { createTickets, openDatabase, SELECT, Ticket } from "./drain/tickets.js";
import { scratchFolder } from "./measure/programs.js";
import { race } from "./measure/race.js";
import { printTable } from "./measure/table.js";

const ROWS = 100_000;
const MOST_DRAINS = 1.5;
const pager = createPager();

const file = join(scratchFolder(), "tickets.db");
createTickets(file, ROWS);
const db = sqlite(openDatabase("libsql", file));
const query = { sql: SELECT, params: ["acme"] };
const tickets = pager.define("tickets", {
  description: "Tickets, oldest first.",
  item: Ticket,
  key: "id",
  source: () => keyset<Ticket>(db, { query, orderBy: ["created_at"], key: "id" }),
});
const summary = pager.summary(null, "count", tickets, { groupBy: ["assignee"], sum: ["id"] });

// Both run in this process. Over a transport, the drain alone would grow dearer.
const ms = await race(
  {
    async drain() {
      assert.equal((await collect(toolPages(tickets.call, "tickets"))).items.length, ROWS);
    },
    async summary() {
      const result = await summary.call({ arguments: { groupBy: "assignee", sum: "id" } });
      const { count, sum, groups } = result.structuredContent;
      assert.deepEqual([count, sum, groups.length], [ROWS, (ROWS * (ROWS + 1)) / 2, 24]);
    },
  },
  { rounds: Number(process.env.SUMMARY_ROUNDS ?? 11) },
);
if (ms.summary / ms.drain > MOST_DRAINS) process.exitCode = 1;
printTable(
  "Counting and summing 100,000 rows by group",
  ["Summary, ms", "Drain, ms", "Times a drain"],
  [[ms.summary, ms.drain, ms.summary / ms.drain]],
);

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc") as () => void;

function heldBytes(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The megabytes that a summary holds when it reads its last page. */
async function held(count: number, groups: number): Promise<number> {
  let atTheEnd = 0;
  const source: Source<{ id: number; group: number }> = {
    consistency: "live",
    read({ after, limit }) {
      const from = Number(after?.[0] ?? 0);
      const items = Array.from({ length: Math.min(limit, count - from) }, (_, at) => {
        return { id: from + at, group: (from + at) % groups };
      });
      const next = from + limit < count ? [from + limit] : null;
      if (!next) atTheEnd = heldBytes();
      return Promise.resolve({ items, next, positionAfter: (at) => [from + at + 1] });
    },
  };
  const item = z.object({ id: z.number(), group: z.number() });
  const rows = pager.define("rows", {
    description: "Rows.",
    item,
    key: "id",
    source: () => source,
  });
  const { call } = pager.summary(null, "count", rows, { groupBy: ["group"], sum: ["id"] });
  const before = heldBytes();
  const { structuredContent } = await call({ arguments: { groupBy: "group", sum: "id" } });
  assert.equal(structuredContent.count, count);
  return (atTheEnd - before) / 1e6;
}

const memory = [];
for (const [count, groups] of [
  [ROWS, 10],
  [ROWS * 10, 10],
  [ROWS, 10_000],
] as const) {
  memory.push([count, groups, await held(count, groups)]);
}
printTable("The memory of a summary", ["Rows", "Groups", "MB held"], memory);
