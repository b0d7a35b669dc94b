import { spawnSync } from "node:child_process";
import { readFileSync, rmdirSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { storeExport } from "../src/commands/import.js";
import { openDatabase } from "../src/database/open.js";
import { sql } from "../src/database/sql.js";
import { saveTickets } from "../src/tickets/save.js";
import { engines, scratchDatabase, scratchFile } from "./support/databases.js";
import { ids, overStdio, run, searchAll } from "./support/processes.js";
import { sample } from "./support/sample.js";

const csv = (...keys) =>
  scratchFile(
    ["Key,Summary,Status,Created", ...keys.map((key) => `${key},x,Open,2021-01-01`)].join("\n"),
  );
const formatOne = () =>
  scratchFile(readFileSync(new URL("fixtures/format-1.sqlite", import.meta.url)));

async function served(args, env) {
  const client = await overStdio(args, env);
  return (await searchAll(client).finally(() => client.close())).items;
}

for (const { engine, base } of engines) {
  describe.skipIf(!base)(engine, () => {
    test("an import is kept whole or not at all, and --csv leaves it alone", async () => {
      const { url, drop } = await scratchDatabase(base);
      onTestFinished(drop);
      const env = { DATABASE_URL: url };
      expect((await run(["import", csv("A-1", "A-2")], env)).stdout).toMatch("Imported 2 tickets");
      expect(ids(await served(["--csv", csv("B-1")], env))).toEqual(["B-1"]);

      const db = await openDatabase(url);
      onTestFinished(() => db.close());
      const store = (file, options = {}) => storeExport(db, file, { org: "main", ...options });
      await expect(store(csv("A-3"))).rejects.toThrow("already holds 2 tickets");
      await expect(store(csv("A-3", "A-2"), { add: true })).rejects.toThrow('line 3: the id "A-2"');
      await expect(store(csv("A-3", ""), { replace: true })).rejects.toThrow("line 3");
      await expect(store(csv(), { replace: true })).rejects.toThrow("no ticket");
      const lateClash = [...sample, sample[0]];
      await expect(
        db.write((session) => saveTickets(session, "main", lateClash)),
      ).rejects.toThrow();
      await store(csv("a-4"), { add: true });
      expect(ids(await served([], env))).toEqual(["A-1", "A-2", "a-4"]);

      await store(csv("C-1"), { replace: true });
      expect(await db.run(sql`select id from support_tickets`)).toEqual([{ id: "C-1" }]);
    });
  });
}

test("a database of format 1 opens, with its tickets, labels and memberships", async () => {
  const client = await overStdio(["--user", "agent-01"], { DATABASE_URL: `sqlite:${formatOne()}` });
  onTestFinished(() => client.close());
  expect(ids((await searchAll(client)).items)).toEqual(["BIL-1"]);
  expect((await searchAll(client, { label: "urgent" })).items).toEqual([
    {
      id: "BIL-1",
      project: "BIL",
      title: "Export fails, twice",
      status: "Open",
      open: true,
      assignee: "agent-01",
      nextAction: "Due 2021-10-14",
      labels: ["café", "urgent"],
      createdAt: "2021-09-30T17:20:00.000Z",
      closedAt: null,
      description: "Two\nlines",
    },
  ]);
});

test("an import revokes the generated members, and keeps real ones in any letter case", async () => {
  const env = { DATABASE_URL: `sqlite:${scratchFile("")}` };
  await served([], env);
  await run(["grant", "member-1", "billing"], env);
  await run(["import", csv("Billing-1"), "--replace"], env);
  expect(ids(await served(["--user", "member-1"], env))).toEqual(["Billing-1"]);
  const db = await openDatabase(env.DATABASE_URL);
  onTestFinished(() => db.close());
  expect(await db.run(sql`select subject from support_memberships where org = 'main'`)).toEqual([
    { subject: "member-1" },
  ]);
});

test("a database of a later format is refused", async () => {
  const url = `sqlite:${formatOne()}`;
  const db = await openDatabase(url);
  await db.run(sql`insert into support_schema values (999)`);
  await db.close();
  await expect(openDatabase(url)).rejects.toThrow("format 999");
});

describe("after a kill in mid-write", () => {
  function killWriter(file: string, spill: "on" | "off") {
    const script = `new (require("node-sqlite3-wasm").Database)(process.argv[1]).exec(
      "pragma cache_spill = ${spill}; begin; update support_tickets set title = hex(randomblob(3e6))");
      process.kill(process.pid, "SIGKILL")`;
    spawnSync(process.execPath, ["-e", script, file], { cwd: new URL("..", import.meta.url) });
    return { DATABASE_URL: `sqlite:${file}` };
  }

  test("the message names the lock, and without it the file opens unharmed", async () => {
    const file = formatOne();
    const env = killWriter(file, "off");
    expect((await run([], env)).stderr).toContain(`remove the folder ${file}.lock`);
    rmdirSync(`${file}.lock`);
    expect((await served([], env)).map(({ title }) => title)).toEqual([
      "Export fails, twice",
      "Sync stalls",
    ]);
  });

  test("a half-written file is refused, with the mend", async () => {
    const file = formatOne();
    const env = killWriter(file, "on");
    rmdirSync(`${file}.lock`);
    expect(await run([], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("sqlite3 "),
    });
  });
});
