import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { scratchFile } from "../../../tests/support/run.js";
import { cli, json, lines, serve } from "./in-process.js";

const collect = (...args) => cli("collect", ...args);

it("writes items to stdout and the summary to stderr, and calls only the tool named", async () => {
  const { stand, rows, outcome } = await serve();
  const { status, stdout, stderr } = await rows();
  expect([status, lines(stdout)]).toEqual([0, stand.expected("rows")]);
  expect(stderr).toMatch(/^Complete.*95/);
  expect(json(outcome)).toMatchObject({ state: "complete", items: 95, pages: 10 });
  const calls = stand.requests.filter(({ method }) => method === "tools/call");
  expect(new Set(calls.map(({ params }) => params.name))).toEqual(new Set(["list_rows"]));
});

it.each([
  ["loop", 3, "no_progress"],
  ["early-end", 3, "count_mismatch"],
  ["expiry", 1, "expired"],
])("keeps what it read from a server with the fault %s", async (fault, code, reason) => {
  const { rows, outcome } = await serve({ faults: [fault] });
  const { status, stdout } = await rows();
  expect([status, json(outcome).reason]).toEqual([code, reason]);
  expect(lines(stdout)).toHaveLength(json(outcome).items);
  expect(json(outcome).items).toBeGreaterThan(0);
});

it("is unverified under a profile file that knows no end signal", async () => {
  const { rows, outcome } = await serve({ faults: ["no-total"], sizes: { rows: 5 } });
  const profile = scratchFile("profile.json");
  writeFileSync(profile, '\uFEFF{ "items": "items", // a comment\r\n "key": "id", "step": null, }');
  expect((await rows("--profile", profile)).status).toBe(4);
  expect(json(outcome).reason).toBe("no_end_signal");
});

it("resumes from a private file, also after a run that could not connect", async () => {
  const { stand, rows, outcome } = await serve();
  writeFileSync(outcome, "", { mode: 0o644 });
  const first = await rows("--max-items", "25");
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
  );
  expect([away.status, away.stderr]).toEqual([1, expect.stringContaining("no-such-program")]);
  const rest = await rows("--resume", outcome);
  expect([rest.status, lines(first.stdout + rest.stdout)]).toEqual([0, stand.expected("rows")]);
  expect(json(outcome).itemsBefore).toBe(25);
  expect(await rows("--resume", outcome)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("it is complete"),
  });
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
  );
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
  const runs = [
    await collect("--list", "tools", "--url", url, "--header", "X-Key: header-secret"),
    await collect(
      "--list",
      "tools",
      "--env",
      "KEY=variable-secret",
      "--",
      process.execPath,
      "-e",
      echo,
    ),
    await collect("--list", "tools", "--url", url, "--header", "header-secret"),
    await collect("--list", "tools", "--haeder=K: header-secret"),
  ];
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
  expect(await collect(...args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
