import { describe, expect, it } from "vitest";
import { collect, parseProfile, toolPages } from "../src/index.js";
import type { CallTool, ProfileFunction, ToolPagesOptions } from "../src/index.js";
import { blocks, Table, walkTool, type Args } from "./support/foreign.js";
import { BY_OFFSET, BY_TOKEN, QUICK, rows, script, text, verdict } from "./support/scripts.js";

const [one, two] = [rows(0, 3), rows(3, 6)];
const info = (hasNextPage: boolean) => ({ pageInfo: { hasNextPage, endCursor: "c" } });
const unflagged = { ...BY_TOKEN, more: undefined };

// prettier-ignore
it.each<[string, ToolPagesOptions["profile"], unknown[], string, number]>([
  ["an ignored offset", BY_OFFSET, [{ rows: one }], "partial/no_progress", 3],
  ["6 of a stated 45", BY_TOKEN, [{ rows: rows(0, 6), hasMore: false, total: 45 }], "partial/count_mismatch", 6],
  ["a total of 0 past the end", BY_OFFSET, [{ rows: one, total: 45 }, { rows: [], total: 0 }], "partial/count_mismatch", 3],
  ["hasMore and no token", BY_TOKEN, [{ rows: one, hasMore: true, total: 45 }], "partial/no_continuation", 3],
  ["a flag that is absent", BY_TOKEN, [{ rows: one }], "unverified/no_end_signal", 3],
  ["a flag that is text", BY_TOKEN, [{ rows: one, hasMore: "no" }], "failed/unreadable", 0],
  ["a token path never seen", unflagged, [{ rows: one, nxt: "t" }], "unverified/no_end_signal", 3],
  ["a token path seen once", unflagged, [{ rows: one, next: "t" }, { rows: two }], "complete/end", 6],
  ["a token that is an object", unflagged, [{ rows: one, next: {} }], "failed/unreadable", 0],
  ["items that are absent", BY_TOKEN, [{ data: one, hasMore: false }], "failed/unreadable", 0],
  ["an error as prose", "gitlab", [one, two, "Error: 429 Too Many Requests"], "failed/rate_limited", 6],
  ["hubspot", "hubspot", [{ results: one, paging: { next: { after: "3" } } }, { results: two }], "complete/end", 6],
  ["hubspot on one page", "hubspot", [{ results: one }], "complete/end", 3],
  ["github-issues", "github-issues", [{ issues: [{ number: 1 }], ...info(true), totalCount: 2 }, { issues: [{ number: 2 }], ...info(false), totalCount: 2 }], "complete/end", 2],
  ["github-list", "github-list", [one, two, []], "unverified/offset_paging", 6],
  ["github-search", "github-search", [{ items: one, total_count: 3 }, { items: [], total_count: 3 }], "complete/end", 3],
  ["github-search, timed out", "github-search", [{ items: one, incomplete_results: true }, { items: [] }], "partial/gaps", 3],
  ["github-search at its cap", "github-search", [{ items: rows(0, 1000), total_count: 2503 }, "Error 422"], "partial/gaps", 1000],
  ["jira cloud", "jira", [{ issues: [{ key: "A" }], total: -1, next_page_token: "t" }, { issues: [{ key: "B" }], total: -1 }], "complete/end", 2],
  ["jira without tokens", "jira", [{ issues: [{ key: "A" }], total: 45 }], "partial/count_mismatch", 1],
  ["relay", "relay", [{ edges: one.map((node) => ({ node })), ...info(true) }, { nodes: two, ...info(false) }], "complete/end", 6],
  ["relay with errors", parseProfile({ extends: "relay", root: "data.x" }), [{ data: { x: { nodes: one, ...info(false) } }, errors: [{ message: "no" }] }], "failed/source_failed", 0],
])("%s", async (_, profile, answers, expected, count) => {
  const pages = toolPages(script(...answers.map(text)), "t", {}, { profile });
  const { items, outcome } = await collect(pages, QUICK);
  expect([verdict(outcome), items.length]).toEqual([expected, count]);
});

