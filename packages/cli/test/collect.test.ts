import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import { createStand } from "@mcp-pagination/testkit";
import { expect, it, onTestFinished, vi } from "vitest";
import { built } from "../../../tests/support/programs.js";
import { scratchFile, start } from "../../../tests/support/run.js";

const collect = (...args) => start(built("packages/cli", "collect", ...args));
const lines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const json = (path) => JSON.parse(readFileSync(path, "utf8"));

async function serve(options) {
  const stand = createStand(options);
  const { url, close } = await stand.listen();
  onTestFinished(close);
  const outcome = scratchFile("outcome.json");
  const rows = (...args) =>
    collect("--url", String(url), "--tool", "list_rows", "--outcome", outcome, ...args);
  return { stand, url: String(url), outcome, rows };
}

it("writes items to stdout and the summary to stderr, and calls only the tool named", async () => {
  const { stand, rows, outcome } = await serve();
  const { status, stdout, stderr } = await rows().ended;
  expect([status, lines(stdout)]).toEqual([0, stand.expected("rows")]);
  expect(stderr).toMatch(/^Complete.*95/);
  expect(json(outcome)).toMatchObject({ state: "complete", items: 95, pages: 10 });
  const calls = stand.requests.filter(({ method }) => method === "tools/call");
  expect(new Set(calls.map(({ params }) => params.name))).toEqual(new Set(["list_rows"]));
});

it("reads a catalog over stdio", async () => {
  const { command, args } = built("apps/ticket-server");
  const { status, stdout } = await collect("--list", "resources", "--", command, ...args).ended;
  expect(status).toBe(0);
  expect(lines(stdout).length).toBeGreaterThan(250);
});

it.each([
  ["loop", 3, "no_progress"],
  ["early-end", 3, "count_mismatch"],
  ["expiry", 1, "expired"],
])("keeps what it read from a server with the fault %s", async (fault, code, reason) => {
  const { rows, outcome } = await serve({ faults: [fault] });
  const { status, stdout } = await rows().ended;
  expect([status, json(outcome).reason]).toEqual([code, reason]);
  expect(lines(stdout)).toHaveLength(json(outcome).items);
  expect(json(outcome).items).toBeGreaterThan(0);
});

it("is unverified under a profile file that knows no end signal", async () => {
  const { rows, outcome } = await serve({ faults: ["no-total"], sizes: { rows: 5 } });
  const profile = scratchFile("profile.json");
  writeFileSync(profile, '\uFEFF{ "items": "items", // a comment\r\n "key": "id", }');
  expect((await rows("--profile", profile).ended).status).toBe(4);
  expect(json(outcome).reason).toBe("no_end_signal");
});

it("resumes from a private file, also after a run that could not connect", async () => {
  const { stand, rows, outcome } = await serve();
  writeFileSync(outcome, "", { mode: 0o644 });
  const first = await rows("--max-items", "25").ended;
  expect([first.status, statSync(outcome).mode & 0o777]).toEqual([3, 0o600]);
  expect(first.stderr).not.toContain(json(outcome).checkpoint);
  const away = await collect(
    "--tool",
    "list_rows",
    "--resume",
    outcome,
    "--outcome",
    outcome,
    "--",
    "no-such-program",
  ).ended;
  expect([away.status, away.stderr]).toEqual([1, expect.stringContaining("no-such-program")]);
  const rest = await rows("--resume", outcome).ended;
  expect([rest.status, lines(first.stdout + rest.stdout)]).toEqual([0, stand.expected("rows")]);
  expect(json(outcome).itemsBefore).toBe(25);
  expect(await rows("--resume", outcome).ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("it is complete"),
  });
});

it.each(["SIGINT", "SIGTERM"])("writes the outcome on %s, and resumes exactly", async (signal) => {
  const { stand, rows, outcome } = await serve({ faults: ["endless"] });
  const run = rows();
  await once(run.child.stdout, "data");
  run.child.kill(signal);
  const first = await run.ended;
  expect([first.status, json(outcome).reason]).toEqual([3, "cancelled"]);
  stand.setFaults([]);
  const rest = await rows("--resume", outcome).ended;
  expect(lines(first.stdout + rest.stdout)).toEqual(stand.expected("rows"));
});

