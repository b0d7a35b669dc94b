// The built proxy: a small call beside a direct one, a grouped count beside `collect`, and tokens.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { connectTo, inRepository, scratchFolder } from "./measure/programs.js";
import { median, race } from "./measure/race.js";
import { printTable } from "./measure/table.js";
import { modelTokens } from "./proxy/model-tokens.js";
import { CLI, proxy, server, textOf, type Counts } from "./proxy/session.js";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const CALLS = 200;

async function smallCall(): Promise<void> {
  const [direct, through] = await Promise.all([connectTo(server()), connectTo(proxy())]);
  await Promise.all([direct.listTools(), through.listTools()]);
  const calls = (client: Client) => async (): Promise<void> => {
    for (let call = 0; call < CALLS; call++) {
      assert.equal(await textOf(client, "echo", { word: "hello" }), '{"word":"hello"}');
    }
  };
  const entrants = { direct: calls(direct), through: calls(through) };
  const ms = await race(entrants, { rounds: ROUNDS * 4, warmUp: ROUNDS });
  await Promise.all([direct.close(), through.close()]);
  printTable(
    "A small call",
    ["Direct, ms", "Through the proxy, ms", "Ratio"],
    [[ms.direct / CALLS, ms.through / CALLS, ms.through / ms.direct]],
  );
}

async function byCollect(rows: number): Promise<void> {
  const tool = ["--tool", "list_rows", "--args", JSON.stringify({ dataset: rows })];
  const args = [CLI, "collect", ...tool, "--", process.execPath, ...server()];
  const child = spawn(process.execPath, args, { cwd: inRepository(""), stdio: "ignore" });
  assert.deepEqual(await once(child, "exit"), [0, null]);
}

const peakFile = join(scratchFolder(), "peak");
const peakMemory = `${pathToFileURL(inRepository("bench/src/measure/peak-memory.mjs")).href}?to=${encodeURIComponent(peakFile)}`;

/** A whole session, as `collect` is a whole run. It also gives the time of the one call. */
async function byProxy(rows: number): Promise<{ callMs: number; peakMb: number }> {
  const client = await connectTo(["--import", peakMemory, ...proxy()]);
  const sql = "select fields_status_name name, count(*) n from items group by 1";
  const began = performance.now();
  const text = await textOf(client, "list_rows", { dataset: rows, all_pages_sql: sql });
  const callMs = performance.now() - began;
  await client.close();
  const { result } = JSON.parse(text) as { result: Counts };
  assert.equal(result.outcome.state, "complete");
  assert.deepEqual(
    result.rows.map(({ n }) => n),
    Array<number>(5).fill(rows / 5),
  );
  return { callMs, peakMb: Number(readFileSync(peakFile, "utf8")) };
}

async function groupedCount(): Promise<void> {
  const sizes = [];
  // A list that ends at a round number may have met a cap, and is not complete.
  for (const rows of [200, 10_050, 100_050]) {
    const runs: Awaited<ReturnType<typeof byProxy>>[] = [];
    const ms = await race(
      { collect: () => byCollect(rows), proxy: async () => runs.push(await byProxy(rows)) },
      { rounds: ROUNDS, warmUp: 0 },
    );
    const callMs = median(runs.map((run) => run.callMs));
    sizes.push({ rows, ...ms, callMs, peakMb: Math.max(...runs.map((run) => run.peakMb)) });
  }
  printTable(
    "Rows of 500 bytes, 100 a page, collected and grouped",
    ["Rows", "collect, ms", "Proxy, ms", "Ratio", "Peak MB"],
    sizes.map((size) => [
      size.rows,
      size.collect,
      size.proxy,
      size.proxy / size.collect,
      size.peakMb,
    ]),
  );
  // The smallest size shows what a call costs with next to no rows: mostly the engine's start.
  const [fixedMs = 0, , largestMs = 0] = sizes.map(({ callMs }) => callMs);
  printTable(
    "The proxy's one call, as a share of the largest",
    ["Rows", "Call, ms", "Share, %", "Share with the call of 200 rows taken off both, %"],
    sizes.map(({ rows, callMs }) => [
      rows,
      callMs,
      (100 * callMs) / largestMs,
      (100 * (callMs - fixedMs)) / (largestMs - fixedMs),
    ]),
  );
}

/** A details tool that takes 100 ms, by `each` and by a model that calls it row by row. */
async function callForEachRow(): Promise<void> {
  const rows = Number(process.env.BENCH_EACH_ROWS ?? 500);
  const client = await connectTo(proxy());
  const listed = await textOf(client, "list_rows", { dataset: rows, all_pages_sql: "select 1" });
  const { table } = JSON.parse(listed) as { table: string };
  const job = { tool: "get_worklog", arguments: { id: "{{id}}" }, each: `select id from ${table}` };
  async function single(): Promise<void> {
    for (let id = 0; id < rows; id++) await textOf(client, "get_worklog", { id });
  }
  async function each(): Promise<void> {
    const answer = await textOf(client, "collect_all", job);
    assert.match(answer, new RegExp(`"state":"complete".*"rows":${rows},`));
  }
  await textOf(client, "get_worklog", { id: 0 });
  const ms = await race({ single, each }, { rounds: 1, warmUp: 0 });
  await client.close();
  printTable(
    "A call for each row, at 100 ms a call",
    ["Rows", "One at a time, ms", "each, ms", "Times as fast"],
    [[rows, ms.single, ms.each, ms.single / ms.each]],
  );
}

await smallCall();
await callForEachRow();
await groupedCount();
const { TEST_DATA_DIR } = process.env;
if (TEST_DATA_DIR) await modelTokens(join(TEST_DATA_DIR, "hadoop-jira.csv"));
