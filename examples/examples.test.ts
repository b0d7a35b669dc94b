import { readdirSync, readFileSync } from "node:fs";
import { format } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { blocks, exampleShownBy } from "../tests/docs/manual.mjs";
import { shownJson, shownText } from "../tests/docs/shown.js";
import { root } from "../tests/support/programs.js";

// The slow tests run every program as a process, which those for Node's own test runner need.
const topLevel = readdirSync(`${root}examples/src`)
  .filter((name) => name.endsWith(".ts"))
  .filter((name) => !readFileSync(`${root}examples/src/${name}`, "utf8").includes("node:test"))
  .map((name) => `examples/src/${name}`);
const programs = new Set([...topLevel, ...blocks.flatMap((block) => exampleShownBy(block) ?? [])]);

// Each program asserts its own result, and throws where it is wrong.
it.each([...programs])("%s gives the result that it and the manual state", async (path) => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  // Programs share their support modules, and some change its rows.
  vi.resetModules();
  await expect(import(`${root}${path}`)).resolves.toBeDefined();

  const printed = log.mock.calls.map((call) => `${format(...call)}\n`).join("");
  const value = log.mock.calls.flat().find((each) => typeof each === "object");
  for (const { language, text, place } of blocks.filter((each) => exampleShownBy(each) === path)) {
    if (language === "json") expect(value, place).toMatchObject(shownJson(text));
    else expect(printed, place).toMatch(shownText(text));
  }
});
