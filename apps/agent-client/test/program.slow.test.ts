import { describe, expect, it } from "vitest";
import { dataDir } from "../../../tests/support/services.js";
import { csv, listen, reportJson, reportProgram as report } from "./support.js";

it("prints the coverage first, and the verdict last", async () => {
  const { status, stdout } = await report([]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Coverage\n +Projects.*\n +Statuses.*\n +Cutoff.*\n +Time zone[^]*Pages +5\n +State +complete/,
  );
  expect(stdout).toMatch(
    /By assignee[^]*\(unassigned\)[^]*Without a next action[^]*\nComplete: \d+ tickets\.\n$/,
  );
});

it("prints no credential", async () => {
  const url = await listen((_, { headers }, response) =>
    response.writeHead(400).end(headers.authorization),
  );
  const runs = await Promise.all([
    report(["--url", url], { TICKET_TOKEN: "token-secret" }),
    report(["--url", url.replace("//", "//u:pass-secret@")]),
    report(["--model", "m", "--model-url", url], { REPORT_MODEL_KEY: "model-secret" }),
  ]);
  expect(runs.map(({ status }) => status)).toEqual([1, 2, 0]);
  expect(JSON.stringify(runs)).not.toContain("-secret");
});

it("names the cause of a bad file, a misspelt status and a bad flag", async () => {
  expect(await report([...csv("A-1,One,Open,u1,someday,"), "--json"])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/line 2/i),
  });
  expect(await report(["--status", "Opne"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/"Opne" is unknown/),
  });
  expect((await report(["--consistency", "strong"])).status).toBe(2);
});

it("hands the server its settings, and the flags that say how to read a file", async () => {
  const file = csv("A-1,One,Open,u1,4/ago/21,", "A-2,Two,Open,u1,5/ago/21,");
  const args = [
    ...file,
    "--date-language",
    "es",
    "--column",
    "assignee=Summary",
    "--page-size",
    "1",
  ];
  const resume = ["--resume", `${file[1]}.saved`];
  const variables = { PAGINATION_SECRETS: "a-secret-for-tests-0123456789abcdef" };
  expect((await report([...args, ...resume, "--max-pages", "1"], variables)).status).toBe(3);
  const other = await report([...args, ...resume, "--column", "assignee=Status"], variables);
  expect(other.stderr).toContain("other options");
  const { stdout } = await report([...args, ...resume, "--json"], variables);
  expect(JSON.parse(stdout).byAssignee.map(({ assignee }) => assignee)).toEqual(["One", "Two"]);
});

const sum = (groups) => groups.reduce((total, { count }) => total + count, 0);

describe.skipIf(!dataDir)("the real exports", () => {
  const each = (flag, ...values) => values.flatMap((value) => [flag, value]);

  it("hadoop has 684 open tickets", async () => {
    const found = await reportJson(["--csv", `${dataDir}/hadoop-jira.csv`, "--status", "open"]);
    expect(found).toMatchObject({
      outcome: { state: "complete" },
      total: 684,
      byAssignee: [{ assignee: "(not recorded)", count: 684 }],
    });
  });

  it("spring has its known answers", async () => {
    const spring = (...args) => reportJson(["--csv", `${dataDir}/spring-jira.csv`, ...args]);
    const all = await spring(...each("--status", "Closed", "Resolved", "Done"));
    expect([all.total, sum(all.byAssignee), all.withoutNextAction.length]).toEqual([
      932,
      932,
      932 - 9,
    ]);
    expect(all.outcome.coverage.scope.projects).toHaveLength(19);
    expect(all.byAssignee).toHaveLength(33 + 1);
    expect(all.byAssignee).toContainEqual({ assignee: "user13", count: 196 });
    expect(all.byAssignee).toContainEqual({ assignee: null, count: 62 });
    const projects = each("--project", "SPR", "INT");
    expect((await spring(...projects, "--status", "resolved")).total).toBe(42);
    expect((await spring(...projects, "--status", "CLOSED")).total).toBe(277);
  });
});

it("refuses an endless answer at 64 MiB", async () => {
  const url = await listen((_body, _request, response) => {
    const spaces = Buffer.alloc(2 ** 20, " ");
    response.writeHead(200, { "content-type": "application/json" });
    response.on("drain", () => response.write(spaces)).write(spaces);
  });
  expect(await report(["--url", url])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("64 MiB"),
  });
});
