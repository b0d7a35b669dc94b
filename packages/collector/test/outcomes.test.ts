import type { StandFault } from "@mcp-pagination/testkit";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { collect, toolPages } from "../src/index.js";
import { failure, onStand, page, QUICK, rows, script, text, verdict } from "./support/scripts.js";

describe.each(["v1", "v2"] as const)("the stand's tool, with the %s client", (sdk) => {
  it.each<[StandFault, string]>([
    ["loop", "partial/no_progress"],
    ["loop-fresh-tokens", "partial/no_progress"],
    ["dropped-cursor", "partial/no_progress"],
    ["endless", "partial/budget"],
    ["early-end", "partial/count_mismatch"],
    ["wrong-delivered", "partial/count_mismatch"],
    ["no-continuation", "partial/no_continuation"],
    ["invalid-page", "failed/unreadable"],
    ["expiry", "failed/expired"],
    ["rate-limit", "failed/rate_limited"],
    ["cut-off", "failed/network"],
    ["empty-page", "complete/end"],
    ["null-cursor", "complete/end"],
    ["constant-token", "complete/end"],
    ["text-only", "complete/end"],
    ["structured-only", "complete/end"],
    ["no-key", "complete/end"],
    ["gap", "partial/gaps"],
  ])("%s ends %s", async (fault, expected) => {
    const { stand, client } = await onStand({ faults: [fault] }, sdk);
    const options = { budget: { pages: 30 }, retry: false } as const;
    const { items, outcome } = await collect(toolPages(client, "list_rows"), options);
    expect(verdict(outcome)).toBe(expected);
    expect(items.length).toBeGreaterThan(0);
    expect(items).toEqual(stand.expected("rows").slice(0, items.length));
    if (outcome.state === "complete") expect(items).toHaveLength(95);
  });
});

const [a, b, c, d] = rows(1, 5);
const keyless = { key: undefined };
const total = (count: number, exact = true) => ({ total: { count, exact } });
const bestEffort = { consistency: "best-effort" };
const reset = new Error("read ECONNRESET");

// prettier-ignore
it.each<[string, unknown[], string, number]>([
  ["one constant token", [page([a], "t"), page([b], "t"), page([c], "t"), page([d])], "complete/end", 4],
  ["a retry behind a constant token", [page([a], "t"), reset, page([c], "t"), page([d])], "unverified/unsafe_retry", 3],
  ["a retry with fresh tokens", [page([a], "t"), reset, page([b], "u"), page([c])], "complete/end", 3],
  ["overlapping pages", [page([a, b], "t"), page([b, c])], "complete/end", 3],
  ["many empty pages", [..."tuvwx"].map((t) => page([], t)).concat(page([a])), "complete/end", 1],
  ["rows a, a, b with no key", [page([a, a, b], undefined, keyless)], "complete/end", 3],
  ["a page twice with no key", [page([a], "t", keyless), page([a], "u", keyless), page([b], undefined, keyless)], "unverified/no_key", 2],
  ["items that lack the key", [page([{ x: 1 }, { x: 2 }, { id: null }, { id: null }])], "complete/end", 4],
  ["a key that names two items", [page([{ id: 1, x: 1 }, { id: 1, x: 2 }])], "unverified/no_key", 2],
  ["the keys 1 and '1'", [page([{ id: 1 }], "t"), page([{ id: "1" }])], "complete/end", 2],
  ["a key stated on page 1 alone", [page([a], "t"), page([a, b], undefined, keyless)], "complete/end", 2],
  ["ids that were rounded", [page([{ id: 2 ** 53, x: 1 }], "t"), page([{ id: 2 ** 53, x: 2 }])], "complete/end", 2],
  ["a gap that the last page forgets", [page([a], "t", { gaps: [{ reason: "new" }] }), page([b])], "partial/gaps", 2],
  ["a skipped page", [page([a], "t", { page: 1 }), page([c], undefined, { page: 3 })], "partial/count_mismatch", 2],
  ["a first page that is not page 1", [page([c], undefined, { page: 3 })], "partial/count_mismatch", 1],
  ["another walk's page", [page([a], "t", { walk: "x" }), page([b], undefined, { walk: "y" })], "partial/count_mismatch", 2],
  ["a page cut by a host", [page([a], undefined, { delivered: 2 })], "partial/count_mismatch", 1],
  ["duplicates that fill the total", [page([a, b], "t", total(3)), page([b], undefined, total(3))], "partial/count_mismatch", 2],
  ["an estimated total", [page([a], undefined, total(9, false))], "complete/end", 1],
  ["a total that changed by less than the shortfall", [page([a], "t", total(9)), page([b], undefined, total(8))], "partial/count_mismatch", 2],
  ["a total that changed by as much", [page([a], "t", total(4)), page([b], undefined, total(3))], "complete/end", 2],
  ["best-effort on one page", [page([a], undefined, bestEffort)], "complete/end", 1],
  ["best-effort on two", [page([a], "t", bestEffort), page([b], undefined, bestEffort)], "unverified/offset_paging", 2],
  ["best-effort with a total, read twice", [1, 2].flatMap(() => [page([a], "t", bestEffort), page([b], undefined, total(2))]), "complete/end", 2],
  ["a bare array", [text(rows(0, 30))], "unverified/no_end_signal", 30],
  ["a bare array after a page", [page([a], "t"), text([])], "failed/unreadable", 1],
  ["a 429 as content", [page([a], "t"), page([b], "u"), text({ status: 429 })], "failed/rate_limited", 2],
  ["a complete page with a token", [page([a], "t", { state: "complete" })], "failed/unreadable", 0],
  ["a complete page marked as an error", [{ ...page([a]), isError: true }], "failed/unreadable", 0],
  ["input_required", [page([a], "t"), { resultType: "input_required" }], "failed/unreadable", 1],
  ["no content", [{ content: [] }], "failed/unreadable", 0],
  ["a code of a later version", [failure("on_fire")], "failed/on_fire", 0],
])("%s", async (_, answers, expected, count) => {
  const { items, outcome } = await collect(toolPages(script(...answers), "t"), QUICK);
  expect([verdict(outcome), items.length, outcome.items]).toEqual([expected, count, count]);
});

