import { catalogPages, collect } from "@mcp-pagination/collector";
import { check } from "@mcp-pagination/testkit";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { scratchFile } from "./support/databases.js";
import { inProcess } from "./support/in-process.js";
import { call, ids, search, searchAll } from "./support/processes.js";
import { MODES, openTickets, sample } from "./support/sample.js";

let client;
beforeAll(async () => void (client = await inProcess()));
afterAll(() => client.close());

test.each(MODES)("a %s walk gives the open tickets, oldest first", async (consistency) => {
  const { items, pages, coverage } = await searchAll(client, { consistency });
  expect(items).toEqual(openTickets);
  expect(pages.length).toBeGreaterThan(3);
  expect(coverage).toMatchObject({ state: "complete", consistency });
});

test("the rare label is on the last page alone, and its filter finds it", async () => {
  const { pages } = await searchAll(client);
  const rare = pages.map(({ items }) => ids(items.filter((t) => t.labels.includes("data-loss"))));
  expect([rare.flat(), rare.at(-1)]).toEqual([["T-0598"], ["T-0598"]]);
  expect(ids((await search(client, { label: "Data-Loss" })).items)).toEqual(["T-0598"]);
});

test("a past cutoff gives the tickets that were open then", async () => {
  const cutoff = "2025-01-08T12:00:00.000Z";
  const { items } = await searchAll(client, { cutoff });
  expect(items).toEqual(
    sample.filter((t) => t.createdAt <= cutoff && (t.open || t.closedAt > cutoff)),
  );
  expect(items.some(({ open }) => !open)).toBe(true);
});

test.each([
  [{ projects: ["biling"] }, '"billing"'],
  [{ statuses: ["Open", "Opne"] }, '"In Progress"'],
  [{ assignee: "agent-1" }, '"agent-01"'],
  [{ status: ["Open"] }, "status"],
])("the typo in %j is an error, not an empty answer", async (args, hint) => {
  const { coverage } = await search(client, args);
  expect(coverage.error.code).toBe("invalid_arguments");
  expect(coverage.note).toContain(hint);
});

test("a past cutoff is refused where closed tickets have no closing time", async () => {
  const other = await inProcess({
    csv: scratchFile("ID,Summary,Status,Created\n1,x,Done,2021-01-01"),
  });
  onTestFinished(() => other.close());
  expect((await search(other, { cutoff: "2021-06-01" })).coverage.note).toMatch("no closing time");
  for (const args of [{}, { cutoff: "2021-06-01", statuses: ["Done"] }]) {
    expect((await search(other, args)).coverage.state).toBe("complete");
  }
});

test("a column that the export lacks is unknown, and not empty", async () => {
  const other = await inProcess({
    csv: scratchFile("ID,Summary,Status,Created\n1,x,Open,2021-01-01"),
  });
  onTestFinished(() => other.close());
  const unknown = "(not recorded)";
  expect((await search(other)).items).toMatchObject([
    { assignee: unknown, nextAction: unknown, labels: [unknown] },
  ]);
  for (const args of [{ assignee: "unassigned" }, { label: "a" }, { withoutNextAction: true }]) {
    const { coverage } = await search(other, args);
    expect(coverage.error.code).toBe("invalid_arguments");
    expect(coverage.note).toMatch(`${Object.keys(args)[0]}: some tickets come from an export`);
  }
});

test("blank arguments count as left out", async () => {
  const blank = { projects: [], statuses: null, label: "", cutoff: "null" };
  expect((await searchAll(client, blank)).items).toEqual(openTickets);
});

test("ticket_summary counts in one call, and never counts a failure as none", async () => {
  const idle = openTickets.filter(({ nextAction }) => nextAction === null);
  const summary = await call(client, "ticket_summary", { withoutNextAction: true, label: null });
  expect(summary).toMatchObject({ state: "complete", exact: true, count: idle.length });
  const unassigned = idle.filter(({ assignee }) => assignee === null);
  expect(summary.groups).toContainEqual({ key: null, count: unassigned.length });

  const failed = await call(client, "ticket_summary", { projects: ["biling"] });
  expect(failed).toMatchObject({ state: "failed", exact: false });
  expect(failed).not.toHaveProperty("count");
});

test("every ticket is a resource, in pages", async () => {
  const { items, outcome } = await collect(catalogPages(client, "resources"));
  expect(items.map(({ name }) => name)).toEqual(ids(sample));
  expect(outcome).toMatchObject({ state: "complete", pages: 3 });
  const { contents } = await client.readResource({ uri: items.at(-1).uri });
  expect(JSON.parse(contents[0].text)).toEqual(sample.at(-1));
});

test("an id that needs escaping can be read by the URI that is listed", async () => {
  const file = scratchFile("ID,Summary,Status,Created\na/b ?#%é,x,Open,2021-01-01");
  const other = await inProcess({ csv: file });
  onTestFinished(() => other.close());
  const { contents } = await other.readResource((await other.listResources()).resources[0]);
  expect(JSON.parse(contents[0].text).id).toBe("a/b ?#%é");
});

test("the checker finds nothing to fail or warn of", async () => {
  const { checks } = await check(client, {
    tool: { name: "search_tickets" },
    against: openTickets,
  });
  expect(checks.filter(({ verdict }) => verdict === "fail" || verdict === "warn")).toEqual([]);
  expect(checks.filter(({ verdict }) => verdict === "pass").length).toBeGreaterThan(8);
});