describe("a profile that does not quite fit", () => {
  const table = new Table(133);
  const size = { argument: "limit", default: 40 };
  const step = { by: "token", argument: "after", next: "next" } as const;
  const base = { items: "rows", key: "id", step, size };
  const omitting = { ...base, step: { ...step, omittedAtEnd: true } };
  const byPage = { ...base, step: { by: "page", argument: "page" } } as const;
  const after = (args: Args) => table.after(args.after, args.limit);
  const echoing = (args: Args) => ({
    rows: after(args).rows,
    next: `t${after(args).last ?? args.after.slice(1, -1)}z`,
  });
  const derived = (args: Args) => after(args).rows.length === args.limit;

  // prettier-ignore
  it.each<[string, ToolPagesOptions["profile"], (args: Args) => unknown, string, number, Args?]>([
    ["pages from 0", byPage, (a) => ({ rows: table.page(a.page ?? 0, a.limit).rows }), "complete/end", 133],
    ["pages from 1", byPage, (a) => ({ rows: table.page((a.page ?? 1) - 1, a.limit).rows }), "complete/end", 133],
    ["a flag of the last page", { ...base, more: "isLast" }, (a) => ({ rows: after(a).rows, next: after(a).next, isLast: !after(a).more }), "partial/no_continuation", 133],
    ["such a flag by another name", { ...base, more: "fin" }, (a) => ({ rows: after(a).rows, next: after(a).next, fin: !after(a).more }), "partial/no_continuation", 133],
    ["such a flag, negated", { ...base, more: "!fin" }, (a) => ({ rows: after(a).rows, next: after(a).next, fin: !after(a).more }), "complete/end", 133],
    ["a token stripped from a full page", omitting, (a) => ({ rows: after(a).rows }), "unverified/no_end_signal", 40],
    ["a list of exactly one page", omitting, (a) => new Table(40).after(a.after, a.limit), "complete/end", 40],
    ["a flag derived under a clamp", { ...base, more: "on", size: { ...size, default: 100 } }, (a) => ({ rows: after(a).rows, on: derived(a), next: derived(a) ? after(a).next : null }), "complete/end", 133],
    ["a total that is a full page's length", { items: "rows", total: "total", step: null, size: { argument: "limit" } }, () => ({ rows: rows(0, 2), total: 2 }), "unverified/no_end_signal", 2, { limit: 2 }],
    ["a token derived under a clamp", { ...base, size: { ...size, default: 100 } }, (a) => ({ rows: after(a).rows, next: derived(a) ? after(a).next : null }), "complete/end", 133],
    ["a function's total that is a full page's length", async () => ({ items: rows(0, 2), total: 2 }), () => [], "unverified/no_end_signal", 2, { limit: 2 }],
    ["a function's total below the limit", async () => ({ items: rows(0, 2), total: 2 }), () => [], "complete/end", 2, { limit: 9 }],
    ["a total below the limit", { items: "rows", total: "total" }, () => ({ rows: rows(0, 2), total: 2 }), "complete/end", 2, { limit: 9 }],
    ["an empty list that is truncated", omitting, () => ({ rows: [], truncated: true }), "partial/gaps", 0],
    ["an echoed token", base, echoing, "complete/end", 133],
    ["an echoed token, foreseen", { ...base, step: { ...step, echoedAtEnd: true } }, echoing, "complete/end", 133],
    ["one call for everything", { items: "rows", whole: true }, () => ({ rows: one }), "complete/end", 3],
    ["one call that is not everything", { items: "rows", whole: true }, () => ({ rows: one, next_cursor: "x" }), "unverified/no_end_signal", 3],
    ["a null edge", "relay", () => ({ edges: [{ node: { id: 1 } }, { node: null }], ...info(false) }), "complete/end", 1],
    ["GitHub's last page with no items", "github-search", (a) => ({ incomplete_results: false, ...(a.page === 1 && { items: one }) }), "complete/end", 3],
    ["blocks of arrays in a function", async ({ call }) => ({ items: (await call({})).json as [], next: null }), () => blocks([{ id: 1 }], [{ id: 2 }]), "complete/end", 2],
    ["like blocks in a function", async ({ call }) => ({ items: [(await call({})).json], next: null }), () => blocks({ id: 1 }, { id: 2 }), "failed/unreadable", 0],
  ])("%s", async (_, profile, answer, expected, count, args = {}) => {
    const { items, outcome } = await walkTool("after:s page:n limit:n", answer, { profile, args });
    expect([verdict(outcome), items.length], outcome.summary).toEqual([expected, count]);
  });

  it.each(["number", "sha", "name"])("drops the repeats of github-list by %s", async (field) => {
    const pages = [["a", "b"], ["b", "c"], []].map((names) =>
      text(names.map((name) => ({ [field]: name }))),
    );
    const source = toolPages(script(...pages), "t", {}, { profile: "github-list" });
    expect((await collect(source, { overlap: false })).items).toHaveLength(3);
  });

  it("doubts HubSpot's search after a deletion", async () => {
    const changing = new Table(133);
    const { verdict: end } = await walkTool(
      "",
      (args, call) => {
        if (call === 2) changing.ids.shift();
        const { rows: results, more, end: next } = changing.at(args.after, args.limit);
        return { results, ...(more && { paging: { next: { after: String(next) } } }) };
      },
      { profile: "hubspot" },
    );
    expect(end).toBe("unverified/offset_paging");
  });

  it("knows where HubSpot's search stops", async () => {
    const { outcome } = await walkTool(
      "",
      ({ after: at = 0 }) => ({
        results: rows(Number(at), Number(at) + 2500),
        ...(Number(at) < 7500 && { paging: { next: { after: String(Number(at) + 2500) } } }),
      }),
      { profile: "hubspot", name: "hubspot-search-objects" },
    );
    expect(outcome).toMatchObject({ state: "partial", reason: "gaps", items: 10_000 });
  });
});

