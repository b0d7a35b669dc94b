// 100,000 SQLite rows over stdio: our server and collector, beside a hand-written tool and loop.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { collect, toolPages } from "@mcp-pagination/collector";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { createTickets, DRIVERS, type Ticket } from "./drain/tickets.js";
import { connectTo, scratchFolder, script } from "./measure/programs.js";
import { race } from "./measure/race.js";
import { printTable } from "./measure/table.js";

const ROWS = 100_000;
const folder = scratchFolder();
const [ourFile, handFile] = [join(folder, "ours.db"), join(folder, "hand.db")];
createTickets(ourFile, ROWS);
copyFileSync(ourFile, handFile);

async function ours(client: Client): Promise<unknown[]> {
  const { items, outcome } = await collect(toolPages(client, "tickets", { org: "acme" }));
  assert.equal(outcome.state, "complete");
  assert.equal(items.length, ROWS);
  return items;
}

async function byHand(client: Client): Promise<Ticket[]> {
  const items: Ticket[] = [];
  let cursor: string | undefined;
  do {
    const result = await client.callTool({ name: "tickets", arguments: { org: "acme", cursor } });
    const page = result.structuredContent as { items: Ticket[]; nextCursor?: string };
    items.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  assert.equal(items.length, ROWS);
  return items;
}

const rows = [];
for (const driver of DRIVERS) {
  const ourClient = await connectTo(script("drain/our-server.ts", driver, ourFile));
  const handClient = await connectTo(script("drain/hand-server.ts", driver, handFile));
  await Promise.all([ourClient.listTools(), handClient.listTools()]);
  assert.deepEqual(await ours(ourClient), await byHand(handClient));
  const ms = await race(
    { ours: () => ours(ourClient), hand: () => byHand(handClient) },
    { rounds: 21, warmUp: 2 },
  );
  rows.push([driver, (ROWS / ms.ours) * 1000, (ROWS / ms.hand) * 1000, ms.hand / ms.ours]);
  await Promise.all([ourClient.close(), handClient.close()]);
}
printTable(
  "Draining 100,000 rows over stdio",
  ["Driver", "Ours, rows a second", "By hand, rows a second", "Times its speed"],
  rows,
);
