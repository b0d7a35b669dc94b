import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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
