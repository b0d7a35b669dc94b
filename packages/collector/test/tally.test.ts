import { expect, it } from "vitest";
import { collect, tally, tallyResult, toolPages, walk, type CallTool } from "../src/index.js";
import { failure, page, script } from "./support/scripts.js";

const tickets = [
  { id: 1, who: "ann", hours: 2, labels: ["a", "b", "a"] },
  { id: 2, who: null, hours: null, labels: [] },
  { id: 3, who: "ann", hours: 3, labels: ["b"] },
  { id: 4, who: "null", hours: 1, labels: ["b"] },
];
const first = page(tickets.slice(0, 2), "secret-token");
const call: CallTool = async ({ arguments: args }) =>
  args.continuation ? page(tickets.slice(2)) : first;
const pages = toolPages<(typeof tickets)[number]>(call, "t");

it("counts, sums and groups a whole walk", async () => {
  const result = await tally(walk(pages), { groupBy: "who", sum: "hours", where: (t) => t.id < 4 });
  expect(result).toMatchObject({ exact: true, count: 3, sum: 5 });
  expect(result.groups).toEqual([
    { key: "ann", count: 2, sum: 5 },
    { key: null, count: 1, sum: 0 },
  ]);
});

it("counts an item once in each group of a list", async () => {
  const { groups } = await tally(walk(pages), { groupBy: "labels" });
  expect(groups).toEqual([
    { key: "b", count: 3 },
    { key: "a", count: 1 },
    { key: null, count: 1 },
  ]);
});

it("cannot say none after an unfinished walk", async () => {
  const result = await tally(walk(pages, { budget: { pages: 1 } }), { where: (t) => t.id === 4 });
  expect(result).toMatchObject({ exact: false, atLeast: 0 });
  expect(result).not.toHaveProperty("count");
  expect(result.summary).toMatch(/^No match so far, but some may exist\. Partial/);
  expect(JSON.stringify(tallyResult(result))).not.toMatch(/"count"|mcpc1|secret-token/);
});

it("is not exact for a walk that was partly consumed", async () => {
  const stream = walk(pages);
  await stream[Symbol.asyncIterator]().next();
  expect(await tally(stream)).toMatchObject({ exact: false, atLeast: 3 });
});

it("is exact for a resumed walk only with the earlier items", async () => {
  const head = await collect(pages, { budget: { items: 3 } });
  const tail = await collect(pages, { resume: head.outcome.checkpoint });
  expect(tallyResult(await tally(tail)).structuredContent).toMatchObject({
    state: "partial",
    atLeast: 1,
  });
  const whole = { items: [...head.items, ...tail.items], outcome: tail.outcome };
  expect(await tally(whole)).toMatchObject({ exact: true, count: 4 });
});

it("refuses to sum what is no number, and ends the walk", async () => {
  const stream = walk(pages);
  await expect(tally(stream, { sum: "who" })).rejects.toThrow(/no finite number/);
  expect((await stream.outcome).reason).toBe("cancelled");
});

it("says so when a tool result leaves groups out, or the walk failed", async () => {
  const result = tallyResult(await tally(walk(pages), { groupBy: "who" }), { maxGroups: 1 });
  expect(JSON.parse(result.content[0]!.text)).toEqual(result.structuredContent);
  expect(result.structuredContent).toMatchObject({
    count: 4,
    omittedGroups: 2,
    groups: [{ key: "ann" }],
  });
  const failed = await tally(walk(toolPages(script(first, failure("expired")), "t")));
  expect(tallyResult(failed)).toMatchObject({ isError: true, structuredContent: { atLeast: 2 } });
});

it("says which fields no item has, in the summary and the tool result", async () => {
  const result = await tally(walk(pages), { groupBy: "woh", sum: "huors" });
  expect(result).toMatchObject({ exact: true, count: 4 });
  expect(tallyResult(result).structuredContent).toMatchObject({
    summary: expect.stringMatching(/^No item has the field "woh".*"huors"/),
    missingFields: ["woh", "huors"],
  });
});

it.each<[string, object[], boolean]>([
  ["who", [{ who: null }, { who: null }], false],
  ["who", [{}, { who: "ann" }], false],
  ["who", [], false],
  ["who.name", [{ who: null }], false],
  ["who.nmae", [{ who: null }, { who: { name: "ann" } }], true],
  ["tags.*.name", [{ tags: [] }], false],
  ["tags.*.nmae", [{ tags: [] }, { tags: [{ name: "a" }] }], true],
])("takes %s in %j for missing: %s", async (groupBy, items, missing) => {
  const result = await tally(walk(toolPages(script(page(items)), "t")), { groupBy });
  expect(result.missingFields).toEqual(missing ? [groupBy] : undefined);
});

const sumOf = (amounts: unknown[]) => {
  const rows = amounts.map((amount, id) => ({ id, amount, kind: "a" }));
  return tally(walk(toolPages(script(page(rows)), "t")), { sum: "amount", groupBy: "kind" });
};

it.each<[string, unknown[], object]>([
  ["decimal text", ["9.80", "0.20", "-1", "+.5", "1e2", ""], { sum: 109.5 }],
  ["tenths", Array(1000).fill(0.1), { sum: 100 }],
  ["amounts that cancel", [1e21, 0.01, -1e21], { sum: 0.01 }],
  [
    "more digits than a number holds",
    ["9007199254740993", "0.01"],
    { sum: 9007199254740994, sumDigits: "9007199254740993.01" },
  ],
])("sums %s exactly", async (_, amounts, sums) => {
  const result = await sumOf(amounts);
  expect(result).toMatchObject(sums);
  expect(result.groups).toEqual([{ key: "a", count: amounts.length, ...sums }]);
});

it.each([["1,5"], ["$3"], ["0x10"], ["1e999999999"], ["1e999"], [true], [[1]], [{}]])(
  "refuses to sum %j",
  async (amount) => {
    await expect(sumOf([amount])).rejects.toThrow(/no finite number/);
  },
);

it("keeps the caveat of a live walk", async () => {
  const coverage = { state: "complete", consistency: "live", key: ["id"] };
  const live = async () => ({ content: [], structuredContent: { coverage, items: tickets } });
  expect((await tally(walk(toolPages(live, "t")))).summary).toMatch(/^Exactly 4\..* Live: /);
});
