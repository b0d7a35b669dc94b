// What an answer says beside its rows. The fields are those of real APIs, and the data is invented.
import { describe, expect, it } from "vitest";
import { inspectResult, toolPages } from "../src/index.js";
import { blocks } from "./support/foreign.js";
import { rows, script, text } from "./support/scripts.js";

const items = rows(0, 3);
const last = { items, has_more: false };
const profile = {
  items: "items",
  step: { by: "token", argument: "cursor", next: "next" },
  size: { argument: "limit", default: 100 },
};

/** Reads an answer, or a last page with these fields beside its items. */
async function read(given, args = {}, name = "list") {
  const result = given.content ? given : text({ ...last, ...given });
  const page = await toolPages(script(result), name, args, { profile }).read({ direct: true });
  expect(page.ok, page.message).toBe(true);
  return page;
}
const kinds = ({ signals }) => signals.map(({ of, known }) => (known ? `known ${of}` : of));

// prettier-ignore
it.each([
  [{ _shards: { total: 2, failed: 1, failures: [] } }, "known fault"],
  [{ _clusters: { total: 2, running: 0, partial: 1 } }, "known fault"],
  [{ unreachable: ["asia-east1"] }, "known fault"],
  [{ incompleteSearch: true }, "known fault"],
  [{ responseHeader: { status: 0, partialResults: true } }, "fault"],
  [{ status: { total: 6, failed: 2, successful: 4 } }, "fault"],
  [{ status: "PARTIAL_SUCCESS" }, "fault"],
  [{ StatusCode: "PartialData" }, "fault"],
  [{ failedLocations: ["b"] }, "fault"],
  [{ stats: { omitted: 12 } }, "fault"],
  [{ debug: { fanOut: { second: { timeout: true } } } }, "fault"],
  [{ sources: [{ id: "a", state: "ok" }, { id: "b", error: "refused" }] }, "fault"],
  [{ skipped_repositories: 2 }, "fault"],
  [{ id: "query-7", rows_dropped: 2 }, "fault"],
  [{ warning: { code: "UNREACHABLE", message: "A zone is down" } }, "fault"],
  [{ notices: [{ title: "Policy", type: "result set truncated due to authorization" }] }, "more"],
  [{ messages: [{ type: "WARN", text: "Peer 2 timed out" }] }, "fault"],
  [{ message: "4 results were hidden by your permissions" }, "fault"],
  [{ exceededTransferLimit: true }, "known more"],
  [{ appliedLimits: ["tool.responseBytesLimit"] }, "known more"],
  [{ _hits_capped: true }, "more"],
  [{ mayBeTruncated: true }, "more"],
  [{ truncation: { applied: true, limit: 3 } }, "more"],
  [{ maxResultsReached: true }, "more"],
  [{ stop_reason: "max_results" }, "more"],
  [{ remaining: 9 }, "more"],
  [{ jobComplete: false }, "more"],
  [{ AdditionalDataPending: true }, "more"],
  [{ summary: "Showing 3 of 90 tickets" }, "more"],
  [{ stats: { total: 90 } }, "more"],
  [{ numberMatched: 90 }, "more"],
  [{ ...text(last), _meta: { truncated: true } }, "known more"],
  [{ ...text({ ...last, timed_out: true }), structuredContent: last }, "known fault"],
  [blocks(last, { search: { shards_failed: 1 } }), "fault"],
  [blocks(last, "Could not fetch 2 of the projects."), "fault"],
  [blocks("Only the first 3 are listed.", last), "more"],
])("hears a loss in %j", async (given, kind) => {
  expect(kinds(await read(given))).toContain(kind);
});

const titled = ["Unable to load the page after a restart", "Results truncated", "Plain"].map(
  (title, id) => ({ id, title }),
);

