import { memoryStore } from "@mcp-pagination/store";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { jsonCeiling } from "../../src/page/fit.js";
import { byId, bytes, ids, range, rows, secrets, setUp } from "./harness.js";

const walkOf = (table, limits, pagerOptions) =>
  setUp({ source: () => byId(table), limits }, pagerOptions).pages();
const last = (pages) => pages.at(-1).coverage;

it("fits 100 rows of 2 KB into pages of 10 KB", async () => {
  const pages = await walkOf(rows(100, 2000), { page: { bytes: 10_000 } });
  expect(ids(pages)).toEqual(range(100));
  expect(Math.max(...pages.map(bytes))).toBeLessThanOrEqual(10_000);
  expect(pages).toHaveLength(25);
  expect(last(pages).state).toBe("complete");
});

it("sends a row of 80 KB alone, and goes on", async () => {
  const pages = await walkOf(rows(5).with(2, { id: 3, text: "x".repeat(80_000) }));
  expect(pages.map((page) => ids([page]))).toEqual([[1, 2], [3], [4, 5]]);
  expect(last(pages).state).toBe("complete");
});

it("leaves out a row above 1 MiB, and says so until the end", async () => {
  const pages = await walkOf(rows(250).with(1, { id: 2, text: "x".repeat(1_100_000) }));
  expect(ids(pages)).toEqual(range(250).filter((id) => id !== 2));
  for (const { coverage } of pages) {
    expect(coverage.state).toBe("partial");
    expect(coverage.gaps).toEqual([{ reason: "too_large", count: 1, detail: "2" }]);
  }
  expect(last(pages).note).toMatch(/not the whole set.*too_large/);
});

it("accounts for every row, whatever the sizes and limits", async () => {
  const text = fc.tuple(fc.constantFrom("x", "é", "😀", '"', "\n"), fc.nat(900));
  const settings = fc.record({
    texts: fc.array(text, { maxLength: 40, size: "max" }),
    page: fc.record({
      items: fc.integer({ min: 1, max: 12 }),
      bytes: fc.integer({ min: 1, max: 6000 }),
    }),
    itemBytes: fc.integer({ min: 500, max: 4000 }),
    padding: fc.nat(600),
    consistency: fc.constantFrom("live", "snapshot"),
  });
  await fc.assert(
    fc.asyncProperty(settings, async ({ texts, page, itemBytes, padding, consistency }) => {
      const table = texts.map(([letter, length], at) => ({
        id: at + 1,
        text: letter.repeat(length),
      }));
      const pages = await setUp(
        {
          source: () => byId(table),
          authorize: () => ({ scope: { padding: "p".repeat(padding) } }),
          consistency,
          limits: { page, itemBytes },
        },
        { secrets, store: memoryStore() },
      ).pages();
      const sendable = table.filter((row) => bytes(row) <= itemBytes);
      expect(pages.flatMap(({ items }) => items)).toEqual(sendable);
      expect(last(pages).gaps?.[0].count ?? 0).toBe(table.length - sendable.length);
      expect(last(pages).state).toBe(sendable.length === table.length ? "complete" : "partial");
      for (const sent of pages.filter(({ items }) => items.length > 1)) {
        expect(bytes(sent)).toBeLessThanOrEqual(page.bytes);
        expect(sent.items.length).toBeLessThanOrEqual(page.items);
      }
    }),
  );
});

describe("a cap on the walk", () => {
  it("ends it at that many items", async () => {
    const pages = await walkOf(rows(300), { walk: { items: 150 } });
    expect(ids(pages)).toEqual(range(150));
    expect(last(pages)).toMatchObject({ state: "partial", gaps: [{ reason: "walk_limit" }] });
  });

  it("ends it at that many bytes", async () => {
    const pages = await walkOf(rows(300, 1000), { walk: { bytes: 50_000 } });
    expect(ids(pages)).toEqual(range(49));
    expect(last(pages)).toMatchObject({ state: "partial", gaps: [{ reason: "walk_limit" }] });
  });

  it("is no gap where the set ends exactly there", async () => {
    expect(last(await walkOf(rows(150), { walk: { items: 150 } })).state).toBe("complete");
    const unsure = (batch) => ({
      ...batch,
      next: batch.items.length ? [batch.items.at(-1).id] : null,
    });
    const { pages } = setUp({
      source: () => byId(rows(150), unsure),
      limits: { walk: { items: 150 } },
    });
    expect(last(await pages()).state).toBe("complete");
  });
});

it("cuts a source that ignores the limit", async () => {
  const greedy = { read: (request) => byId(rows(25)).read({ ...request, limit: 20 }) };
  const pages = await setUp({ source: () => greedy }).pages({ pageSize: 5 });
  expect(pages.map(({ items }) => items.length)).toEqual([5, 5, 5, 5, 5]);
  expect(ids(pages)).toEqual(range(25));
});

it("counts a gap once, although its batch is cut", async () => {
  const hiding = (batch) => {
    const items = batch.items.filter(({ id }) => id % 7 !== 0);
    const count = batch.items.length - items.length;
    const gaps = count ? [{ reason: "unavailable", count }] : [];
    return { items, gaps, next: batch.next, positionAfter: (index) => [items[index].id] };
  };
  const pages = await setUp({ source: () => byId(rows(100, 2000), hiding) }).pages();
  expect(ids(pages)).toHaveLength(86);
  expect(last(pages).gaps).toEqual([{ reason: "unavailable", count: 14 }]);
});

it("never sends a field that the item schema does not declare", async () => {
  const item = z.object({ id: z.number(), owner: z.object({ name: z.string() }) });
  const table = [{ id: 1, salary: 9, owner: { name: "u1", password: "p" } }];
  for (const consistency of ["live", "snapshot"]) {
    const { tool } = setUp({ item, consistency, source: () => byId(table) });
    const result = await tool.call();
    expect(result.structuredContent.items).toEqual([{ id: 1, owner: { name: "u1" } }]);
    expect(JSON.stringify(result)).not.toMatch(/salary|password/);
  }
});

it("never estimates a value below its size", () => {
  const values = fc.oneof(
    fc.anything({ withDate: true, withMap: true, withBoxedValues: true, stringUnit: "binary" }),
    fc.constantFrom("\0\ud800", -1.2345678901234567e-6, { toJSON: () => "x".repeat(99) }),
  );
  fc.assert(
    fc.property(
      values,
      (value) => void expect(jsonCeiling([value])).toBeGreaterThanOrEqual(bytes([value])),
    ),
    { numRuns: 1000 },
  );
});
