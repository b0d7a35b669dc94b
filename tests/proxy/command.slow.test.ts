import { spawnSync } from "node:child_process";
import { getEncoding } from "js-tiktoken";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { withAllPages } from "../../packages/proxy/src/tools/all-pages.js";
import { definitions, namesBeside } from "../../packages/proxy/src/tools/definitions.js";
import { built } from "../support/programs.js";
import { start } from "../support/run.js";
import { node, proxied } from "./clients.js";

const until = (check) => vi.waitUntil(check, { timeout: 30_000 });

/** A process that has ended may stay in the table until someone reaps it. */
function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !spawnSync("ps", ["-o", "stat=", "-p", String(pid)], {
      encoding: "utf8",
    }).stdout?.startsWith("Z");
  } catch {
    return false;
  }
}

describe.skipIf(process.platform === "win32")("leaves no child behind", () => {
  const STUBBORN = `process.on("SIGTERM", () => {}); setInterval(() => {}, 1e6); console.error("pid " + process.pid);`;
  const WITH_HELPER = `${STUBBORN}
    require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(STUBBORN)}], { stdio: ["ignore", 1, 2] });
    process.stdin.on("data", () => process.exit(5));`;

  it.each([
    ["the host closes stdin", (child) => child.stdin.end(), 0],
    ["it gets SIGTERM", (child) => child.kill("SIGTERM"), 0],
    ["it gets SIGKILL", (child) => child.kill("SIGKILL"), null],
    [
      "the server exits",
      (child) => child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n'),
      1,
    ],
  ])("when %s", async (_, end, status) => {
    const { child, output, ended } = start(proxied(node("-e", WITH_HELPER)));
    const pids = () => [...output.stderr.matchAll(/pid (\d+)/g)].map(([, pid]) => Number(pid));
    onTestFinished(() =>
      pids()
        .filter(isRunning)
        .forEach((pid) => process.kill(pid, "SIGKILL")),
    );
    await until(() => pids().length === 2);
    expect(pids().filter(isRunning)).toHaveLength(2);
    end(child);
    expect((await ended).status).toBe(status);
    await until(() => !pids().some(isRunning));
  });
});

it("hands on its whole environment, and logs no credential from it or from the command", async () => {
  const variables = {
    JIRA_API_TOKEN: "swordfish-one",
    DATABASE_URL: "postgres://me:swordfish-two@127.0.0.1/db",
    WHATEVER: "swordfish3AAAA1111BBBB",
    REGION: "north-atlantic",
  };
  const script = `const all = JSON.stringify([${Object.keys(variables).map((name) => `process.env.${name}`)}, process.argv]);
    console.log("Starting " + all); console.error(all); process.exit(1)`;
  const { child, ended } = start(
    proxied(node("-e", script, "--", "--api-key", "swordfish-four")),
    variables,
  );
  child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"initialize"}\n');
  const { status, stdout, stderr } = await ended;
  expect([status, JSON.parse(stdout).error.message]).toEqual([1, "The server exited with code 1."]);
  expect(stderr).toContain("north-atlantic");
  expect(stderr).not.toContain("swordfish");
});

it.each([
  [["--profile", "gitlab", "--", "x"], /TOOL=NAME/],
  [["--export-dir", "no/such/folder", "--", "x"], /not a folder/],
  [["--result-bytes", "2", "--", "x"], /from 16/],
  [[], /Name the server/],
])("refuses %j", async (flags, message) => {
  const { status, stdout, stderr } = await start(built("packages/cli", "proxy", ...flags)).ended;
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
});

it("is not loaded by the other commands", async () => {
  const hooks = `export function resolve(name, context, next) {
    if (/^@mcp-pagination.proxy|duckdb/.test(name)) throw new Error("Loaded " + name);
    return next(name, context);
  }`;
  const data = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
  const register = data(
    `import { register } from "node:module"; register(${JSON.stringify(data(hooks))})`,
  );
  const run = (...args) =>
    start(node(`--import=${register}`, ...built("packages/cli", ...args).args)).ended;
  const server = ["--", "no-such-server"];
  const [collect, proxy] = await Promise.all([
    run("collect", "--list", "tools", ...server),
    run("proxy", ...server),
  ]);
  expect([collect.stderr, proxy.stderr]).toEqual([
    expect.stringMatching(/^Failed/m),
    expect.stringMatching(/Loaded/),
  ]);
  expect(collect.stderr).not.toMatch(/Loaded/);
});

it("defines its three tools under 700 tokens", () => {
  const longest = definitions(namesBeside([], "jira_cloud_"), { saves: true });
  expect(getEncoding("o200k_base").encode(JSON.stringify(longest)).length).toBeLessThan(700);
});

it("adds under 50 tokens to a list tool, its wider outputSchema included", () => {
  const inputSchema = { type: "object", properties: { cursor: { type: "string" } } };
  const tool = { name: "list_rows", inputSchema, outputSchema: { type: "object" } };
  const encoding = getEncoding("o200k_base");
  const tokens = (value) => encoding.encode(JSON.stringify(value)).length;
  expect(tokens(withAllPages(tool)) - tokens(tool)).toBeLessThan(50);
});