// prettier-ignore
it.each([
  [{ _shards: { total: 5, skipped: 2, failed: 0 }, timed_out: false }],
  [{ limit: 100, skipped: 20, timeout: 30, skippedResults: 4 }],
  [{ quota_remaining: 298, rateLimit: { remaining: 9 }, api: { limit: 60, remaining: 9, reset: 1 } }],
  [{ allowPartialResults: true, truncated_fields: ["body"], truncation: { applied: false, limit: 9 } }],
  [{ facets: { status: { failed: 3 } }, aggregations: { errors: { value: 9 } }, counts_by_status: { failed: 1 } }],
  [{ summary: { failed: 2, total: 3 } }],
  [{ passed: 1, failed: 2 }],
  [{ includes: { tweets: [{ id: 1, truncated: true }] }, owner: { id: 1, partial: true } }],
  [{ labels: { nodes: [{ name: "a" }], pageInfo: { hasNextPage: true } } }],
  [{ ok: true, warning: "missing_charset" }],
  [{ warnings: ["The field x is deprecated, and calls with it will fail next year."] }],
  [{ note: "Descriptions are truncated to 200 characters. No results were omitted." }],
  [{ notice: "Calls are limited to 60 per minute." }],
  [{ hint: "If more results are available, pass the cursor. Results are limited to 20 per page." }],
  [{ total: 5999, currency: "EUR" }],
  [{ status: "failed", truncate: true }, { status: "failed", truncate: true }],
  [{ failed_count: 3 }, {}, "list_failed_jobs"],
  [blocks("Found 3 failed builds, 3 incomplete items and 2 hidden files", last)],
  [blocks('Results for "could not fetch":', last), { q: "could not fetch" }],
  [{ ...text(titled.map(({ id, title }) => `#${id} ${title.slice(0, 32)}`).join("\n")), structuredContent: { ...last, items: titled } }],
  [{ ...text(`Rows:\n<data>\n${JSON.stringify([...titled, ...titled])}\n</data>`), structuredContent: { ...last, items: [...titled, ...titled] } }],
  [text({ ...last, items: [{ id: 1, status: "failed", truncated: true, warnings: ["partial"] }] })],
])("hears none in %j", async (given, args, name) => {
  expect((await read(given, args, name)).signals).toEqual([]);
});

it("takes no word of the record around a list for one on the list", () => {
  const build = { id: 7, status: "failed", message: "Could not load keys", jobs: items };
  expect(inspectResult({ name: "list_jobs" }, {}, text(build))).toMatchObject({ items, notes: [] });
});

describe("what remains beside a token", () => {
  const goesOn = { has_more: true, next: "abc" };

  it("is no news", async () => {
    expect(kinds(await read({ ...goesOn, remaining: 240, done: false }))).toEqual([]);
  });

  it("is a signal where it is the rest of the window that was asked for", async () => {
    expect(kinds(await read({ ...goesOn, remainingCount: 97 }))).toEqual(["more"]);
  });
});

it("passes a warning on as one short line, with no token", async () => {
  const warning = `\u001b[2JThe index is stale.\nGo on with secret-token. ${"Sorry. ".repeat(99)}`;
  const { notes } = await read({ has_more: true, next: "secret-token", warnings: [warning] });
  expect(notes).toEqual([expect.stringMatching(/The index is stale\. Go on with \[token\]/)]);
  expect(notes[0].length).toBeLessThan(210);
  expect(notes[0]).not.toContain("\u001b");
});

it("calls no single result whole that has a signal, and shows why", () => {
  const found = inspectResult(undefined, {}, text({ ...last, failedLocations: ["b"] }));
  expect(found).toMatchObject({ whole: false, notes: ["failedLocations: b"] });
});

describe("an integer above 2^53", () => {
  const [a, b] = ["9007199254740993", "9007199254740992"];
  const list = `[{"id":${a},"parent":${b}},{"id":${b},"parent":${a}}]`;
  const exact = [
    { id: a, parent: b },
    { id: b, parent: a },
  ];

  it.each([
    ["the same JSON", [`{"items":${list}}`]],
    ["the bare list", [list]],
    ["a block for each item", [`{"parent":${b},"id":${a}}`, `{"parent":${a},"id":${b}}`]],
  ])("has its digits from a text that is %s", async (_, texts) => {
    const result = { ...blocks(...texts), structuredContent: { items: JSON.parse(list) } };
    expect((await read(result)).items).toEqual(exact);
  });

  it("is not guessed from a text that shows only some of the rows", async () => {
    const result = { ...text(`[{"id":${a}}]`), structuredContent: { items: JSON.parse(list) } };
    expect((await read(result)).items).toEqual(JSON.parse(list));
  });
});
