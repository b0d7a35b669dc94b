// The built proxy's tables. BENCH_BASELINE names a built checkout of another commit, to stand beside them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { connectTo, inRepository, scratchFolder } from "./measure/programs.js";
import { median } from "./measure/race.js";
import { printTable } from "./measure/table.js";
import { CLI, server, textOf, type Counts } from "./proxy/session.js";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
// A list that ends at a round number is doubted.
const ROWS = Number(process.env.BENCH_ROWS ?? 100_050);
const { BENCH_BASELINE } = process.env;

const GROUPED = "select fields_status_name as name, count(*) n from items group by 1";
const CORRELATED =
  "select count(*) n from items a where not exists (select 1 from items b where b.id = a.id + 1)";

const peakFile = join(scratchFolder(), "peak");
const peakMemory = `${pathToFileURL(inRepository("bench/src/measure/peak-memory.mjs")).href}?to=${encodeURIComponent(peakFile)}`;

const proxyOf = (cli: string): Promise<Client> =>
  connectTo(["--import", peakMemory, cli, "proxy", "--", process.execPath, ...server()]);

async function timed(client: Client, name: string, args: object): Promise<[number, string]> {
  const began = performance.now();
  const text = await textOf(client, name, args);
  return [performance.now() - began, text];
}

async function relayMb(cli: string): Promise<number> {
  const client = await proxyOf(cli);
  await client.listTools();
  for (let call = 0; call < 200; call++) await textOf(client, "echo", { word: "hello" });
  await client.close();
  return Number(readFileSync(peakFile, "utf8"));
}

/** Milliseconds. A correlated subquery that is stopped has none. */
async function session(cli: string, rows: number): Promise<number[]> {
  const client = await proxyOf(cli);
  await textOf(client, "list_rows", { dataset: rows });
  const collect = { tool: "list_rows", arguments: { dataset: rows }, sql: GROUPED };
  const [together, text] = await timed(client, "collect_all", collect);
  const { table, result } = JSON.parse(text) as { table: string; result: Counts };
  assert.equal(result.outcome.state, "complete");
  const query = (sql: string): Promise<[number, string]> =>
    timed(client, "query_collected", { sql: sql.replaceAll("items", table) });
  const again = [await query(GROUPED), await query(GROUPED), await query(GROUPED)];
  for (const { rows: groups } of [
    result,
    ...again.map(([, answer]) => JSON.parse(answer) as Counts),
  ]) {
    assert.deepEqual(
      groups.map(({ n }) => n),
      Array<number>(5).fill(rows / 5),
    );
  }
  const [correlated, answer] = await query(CORRELATED);
  await client.close();
  assert.match(answer, /"rows":\[\{"n":1\}\]|stopped after/);
  return [together, median(again.map(([ms]) => ms)), answer.includes("stopped") ? NaN : correlated];
}

const clis = [CLI, ...(BENCH_BASELINE ? [join(BENCH_BASELINE, "packages/cli/dist/main.js")] : [])];
const runs = clis.map((): number[][] => []);
const tenths: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  for (const [at, cli] of clis.entries())
    runs[at]?.push([...(await session(cli, ROWS)), await relayMb(cli)]);
  tenths.push((await session(CLI, ROWS / 10))[0] ?? NaN);
}

const figure = (of: number, at: number): number =>
  median((runs[of] ?? []).map((run) => run[at] ?? NaN));
const shown = (value: number): number | string => (Number.isNaN(value) ? "none" : value);
printTable(
  `${ROWS.toLocaleString("en-US")} rows of 500 bytes`,
  ["Measure", "This commit", "Baseline", "Ratio"],
  [
    ...[
      "Collected and counted, ms",
      "A grouped count, ms",
      "A correlated subquery, ms",
      "A proxy that only relays, peak MB",
    ].map((name, at) => [
      name,
      ...[figure(0, at), figure(1, at), figure(0, at) / figure(1, at)].map(shown),
    ]),
    ["Collected and counted, beside a tenth of the rows", "", "", figure(0, 0) / median(tenths)],
  ],
);