it("gives the same result from the text alone as from structuredContent alone", async () => {
  const pages = [page([a, b], "t"), page([{ id: "é" }])];
  const asText = pages.map((each) => text(each.structuredContent));
  const structured = await collect(toolPages(script(...pages), "t"));
  expect(await collect(toolPages(script(...asText), "t"))).toEqual(structured);
  expect(structured.outcome).toMatchObject({ state: "complete", bytes: 32 });
});

it("stops asking for bulk where only the note arrives", async () => {
  const [first, second] = [page([a], "t"), page([b])].map((each) => text(each.structuredContent));
  const call = script(text("Partial: 1 item."), first, second);
  expect((await collect(toolPages(call, "t"))).items).toEqual([a, b]);
  expect(call.calls.map(({ _meta }) => _meta)).toEqual([
    { "mcp-pagination/bulk": true },
    undefined,
    undefined,
  ]);
});

it("keeps the digits of large integers in JSON text", async () => {
  const json = '[{"id":9007199254740993,"s":"x:9007199254740993"},{"id":9007199254740992}]';
  const { items } = await collect(toolPages(script(text(json)), "t", {}, { key: "id" }));
  expect(items).toEqual([
    { id: "9007199254740993", s: "x:9007199254740993" },
    { id: "9007199254740992" },
  ]);
});

it("takes keys from items as sent, and fails on one that does not fit the schema", async () => {
  const one = { id: 1, n: 1 };
  const call = script(page([one], "t"), page([one, { id: 2, n: 1 }], "u"), page([{ id: 3 }]));
  const item = z.object({ n: z.number() });
  const { items, outcome } = await collect(toolPages(call, "t", {}, { item }));
  expect(items).toEqual([{ n: 1 }, { n: 1 }]);
  expect(outcome).toMatchObject({ reason: "unreadable", duplicates: 1 });
});

it("refuses arguments that would start in the middle", async () => {
  const call = script(page([d]));
  const { outcome } = await collect(toolPages(call, "t", { continuation: "page-4" }));
  expect([verdict(outcome), call.calls]).toEqual(["failed/invalid_arguments", []]);
});

it("shows no token and little server text outside the checkpoint", async () => {
  const token = "secret-token";
  const first = page([a], token, { note: `Go on with ${token}`, echo: token });
  const call = script(first, new Error(`\x1b[2J${token} failed ${"x ".repeat(9000)}`));
  const events: unknown[] = [];
  const { outcome } = await collect(toolPages(call, "t"), {
    ...QUICK,
    onEvent: (e) => events.push(e),
  });
  const { checkpoint, ...shown } = outcome;
  expect(checkpoint).toMatch(/^mcpc1\./);
  expect(JSON.stringify([shown, events])).not.toMatch(/secret-token|mcpc1|u001b/);
  expect(outcome.summary.length).toBeLessThan(600);
});
