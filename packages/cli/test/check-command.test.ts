import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createStand } from "@mcp-pagination/testkit";
import { expect, it, onTestFinished } from "vitest";
import { built } from "../../../tests/support/programs.js";
import { cli, serve } from "./in-process.js";

const {
  command,
  args: [main],
} = built("packages/cli");
const stand = (...flags) => ["--", command, main, "stand", ...flags];

const NO_CATALOGS = { tools: 1, resources: 0, templates: 0, prompts: 0 };

it("exits 0 for an honest server over stdio", async () => {
  const { status: code, stdout } = await cli("check", "--tool", "list_rows", ...stand());
  expect(stdout).toMatch(/OK: 0 failed, 0 warned, 38 passed, 5 skipped/);
  expect(code).toBe(0);
});

it("exits 1 and prints the mend, for a loop and for a cut connection", async () => {
  for (const fault of ["loop", "cut-off"]) {
    const { url } = await serve({
      faults: [fault],
      faultyLists: ["prompts"],
      sizes: { ...NO_CATALOGS, prompts: 45 },
    });
    const { status: code, stdout } = await cli("check", "--url", url);
    expect(stdout).toMatch(/prompts\/list\n {2}FAIL {2}ends .*\n +Mend: /);
    expect(code).toBe(1);
  }
});

it("compares a CSV export", async () => {
  const folder = mkdtempSync(join(tmpdir(), "check-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "export.csv");
  const rows = createStand()
    .expected("rows")
    .map(({ id, group }) => `${id};${group}`);
  writeFileSync(file, ["Open rows", "Row ID;Group", ...rows, "\u001b[2J;x"].join("\r\n"));
  const flags = ["--tool", "list_rows", "--against", file, "--against-key", "row id", "--json"];
  const { status: code, stdout } = await cli(
    "check",
    ...flags,
    "--url",
    (await serve({ sizes: { ...NO_CATALOGS, rows: 93 } })).url,
  );
  const { missing } = JSON.parse(stdout).checks.at(-1);
  expect([code, missing]).toEqual([1, ["row_094", "row_095", "\u001b[2J"]]);
  expect(stdout).not.toContain("\u001b");
});

it("finds a leak over HTTP with a second identity, and prints no credential", async () => {
  const server = spawn(command, [main, "stand", "--port", "0", "--fault", "unbound-user", "--log"]);
  onTestFinished(() => void server.kill());
  let log = "";
  server.stderr.on("data", (chunk) => (log += chunk));
  const [url] = await once(createInterface(server.stdout), "line");
  const headers = ["--header", "Authorization: Bearer secret-ada-1"];
  const second = ["--second-header", "authorization: Bearer secret-bo-22"];
  const { status: code, stdout, stderr } = await cli("check", "--url", url, ...headers, ...second);
  expect([code, stdout.match(/FAIL {2}second-identity/g).length]).toEqual([1, 4]);
  expect(stdout + stderr).not.toMatch(/secret-/);
  server.kill();
  expect((await once(server, "close"))[0]).toBe(0);
  expect(JSON.parse(log.split("\n")[0])).toMatchObject({
    method: "initialize",
    user: "secret-ada-1",
  });
});

it("reports a server that does not start, also as JSON", async () => {
  const dying = ["--", command, "-e", "console.error('no database')"];
  const { status: code, stdout, stderr } = await cli("check", "--json", ...dying);
  expect([code, JSON.parse(stdout).checks[0].id]).toEqual([1, "ran"]);
  expect(stderr).toContain("no database");
});

it.each([
  [["check", "--against", "absent.csv", ...stand()], /Cannot read absent.csv/],
  [["check", "--against-key", "id", ...stand()], /go with --against/],
  [["check", "--second-header", "a: b", ...stand()], /--second-env with a command/],
  [["stand", "--fault", "lop"], /no fault "lop"/],
])("exits 2 for the usage error %#", async (args, message) => {
  expect(await cli(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
