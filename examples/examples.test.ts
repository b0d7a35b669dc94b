import { readdirSync, readFileSync } from "node:fs";
import { format } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { root } from "../tests/support/programs.js";

// The slow tests run every program as a process, which those for Node's own test runner need.
const programs = readdirSync(`${root}examples/src`)
  .filter((name) => name.endsWith(".ts"))
  .filter((name) => !readFileSync(`${root}examples/src/${name}`, "utf8").includes("node:test"));
const readme = readFileSync(`${root}README.md`, "utf8");
const quoted = new Map(
  Array.from(
    readme.matchAll(/<!-- output: examples\/src\/(\S+) -->\s+```text\n([^`]*)\n```/g),
    ([, name, text]) => [name, text],
  ),
);

it("has the programs whose output the README quotes", () => {
  expect(quoted.size).toBeGreaterThan(0);
  expect(programs).toEqual(expect.arrayContaining([...quoted.keys()]));
});

// Each program asserts its own result, and throws where it is wrong.
it.each(programs)("%s gives the result that it states", async (name) => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  // Programs share their support modules, and some change its rows.
  vi.resetModules();
  await expect(import(`${root}examples/src/${name}`)).resolves.toBeDefined();
  if (quoted.has(name))
    expect(log.mock.calls.map((call) => format(...call)).join("\n")).toBe(quoted.get(name));
});
