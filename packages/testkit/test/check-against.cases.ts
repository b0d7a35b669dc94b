import { check, createStand } from "@mcp-pagination/testkit";
import { expect, it } from "vitest";
import { connect } from "./connect.js";
import { toolOf } from "./verdicts.js";

const rows = createStand().expected("rows");
const compared = ({ checks }) => checks.find(({ id }) => id === "against");

async function ofStand(standOptions, options) {
  const client = await connect(createStand(standOptions).transport());
  return compared(await check(client, { tool: { name: "list_rows" }, ...options }));
}

/** Compares with a tool that resumes wherever `rest` says, given the last row sent. */
async function ofRows(served, options, rest = (last) => served.slice(served.indexOf(last) + 1)) {
  const client = toolOf(({ continuation }) => {
    const left = continuation ? rest(served.find(({ id }) => id === continuation)) : served;
    const next = left.length > 10 ? left[9].id : undefined;
    const coverage = { state: next ? "partial" : "complete", key: ["id"] };
    return { coverage, continuation: next, items: left.slice(0, 10) };
  });
  return compared(await check(client, { tool: { name: "list" }, ...options }));
}

const shuffled = rows.map((_, at) => rows[(at * 37) % rows.length]);

it.each([
  ["records", rows],
  ["bare keys", rows.map(({ id }) => id)],
  [
    "a table under a title",
    [["Export"], [], ["n", " ID "], ...rows.map(({ id }) => [1, id]), [""]],
  ],
])("passes a whole walk against %s", async (_, against) => {
  expect(await ofStand({}, { against })).toMatchObject({ verdict: "pass", missing: [], extra: [] });
});

it.each([
  ["in order", rows],
  ["reversed", rows.toReversed()],
  ["shuffled", shuffled],
])("reads the shape of a loss from an export %s", async (_, against) => {
  const tail = await ofStand({ faults: ["early-end"] }, { against });
  expect([tail.verdict, tail.missing.length]).toEqual(["fail", 75]);
  expect(tail.detail + tail.mend).toMatch(/tail is missing.*continuation and the budget/);

  const edges = await ofStand({ faults: ["boundary-loss"] }, { against });
  expect(edges.detail + edges.mend).toMatch(/page boundaries.*tie-breaker/);

  const later = (last) => rows.filter(({ createdAt }) => createdAt > last.createdAt);
  const ties = await ofRows(rows, { against }, later);
  expect(ties.detail + ties.mend).toMatch(/same createdAt.*tie-breaker/);

  const group = await ofRows(
    rows.filter((row) => row.group !== "payroll"),
    { against },
  );
  expect(group.detail + group.mend).toMatch(/group is payroll.*access and filters/);
  expect(group.mend).not.toMatch(/tie-breaker|budget/);

  const odd = await ofRows(
    rows.filter(({ amount }) => amount !== 15 && amount !== 47),
    { against },
  );
  expect(odd.detail).toMatch(/no pattern/);
});

it("lists the three tools that a gateway loses", async () => {
  const small = { sizes: { tools: 5 }, pageSize: 2 };
  const against = createStand(small).expected("tools");
  const options = { against, tool: undefined };
  expect(await ofStand({ ...small, faults: ["dropped-next-cursor"] }, options)).toMatchObject({
    subject: "tools/list",
    verdict: "fail",
    missing: ["tool_003", "tool_004", "last_page_tool"],
  });
});

it.each([
  ["resources", "resources/list"],
  ["templates", "resources/templates/list"],
  ["prompts", "prompts/list"],
])("tells that an export is of the %s", async (list, subject) => {
  const options = { against: createStand().expected(list), tool: undefined };
  expect(await ofStand({}, options)).toMatchObject({ subject, verdict: "pass" });
});

it("compares keys as text, under any column name, and warns of extra rows", async () => {
  const options = { against: [["Issue id"], ["7"]], againstKey: "Issue id" };
  const result = await ofRows([{ id: 7 }, { id: 8 }], options);
  expect(result).toMatchObject({ verdict: "warn", missing: [], extra: ["8"] });
});

it.each([
  [[{ id: "1.2E+17" }], /1\.2E\+17, a long number that a spreadsheet rounded/],
  [[{ id: "42" }], /42 where the server has 0042/],
  [[{ id: "120000000000000000" }], /where the server has 120000000000000001/],
  [[{ id: 2 ** 60 }], /too large to be exact/],
  [[{ ticket: 1 }], /no column id. It has: ticket/],
  [
    [
      ["id", "n"],
      ["0042", "1"],
      ["", "2"],
    ],
    /Row 3 of the export has no id/,
  ],
  [[], /no rows/],
])("names what is wrong with the export %j", async (against, detail) => {
  const result = await ofRows([{ id: "0042" }, { id: "120000000000000001" }], { against });
  expect([result.verdict, result.detail]).toEqual(["fail", expect.stringMatching(detail)]);
});

it("does not pass a comparison that the bound cut short", async () => {
  const result = await ofStand({}, { against: rows, maxPages: 3 });
  expect([result.verdict, result.detail]).toEqual(["fail", expect.stringMatching(/own bound/)]);
});
