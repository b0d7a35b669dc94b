import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { built, root } from "../../tests/support/programs.js";
import { start } from "../../tests/support/run.js";

const file = `${root}examples/python/server.py`;
const run = (...args) => start(built("packages/cli", ...args, "--", "python3", file)).ended;

it("a Python server of under 60 lines passes the checker, and is read whole", async () => {
  expect(readFileSync(file, "utf8").split("\n").length).toBeLessThan(60);
  const checked = await run("check", "--tool", "list_tickets");
  expect(checked.stdout).not.toMatch(/^ +(fail|warn) /im);
  expect(checked.stdout).toMatch(/pass +junk-token/);
  expect(checked.status).toBe(0);
  const collected = await run("collect", "--tool", "list_tickets");
  expect([collected.status, collected.stdout.trim().split("\n").length]).toEqual([0, 250]);
});
