import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fromSource } from "../../../tests/support/programs.js";
import { openDatabase } from "../src/database/open.js";
import { sql } from "../src/database/sql.js";
import { formatOne } from "./support/databases.js";

const TITLES = ["Export fails, twice", "Sign-in is slow", "Sync stalls"];

/** A process that is in the middle of a write, and commits it when its input ends. */
async function writer(file: string, how: "driver" | "server", spill = "on") {
  const { command, args, env } = fromSource(
    "apps/ticket-server/test/support/writer.ts",
    file,
    how,
    spill,
  );
  const child = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return {
    pid: child.pid,
    kill: () => (child.kill("SIGKILL"), exited),
    commit: () => (child.stdin.end(), exited),
  };
}

async function open(file: string) {
  const db = await openDatabase(`sqlite:${file}`);
  onTestFinished(() => db.close());
  return db;
}
const titles = async (db) =>
  (await db.run(sql`select title from support_tickets order by id`)).map(({ title }) => title);
const beside = (file) =>
  readdirSync(dirname(file)).filter((name) => name.startsWith(basename(file)));

test.each([
  ["before it touched the file", "driver", "off", false],
  ["with the file half written", "driver", "on", false],
  ["with the file half written, and its lock removed by hand", "driver", "on", true],
  ["that kept a mark", "server", "on", false],
])("a file opens as it was after the kill of a writer %s", async (_, how, spill, removed) => {
  const file = formatOne();
  const before = readFileSync(file);
  await (await writer(file, how, spill)).kill();
  expect(readFileSync(file).equals(before)).toBe(spill === "off");
  if (removed) rmdirSync(`${file}.lock`);

  const db = await openDatabase(`sqlite:${file}`);
  expect(await titles(db)).toEqual(TITLES);
  await db.close();
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(beside(file)).toEqual([basename(file)]);
});

test("a running server goes on after another process is killed", async () => {
  const file = formatOne();
  const db = await open(file);
  await (await writer(file, "server")).kill();
  expect(await titles(db)).toEqual(TITLES);
});

test.each(["driver", "server"])("the lock of a live %s is never broken", async (how) => {
  const file = formatOne();
  const live = await writer(file, how);
  await expect(open(file)).rejects.toThrow(`locked by process ${live.pid}`);
  expect(await live.commit()).toEqual([0, null]);
  const db = await open(file);
  expect((await titles(db)).map(({ length }) => length)).toEqual([6e6, 6e6, 6e6]);
  expect(await db.run(sql`pragma integrity_check`)).toEqual([{ integrity_check: "ok" }]);
});

test("nor is one whose holder is in another container, and so cannot be seen", async () => {
  const file = formatOne();
  await (await writer(file, "driver")).kill();
  writeFileSync(`${file}.user-1-0ther000-00000000`, "1");
  await expect(open(file)).rejects.toThrow("another machine or container");
  expect(existsSync(`${file}-journal`)).toBe(true);
});