it("steps into nested arguments by what arrived, and leaves the caller's alone", async () => {
  const call = script(...[rows(0, 100), rows(100, 150), []].map((each) => text({ rows: each })));
  const args = { query: { q: "x" } };
  const step = { by: "offset", argument: "query.offset" } as const;
  const profile = { ...BY_OFFSET, step, size: { argument: "query.limit" } };
  await collect(toolPages(call, "t", args, { profile, pageSize: 200 }), { overlap: false });
  expect(call.calls.map((each) => each.arguments)).toEqual(
    [0, 100, 150].map((offset) => ({ query: { q: "x", offset, limit: 200 } })),
  );
  expect(args).toEqual({ query: { q: "x" } });
});

it("suggests a profile for output that it cannot read", async () => {
  const call = script(text({ results: one, has_more: true, next_cursor: "secret-token" }));
  const { outcome } = await collect(toolPages(call, "t", {}, { profile: "none" }));
  expect(outcome.summary).toContain("Try the profile notion.");
  expect(outcome.summary).not.toContain("secret-token");
  expect(call.calls).toHaveLength(1);
});

it.each([
  ["nothing", /Unknown profile "nothing"/],
  [{ items: "a", incomplet: "b" }, /incomplet/],
  [{ items: "a", step: { by: "token", argument: "x" } }, /step\.next/],
  [{ items: "a", version: 2 }, /version/],
])("refuses the profile %j", (profile, message) => {
  expect(() => parseProfile(profile)).toThrow(message);
});

it("reads anything else through a function", async () => {
  const profile: ProfileFunction = async ({ call, token }) => {
    const [id, cursor] = (await call({ cursor: token })).text.split(",");
    return { items: [{ id }], next: cursor || null };
  };
  const call = script(text("a,t"), new Error("reset"), text("b,"));
  const { items, outcome } = await collect(toolPages(call, "t", {}, { profile }), QUICK);
  expect(items).toEqual([{ id: "a" }, { id: "b" }]);
  expect(outcome).toMatchObject({ state: "complete", retries: 1 });
});

describe.each(["id", undefined])("a second pass with the key %s", (key) => {
  async function confirm(deleteAt: number, pages?: number) {
    const data = rows(0, 7);
    let calls = 0;
    const call: CallTool = async ({ arguments: { offset } }) => {
      if (++calls === deleteAt) data.shift();
      return text({ rows: data.slice(Number(offset), Number(offset) + 3) });
    };
    const source = toolPages(call, "t", {}, { profile: { ...BY_OFFSET, key } });
    return (await collect(source, { confirm: true, overlap: false, budget: { pages } })).outcome;
  }

  it("confirms an unchanged set", async () => {
    expect(await confirm(0)).toMatchObject({ state: "complete", items: 7, duplicates: 0 });
  });
  it("notices the row that a deletion hid, though the counts agree", async () => {
    expect(await confirm(2)).toMatchObject({ reason: "offset_paging", items: 6 });
  });
  it("does not count against the page budget", async () => {
    expect(await confirm(0, 6)).toMatchObject({ state: "complete" });
  });
});
