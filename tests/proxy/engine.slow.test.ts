// The SQL engine's process, under the built proxy. These read /proc.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { built } from "../support/programs.js";
import { scratchFile, start } from "../support/run.js";

const SERVER = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  const items = Array.from({ length: 3000 }, (_, id) => ({ id, total: id + ".50" }));
  const result = method === "tools/list"
    ? { tools: [{ name: "list", inputSchema: { type: "object" } }] }
    : { content: [{ type: "text", text: JSON.stringify({ items, has_more: false }) }] };
  if (id) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
})`;
const MEMORY_MB = 64;
/** What docs/reference/tables.md allows the engine, with its overshoot. */
const BOUND_MB = 1.25 * MEMORY_MB + 256 + 100;

const proc = (pid, file) => {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
};
const status = (pid, field) =>
  Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(proc(pid, "status"))?.[1] ?? 0);
const isEngine = (pid) => proc(pid, "cmdline").includes("tables-worker");

async function session(env = {}) {
  const program = built(
    "packages/cli",
    "proxy",
    "--memory-mb",
    `${MEMORY_MB}`,
    "--",
    process.execPath,
    "-e",
    SERVER,
  );
  const { child } = start({ ...program, env });
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  async function call(name, args = {}) {
    const request = {
      jsonrpc: "2.0",
      id: ++id,
      method: "tools/call",
      params: { name, arguments: args },
    };
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return JSON.parse((await lines.next()).value).result.content.map(({ text }) => text);
  }
  const { table, continuation } = JSON.parse((await call("list"))[0]);
  const query = async (sql) =>
    (await call("query_collected", { sql: sql.replaceAll("TABLE", table) }))[0];
  const engines = () =>
    readdirSync("/proc").filter((pid) => isEngine(pid) && status(pid, "PPid") === child.pid);
  return { child, call, query, engines, continuation };
}

const SUM = "select sum(total) n from TABLE";
const RIGHT = '"rows":[{"n":4500000}]';
const ENDLESS =
  "select count(*) from TABLE a, TABLE b, TABLE c, TABLE d where a.id + b.id + c.id + d.id = 7";

describe.skipIf(process.platform !== "linux")("the engine", () => {
  it.each([
    "select len(range(2000000000))",
    "select len(repeat('x', 4000000000))",
    "select len(string_agg(repeat('x', 100000) || a.id)) from TABLE a, TABLE b",
    "select range(12000000)",
  ])("is stopped within its memory, and the next query is right: %s", async (sql) => {
    const { query, engines } = await session();
    expect(await query(SUM)).toContain(RIGHT);
    const [engine] = engines();
    let peakKb = 0;
    const watch = setInterval(() => (peakKb = Math.max(peakKb, status(engine, "VmHWM"))), 2);
    expect(await query(sql).finally(() => clearInterval(watch))).toContain("out of memory");
    expect(peakKb / 1024).toSatisfy((mb) => mb > 50 && mb < BOUND_MB);
    expect(await query(SUM)).toContain(RIGHT);
  });

  it("is stopped at its time limit, and the next query is right", async () => {
    const { query } = await session();
    expect(await query(ENDLESS)).toContain("stopped after 10 seconds");
    expect(await query(SUM)).toContain(RIGHT);
  });

  it("starts with the first query, and ends with a proxy that is killed in the middle of one", async () => {
    const { child, query, engines } = await session();
    expect(engines()).toEqual([]);
    expect(proc(child.pid, "maps")).not.toContain("duckdb");
    await query(SUM);
    const [engine] = engines();
    const ticks = () => Number(proc(engine, "stat").split(" ")[13]);
    const before = ticks();
    query(ENDLESS).catch(() => undefined);
    await vi.waitUntil(() => ticks() > before + 20, { timeout: 9000 });
    child.kill("SIGKILL");
    await vi.waitUntil(() => !isEngine(engine), { timeout: 5000 });
  });

  it("says why where its binary cannot load, and the rest of the proxy works", async () => {
    const preload = scratchFile("no-binary.mjs");
    writeFileSync(preload, 'process.dlopen = () => { throw new Error("wrong ELF class"); };');
    const { call, query, continuation } = await session({
      NODE_OPTIONS: `--import=${pathToFileURL(preload)}`,
    });
    expect(await query(SUM)).toMatch(/DuckDB, did not load: wrong ELF class/);
    expect((await call("read_more", { continuation })).join()).toContain("total");
  });
});
