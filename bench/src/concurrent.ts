// Fifty simultaneous walks of the built ticket server, over HTTP on PostgreSQL, beside a single one.
import assert from "node:assert/strict";
import { collect, toolPages, type Pages } from "@mcp-pagination/collector";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { deploy, type Deployment } from "./concurrent/deployment.js";
import { median } from "./measure/race.js";
import { printTable } from "./measure/table.js";

const WALKS = 50;
const TICKETS = 2000;
const PAGE_SIZE = 100;
const ROUNDS = 3;

const ids = Array.from({ length: TICKETS }, (_, at) => `T-${String(at).padStart(6, "0")}`);

async function connect({ url, token }: Deployment): Promise<Client> {
  const client = new Client({ name: "bench", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
  return client;
}

/** Walks to the end, checks the result, and gives the time that the client waited for each page. */
async function timedWalk(client: Client): Promise<number[]> {
  const times: number[] = [];
  const pages = toolPages<{ id: string }>(client, "search_tickets", {}, { pageSize: PAGE_SIZE });
  const timed: Pages<{ id: string }> = {
    ...pages,
    read(request) {
      const began = performance.now();
      return pages.read(request).finally(() => times.push(performance.now() - began));
    },
  };
  const { items, outcome } = await collect(timed, { retry: false });
  assert.deepEqual([outcome.state, outcome.duplicates], ["complete", 0], outcome.summary);
  assert.equal(items.map(({ id }) => id).join(), ids.join());
  return times;
}

async function measure(deployment: Deployment): Promise<void> {
  const clients = await Promise.all(Array.from({ length: WALKS }, () => connect(deployment)));
  // The single walk is repeated, so that its 99th percentile rests on enough pages.
  const loads = [
    { clients: clients.slice(0, 1), repeats: 10, times: [] as number[], elapsed: 0 },
    { clients, repeats: 1, times: [] as number[], elapsed: 0 },
  ];
  await Promise.all(clients.slice(0, 10).map(timedWalk));
  for (let round = 0; round < ROUNDS; round++) {
    for (const load of loads) {
      const began = performance.now();
      for (let repeat = 0; repeat < load.repeats; repeat++) {
        load.times.push(...(await Promise.all(load.clients.map(timedWalk))).flat());
      }
      load.elapsed += performance.now() - began;
    }
  }
  await Promise.all(clients.map((client) => client.close()));

  printTable(
    `Simultaneous walks of ${TICKETS} tickets, ${PAGE_SIZE} a page, over HTTP on PostgreSQL`,
    ["At once", "Exact walks", "Median page, ms", "99th percentile, ms", "Pages a second"],
    loads.map(({ clients: { length }, repeats, times, elapsed }) => [
      length,
      length * repeats * ROUNDS,
      median(times),
      times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1] ?? NaN,
      (times.length / elapsed) * 1000,
    ]),
  );
}

const postgresUrl = process.env.TEST_POSTGRES_URL;
if (postgresUrl) {
  const deployment = await deploy(postgresUrl, ids);
  await measure(deployment).finally(() => deployment.stop());
} else {
  console.log("\nSimultaneous walks were not measured: set TEST_POSTGRES_URL.");
}
