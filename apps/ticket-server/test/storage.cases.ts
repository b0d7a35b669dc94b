import { describe, expect, onTestFinished, test } from "vitest";
import { storeExport } from "../src/commands/import.js";
import { openDatabase } from "../src/database/open.js";
import { sql } from "../src/database/sql.js";
import { grant } from "../src/tickets/directory.js";
import { saveTickets } from "../src/tickets/save.js";
import { engines, formatOne, scratchDatabase, scratchFile } from "./support/databases.js";
import { inProcess } from "./support/in-process.js";
import { ids, searchAll } from "./support/processes.js";
import { sample } from "./support/sample.js";

const csv = (...keys) =>
  scratchFile(
    ["Key,Summary,Status,Created", ...keys.map((key) => `${key},x,Open,2021-01-01`)].join("\n"),
  );

async function served(options, env) {
  const client = await inProcess(options, env);
  return (await searchAll(client).finally(() => client.close())).items;
}

for (const { engine, base } of engines) {
  describe.skipIf(!base)(engine, () => {
    test("an import is kept whole or not at all", async () => {
      const { url, drop } = await scratchDatabase(base);
      onTestFinished(drop);
      const env = { DATABASE_URL: url };
      const db = await openDatabase(url);
      onTestFinished(() => db.close());
      const store = (file, options = {}) => storeExport(db, file, { org: "main", ...options });
      expect(await store(csv("A-1", "A-2"))).toBe(2);
      await expect(store(csv("A-3"))).rejects.toThrow("already holds 2 tickets");
      await expect(store(csv("A-3", "A-2"), { add: true })).rejects.toThrow('line 3: the id "A-2"');
      await expect(store(csv("A-3", ""), { replace: true })).rejects.toThrow("line 3");
      await expect(store(csv(), { replace: true })).rejects.toThrow("no ticket");
      const lateClash = [...sample, sample[0]];
      await expect(
        db.write((session) => saveTickets(session, "main", lateClash)),
      ).rejects.toThrow();
      await store(csv("a-4"), { add: true });
      expect(ids(await served({}, env))).toEqual(["A-1", "A-2", "a-4"]);

      await store(csv("C-1"), { replace: true });
      expect(await db.run(sql`select id from support_tickets`)).toEqual([{ id: "C-1" }]);
    });
  });
}

test("a database of format 1 opens, with its tickets, labels and memberships", async () => {
  const client = await inProcess({ user: "agent-01" }, { DATABASE_URL: `sqlite:${formatOne()}` });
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
  await served({}, env);
  const db = await openDatabase(env.DATABASE_URL);
  onTestFinished(() => db.close());
  await grant(db, "main", "member-1", ["billing"]);
  await storeExport(db, csv("Billing-1"), { org: "main", replace: true });
  expect(ids(await served({ user: "member-1" }, env))).toEqual(["Billing-1"]);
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