it("leaves no earlier run's complete behind when it is killed", async () => {
  const { stand, rows, outcome } = await serve();
  expect((await rows().ended).status).toBe(0);
  stand.setFaults(["endless"]);
  const run = rows();
  await once(run.child.stdout, "data");
  run.child.kill("SIGKILL");
  await run.ended;
  expect(json(outcome).state).toBe("partial");
});

it("writes the outcome on a closed pipe, with no checkpoint past lines that were lost", async () => {
  const { rows, outcome } = await serve({ sizes: { rows: 5 } });
  const run = rows();
  run.child.stdout.destroy();
  expect((await run.ended).status).toBe(3);
  expect(json(outcome)).toMatchObject({ state: "partial", reason: "cancelled" });
  expect(json(outcome)).not.toHaveProperty("checkpoint");
});

it("stops asking for pages while its reader is not reading, and still obeys Ctrl-C", async () => {
  const { stand, rows, outcome } = await serve({
    sizes: { rows: 2000 },
    faults: ["oversized-page"],
  });
  const run = rows();
  run.child.stdout.pause();
  await vi.waitUntil(() => stand.requests.some(({ method }) => method === "tools/call"), 30_000);
  run.child.kill("SIGINT");
  await once(run.child, "exit");
  expect(json(outcome).reason).toBe("cancelled");
  expect(json(outcome).pages).toBeLessThan(20);
});

it("counts the wait for a silent server in --timeout", async () => {
  const { status, stderr } = await collect(
    "--list",
    "tools",
    "--timeout",
    "0.3",
    "--",
    process.execPath,
    "-e",
    "process.stdin.resume()",
  ).ended;
  expect([status, stderr]).toEqual([3, expect.stringContaining("time budget")]);
});

it("prints no credential, even where the server repeats it", async () => {
  const http = createServer((request, response) => {
    response
      .writeHead(401)
      .end(
        `\u001B[2J${request.url} ${request.headers["x-key"]} ${request.headers.authorization} pass-secret`,
      );
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => void http.close());
  const url = `http://user:pass-secret@127.0.0.1:${http.address().port}/mcp?key=query%2B-secret`;
  const echo = "console.error('bad key', process.env.KEY); process.exit(1)";
  const runs = await Promise.all([
    collect("--list", "tools", "--url", url, "--header", "X-Key: header-secret").ended,
    collect("--list", "tools", "--env", "KEY=variable-secret", "--", process.execPath, "-e", echo)
      .ended,
    collect("--list", "tools", "--url", url, "--header", "header-secret").ended,
    collect("--list", "tools", "--haeder=K: header-secret").ended,
  ]);
  expect(runs.map(({ status }) => status)).toEqual([1, 1, 2, 2]);
  expect(runs[0].stderr).toContain("HTTP 401");
  expect(runs[1].stderr).toContain("bad key [redacted]");
  const printed = runs.map(({ stderr }) => stderr).join();
  for (const secret of ["-secret", btoa("user:pass-secret"), "\u001B"])
    expect(printed).not.toContain(secret);
});

it.each([
  [["--", "server"], /--tool NAME/],
  [["--list", "tools"], /Name the server/],
  [["--list", "things", "--", "server"], /Allowed choices/],
  [["--tool", "t", "--args", "[1]", "--", "server"], /JSON object/],
  [["--tool", "t", "--profile", "gitlob", "--", "server"], /gitlab/],
  [["--tool", "t", "--max-pages", "0", "--", "server"], /above 0/],
  [["--tool", "t", "--outcome", "/no/such/folder/o.json", "--", "server"], /Cannot write/],
])("exits 2 on %j", async (args, message) => {
  expect(await collect(...args).ended).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
