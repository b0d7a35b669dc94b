// A whole walk of a catalog and of an array, at one size and at ten times that size.
import assert from "node:assert/strict";
import { catalogPages, collect, toolPages } from "@mcp-pagination/collector";
import { arraySource, createPager } from "@mcp-pagination/server";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { race } from "./measure/race.js";
import { printTable } from "./measure/table.js";

type Pages = Parameters<typeof collect>[0];

const SMALL = Number(process.env.GROWTH_SIZE ?? 5000);
const PAGE_SIZE = 100;
const MOST_GROWTH = 15;
const info = { name: "growth", version: "1" };

/** Out of order, since a sort of sorted rows is unfairly quick. */
const ids = (count: number): number[] =>
  Array.from({ length: count }, (_, at) => (at * 7919) % count);

async function catalog(count: number): Promise<Pages> {
  const server = new McpServer(info);
  for (const id of ids(count)) {
    server.registerResource(`note-${id}`, `note://${id}`, {}, () => ({ contents: [] }));
  }
  createPager().catalogs(server, { resources: { pageSize: PAGE_SIZE } });
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(info);
  await Promise.all([server.connect(far), client.connect(near)]);
  return catalogPages(client, "resources");
}

/** `copy` gives each walk an array that has not been sorted yet. */
function array(count: number, copy: boolean): Promise<Pages> {
  let rows = ids(count).map((id) => ({ id, title: `Row ${id}` }));
  const { call } = createPager().define("rows", {
    description: "Rows.",
    item: z.object({ id: z.number(), title: z.string() }),
    key: "id",
    cutoff({ now }) {
      if (copy) rows = [...rows];
      return now;
    },
    source: () => arraySource(rows, { key: "id" }),
  });
  return Promise.resolve(toolPages(call, "rows", {}, { pageSize: PAGE_SIZE }));
}

async function walker(
  open: (count: number) => Promise<Pages>,
  count: number,
  times: number,
): Promise<() => Promise<void>> {
  const pages = await open(count);
  return async () => {
    for (let walk = 0; walk < times; walk++) {
      const { items, outcome } = await collect(pages);
      assert.deepEqual([items.length, outcome.state], [count, "complete"]);
    }
  };
}

const cases = {
  "Registered resources": catalog,
  "An array, first walk": (count: number) => array(count, true),
  "An array, later walks": (count: number) => array(count, false),
};
const rows = [];
for (const [label, open] of Object.entries(cases)) {
  // Most single small walks end before their garbage is collected, so a median would not pay for it.
  const entrants = { ten: await walker(open, SMALL, 10), large: await walker(open, SMALL * 10, 1) };
  const { ten, large } = await race(entrants, { rounds: 9, warmUp: 2 });
  const small = ten / 10;
  rows.push([label, small, large, large / small]);
  if (large / small > MOST_GROWTH) process.exitCode = 1;
}
printTable(
  `Ten times the entries, ${PAGE_SIZE} a page`,
  ["Walk", `${SMALL} entries, ms`, `${SMALL * 10} entries, ms`, "Times the cost"],
  rows,
);
