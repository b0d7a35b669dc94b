import { existsSync, statSync } from "node:fs";
import wasm from "node-sqlite3-wasm";
import { expect, it } from "vitest";
import { scratchFile } from "../../../tests/support/run.js";
import { remoteServer, report, reportJson } from "./support.js";

it("says that a walk cut on its last page is unfinished, and then resumes it", async () => {
  let cutting = false;
  const { args, variables } = await remoteServer(
    (answer) => cutting && answer.includes('"state":"complete"'),
  );
  expect(await report(args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("TICKET_TOKEN"),
  });
  const whole = await reportJson(args, variables);
  const file = scratchFile("report.json");

  cutting = true;
  const { status, stdout } = await report(
    [...args, "--resume", file, "--label", "nonesuch"],
    variables,
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /State +failed \(network\)[^]*By assignee \(preliminary[^]*agent-01 +\d+[^]*The walk is unfinished/,
  );
  expect(stdout).toMatch(/Without a next action\n +At least \d+/);
  expect(stdout).not.toMatch(/None\.|Complete/);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  cutting = false;
  const other = await report([...args, "--resume", file, "--status", "Open"], variables);
  expect(other).toMatchObject({ status: 1, stderr: expect.stringContaining("other options") });
  const { total, byAssignee, withoutNextAction, pages } = whole;
  expect(await reportJson([...args, "--resume", file], variables)).toMatchObject({
    status: 0,
    total,
    byAssignee,
    withoutNextAction,
    pages,
  });
  expect(existsSync(file)).toBe(false);
});

it("never says that no ticket lacks an action, where it has merely seen none", async () => {
  const first = ["--page-size", "1", "--max-pages", "1"];
  const found = await reportJson(first);
  expect(found).toMatchObject({ status: 3, exact: false, total: 1, withoutNextAction: null });
  expect(found.outcome).not.toHaveProperty("checkpoint");
  expect((await report(first)).stdout).toMatch(/Without a next action\n +Unknown/);
});

it("says why a new walk is needed, and then starts one", async () => {
  const resume = ["--resume", scratchFile("report.json")];
  await report([...resume, "--max-pages", "2"]);
  expect(await report(resume)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/A new walk is needed: .*restarted/),
  });
  expect((await report(resume)).status).toBe(0);
});

it("counts tickets closed since the cutoff and tickets deleted separately", async () => {
  const file = scratchFile("tickets.db");
  let change = () => {};
  const { args, variables } = await remoteServer(
    (answer) => void (answer.includes('"page":1,') && change()),
    { DATABASE_URL: `sqlite:${file}` },
  );
  const before = await reportJson(args, variables);
  const [closed, ...deleted] = before.withoutNextAction.slice(-3).map(({ id }) => id);
  change = () => {
    const database = new wasm.Database(file);
    database.run("update support_tickets set status = 'Closed', closed_at = ? where id = ?", [
      new Date(Date.now() + 1).toISOString(),
      closed,
    ]);
    database.run("delete from support_tickets where id in (?, ?)", deleted);
    database.close();
  };
  expect(await reportJson([...args, "--consistency", "frozen-ids"], variables)).toMatchObject({
    status: 3,
    total: before.total - 2,
    closedSinceCutoff: 1,
    deleted: 2,
  });
});
