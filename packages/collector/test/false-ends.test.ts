import { expect, it } from "vitest";
import { collect, toolPages, type Profile, type ToolPagesOptions } from "../src/index.js";
import { BY_OFFSET, page, rows, script, text, verdict } from "./support/scripts.js";

const [one, two] = [rows(0, 2), rows(2, 4)];
const blocks = (...values: unknown[]) => ({ content: values.flatMap((v) => text(v).content) });
const opening = { results: one, paging: { next: { after: "a" } } };
const byToken = (step: object = {}): Profile => ({
  items: "items",
  key: "id",
  step: { by: "token", argument: "after", next: "next", ...step },
});
const omitting = byToken({ omittedAtEnd: true });
const tokens = (next: unknown) => [{ items: one, next }, { items: two }];
const totals = (...stated: number[]) =>
  stated.map((total, n) => ({
    results: rows(n * 2, n * 2 + 2),
    total,
    ...(n + 1 < stated.length && { paging: { next: { after: `t${n}` } } }),
  }));
const shas = (...names: string[]) => ({ items: names.map((sha) => ({ sha })), total_count: 4 });

// prettier-ignore
it.each<[string, ToolPagesOptions["profile"], object[], string, number]>([
  ["an error beside an empty list", "hubspot", [opening, { results: [], error: "429 Too Many Requests" }], "failed/rate_limited", 2],
  ["an error in a block of prose", "hubspot", [opening, blocks("Error: 429 rate limit", { results: [] })], "failed/rate_limited", 2],
  ["an error in a block of JSON", "gitlab", [one, blocks([], { status: 403, message: "no" })], "failed/access_denied", 2],
  ["an error in the text alone", "hubspot", [{ ...text("Failed to fetch"), structuredContent: { results: [] } }], "failed/source_failed", 0],
  ["a list of errors", "github-search", [{ items: [], errors: [{ message: "no" }] }], "failed/source_failed", 0],
  ["an error beside a bare array", undefined, [blocks("HTTP 503", [])], "failed/source_failed", 0],
  ["an error beside items", "hubspot", [{ results: one, error: "shard timed out" }], "partial/gaps", 2],
  ["error fields that are empty", "hubspot", [opening, { results: [], error: { code: 0, message: "fine" }, errors: [], status: 200 }], "complete/end", 2],
  ["headings that speak of errors", "hubspot", [blocks("Found 429 error reports", opening), blocks("No error events found", "Rate limit remaining: 9", { results: [] })], "complete/end", 2],
  ["a failed job as a block of its own", omitting, [{ ...text({ id: 1, error: "x" }), structuredContent: { items: [{ id: 1, error: "x" }] } }], "complete/end", 1],
  ["items that are errors", { ...omitting, items: "errors" }, [{ errors: one, status: 500 }], "complete/end", 2],

  ["hasNextPage under another profile", "jira", [{ issues: one, pageInfo: { hasNextPage: true } }], "partial/no_continuation", 2],
  ["isLast under another profile", "jira", [{ issues: one, isLast: false, nextPageToken: "x" }], "partial/no_continuation", 2],
  ["has_more on a later page", "hubspot", [opening, { results: two, has_more: true }], "partial/no_continuation", 4],
  ["has_more on an empty page", BY_OFFSET, [{ rows: [], meta: { has_more: true } }], "partial/no_continuation", 0],
  ["a token under another name", "jira", [{ issues: one, nextPageToken: "x" }], "unverified/no_end_signal", 2],
  ["a total under another name", "jira", [{ issues: one, totalCount: 45 }], "unverified/no_end_signal", 2],
  ["a token on a page that says it is the last", "hubspot", [{ results: one, has_more: false, next_cursor: "x" }], "complete/end", 2],
  ["a contract page with gaps", omitting, [page(one, undefined, { state: "partial", gaps: [{ reason: "access_denied" }] })], "partial/gaps", 2],
  ["a contract page that goes on", omitting, [page(one, "t")], "partial/no_continuation", 2],
  ["a contract page that is complete", omitting, [page(one)], "complete/end", 2],

  ["a token that is a number", byToken(), tokens(2), "unverified/offset_paging", 4],
  ["a number that is an id", byToken({ byOffset: false }), tokens(2), "complete/end", 4],
  ["an offset in a string", byToken({ argument: "offset" }), tokens("2"), "unverified/offset_paging", 4],
  ["an offset in disguise", byToken({ byOffset: true }), tokens("Mg=="), "unverified/offset_paging", 4],

  ["far fewer than a rising total", "hubspot", totals(2503, 2504, 2504), "partial/count_mismatch", 6],
  ["a shortfall no larger than the rise", "hubspot", totals(6, 8), "complete/end", 4],
  ["a total that also fell", "hubspot", totals(2503, 2505, 2504), "partial/count_mismatch", 6],

  ["a total filled without keys", "github-search", [shas("a", "b"), shas("b", "d"), shas()], "unverified/offset_paging", 4],
  ["a total met on one page without keys", "github-search", [shas("a", "b", "c", "d"), shas()], "complete/end", 4],
])("%s", async (_, profile, answers, expected, count) => {
  const results = answers.map((each) => ("content" in each || "structuredContent" in each ? each : text(each)));
  const { items, outcome } = await collect(toolPages(script(...results), "t", {}, { profile }), { retry: false });
  expect([verdict(outcome), items.length]).toEqual([expected, count]);
});

it("carries a rising total over a checkpoint", async () => {
  const call = script(...totals(2503, 2504, 2504).map(text));
  const pages = toolPages(call, "t", {}, { profile: "hubspot" });
  const { checkpoint } = (await collect(pages, { budget: { pages: 2 } })).outcome;
  expect((await collect(pages, { resume: checkpoint })).outcome.reason).toBe("count_mismatch");
});

it.each([
  [500, false, "complete/end"],
  [500, true, "partial/count_mismatch"],
  [1500, false, "complete/end"],
  [2050, false, "complete/end"],
])("resumed after %i of 2,100 by offset, with a repeat %s, ends %s", async (items, repeat, end) => {
  const data = repeat ? rows(0, 2100).with(2070, { id: 5 }) : rows(0, 2100);
  const call = async ({ arguments: { offset } }: { arguments: Record<string, unknown> }) =>
    text({ rows: data.slice(Number(offset), Number(offset) + 100), total: 2100 });
  const pages = toolPages(call, "t", {}, { profile: BY_OFFSET });
  const { checkpoint } = (await collect(pages, { budget: { items }, overlap: false })).outcome;
  expect(verdict((await collect(pages, { resume: checkpoint, overlap: false })).outcome)).toBe(end);
});

it.each([
  [{ consistency: "snapshot" }, "unverified/no_key"],
  [{ consistency: "frozen-ids" }, "unverified/no_key"],
  [{ consistency: "snapshot", total: { count: 3, exact: true } }, "complete/end"],
  [{ consistency: "live" }, "complete/end"],
])("names a key that came on two pages under %j, and ends %s", async (coverage, expected) => {
  const call = script(page(one, "t", coverage), page([{ id: 1, v: 2 }, { id: 2 }]));
  const { outcome } = await collect(toolPages(call, "t"));
  expect(verdict(outcome)).toBe(expected);
  expect(outcome.summary).toContain("Dropped 1 duplicate.");
});
