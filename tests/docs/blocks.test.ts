import { expect, it } from "vitest";
import { blocks, exampleShownBy, invoicesTable, npmBlocks, readmeSteps } from "./manual.mjs";
import { runners, testBlocks } from "./runners.js";

testBlocks("quick");

/** The blocks that other tests take from the manual. */
const ELSEWHERE = {
  "docs.test.ts and the examples' tests": blocks.filter(({ language }) => language === "ts"),
  "examples/examples.test.ts": blocks.filter(exampleShownBy),
  "tests/release/readme.mjs": readmeSteps,
  "tests/replicas/multi-tenant.slow.test.ts": [invoicesTable],
  "tests/release/npm-commands.mjs": npmBlocks,
  "packages/store/test/postgres.test.ts": blocks
    .filter(({ file, language }) => file === "packages/store/README.md" && language === "sql")
    .slice(0, 2),
};

const foundBy = ({ finds, usesPrevious }) =>
  blocks.filter(finds).flatMap((block) => (usesPrevious ? [block.previous, block] : [block]));

it("runs every block of the manual", () => {
  const run = new Set([...runners.map(foundBy), ...Object.values(ELSEWHERE)].flat());
  const idle = blocks.filter((block) => !run.has(block) && block.language !== "mermaid");
  const places = idle.map(({ place }) => place);
  expect(places, "Nothing runs these blocks. Add a runner to tests/docs/runners.ts").toEqual([]);
});

it("has a block for every runner", () => {
  const all = [...runners.map((each) => [each.does, foundBy(each)]), ...Object.entries(ELSEWHERE)];
  expect(all.filter(([, found]) => found.length === 0).map(([name]) => name)).toEqual([]);
});
