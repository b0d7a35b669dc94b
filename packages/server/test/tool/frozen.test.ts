import { memoryStore } from "@mcp-pagination/store";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { byId, code, ids, lookupIn, range, rows, secrets, setUp } from "./harness.js";

function over(table, options, pagerOptions) {
  const open = () => table.filter(({ text }) => text !== "closed");
  const base = { source: () => byId(open()), lookup: () => lookupIn(table) };
  return setUp({ ...base, ...options }, pagerOptions);
}

const changes = {
  insert: (table) => table.push({ id: 6, text: "" }),
  deletion: (table) => table.splice(3, 1),
  closing: (table) => (table[3].text = "closed"),
};
const gone = [{ reason: "unavailable", count: 1 }];

it.each([
  ["live", "insert", "1 2 3 4 5 6", undefined],
  ["live", "deletion", "1 2 3 5", undefined],
  ["live", "closing", "1 2 3 5", undefined],
  ["frozen-ids", "insert", "1 2 3 4 5", undefined],
  ["frozen-ids", "deletion", "1 2 3 5", gone],
  ["frozen-ids", "closing", "1 2 3 4closed 5", undefined],
  ["snapshot", "insert", "1 2 3 4 5", undefined],
  ["snapshot", "deletion", "1 2 3 5", gone],
  ["snapshot", "closing", "1 2 3 4 5", undefined],
])("%s, with one %s after page 1, gives %s", async (mode, change, expected, gaps) => {
  const table = rows(5);
  const { pages } = over(table, { consistency: ({ args }) => args.tag });
  const all = await pages({ tag: mode, pageSize: 2 }, {}, () => changes[change](table));
  expect(all.flatMap(({ items }) => items.map((row) => row.id + row.text)).join(" ")).toBe(
    expected,
  );
  expect(all.at(-1).coverage.gaps).toEqual(gaps);
  expect(all.at(-1).coverage).toMatchObject({
    consistency: mode,
    state: gaps ? "partial" : "complete",
  });
});

it("keeps a deleted row in a snapshot that has no lookup, and parses it only once", async () => {
  const table = rows(5);
  const item = z.object({
    id: z
      .number()
      .transform((id) => id * 10)
      .pipe(z.number()),
  });
  const { pages } = over(table, { consistency: "snapshot", lookup: undefined, item });
  const all = await pages({ pageSize: 2 }, {}, () => changes.deletion(table));
  expect(ids(all)).toEqual([10, 20, 30, 40, 50]);
});

describe.each(["frozen-ids", "snapshot"])("%s", (consistency) => {
  it("walks many chunks, and counts each deleted row once under a byte budget", async () => {
    const table = rows(1700, 400);
    const all = await over(table, { consistency }).pages({}, {}, () => {
      table.splice(0, Infinity, ...table.filter(({ id }) => id <= 100 || (id % 9 && id < 1500)));
    });
    expect(ids(all)).toEqual(table.map(({ id }) => id));
    expect(all.at(-1).coverage).toMatchObject({
      total: { count: 1700, exact: true },
      gaps: [{ reason: "unavailable", count: 1700 - table.length }],
    });
  });

  it("is complete when empty, and stores nothing for a single page", async () => {
    const store = memoryStore();
    const put = vi.spyOn(store, "put");
    for (const count of [0, 100]) {
      const { coverage } = await over(rows(count), { consistency }, { store }).call();
      expect(coverage).toMatchObject({ state: "complete", delivered: count });
    }
    expect(put).not.toHaveBeenCalled();
  });

  it("reads at most two chunks for a page", async () => {
    const store = memoryStore();
    const get = vi.spyOn(store, "get");
    const { call } = over(rows(5000), { consistency }, { secrets, store });
    let page = await call({ pageSize: 70 });
    while (page.continuation) {
      get.mockClear();
      page = await call({ continuation: page.continuation, pageSize: 70 });
      expect(get.mock.calls.length).toBeLessThanOrEqual(2);
    }
    expect(page.coverage.delivered).toBe(5000);
  });

  it.each([{ items: 150 }, { bytes: 900 }])("has a gap past the cap %j", async (frozen) => {
    const all = await over(rows(300), { consistency, limits: { frozen } }).pages({ pageSize: 20 });
    expect(ids(all)).toEqual(range(frozen.items ?? ids(all).length));
    for (const { coverage } of all) {
      expect(coverage).toMatchObject({ state: "partial", gaps: [{ reason: "walk_limit" }] });
      expect(coverage.total).toBeUndefined();
    }
  });

  it("is expired, not over, when its set is lost", async () => {
    const replica = () => over(rows(5), { consistency }, { secrets, store: memoryStore() });
    const { continuation } = await replica().call({ pageSize: 2 });
    expect(code(await replica().call({ continuation }))).toBe("expired");
  });

  it("fails retryably while the store is down, and then goes on", async () => {
    const store = memoryStore();
    const { call } = over(rows(5), { consistency }, { secrets, store });
    const { continuation } = await call({ pageSize: 2 });
    vi.spyOn(store, "get").mockRejectedValueOnce(new Error("ECONNREFUSED"));
    const { error } = (await call({ continuation })).coverage;
    expect(error).toEqual({ code: "source_failed", retryable: true });
    expect(ids([await call({ continuation })])).toEqual([3, 4, 5]);
  });

  it.each([
    [{ source: () => ({ read: byId([]).read }) }, /cannot be frozen/],
    [{ lookup: () => ({ lookup: async () => [] }) }, /one entry for each key/],
    [{ lookup: () => ({ lookup: async () => rows(5).reverse() }) }, /in the keys' order/],
  ])("tells the author of mistake %#", async (options, message) => {
    const { call, events } = over(rows(5), { consistency, ...options });
    expect(code(await call())).toBe("source_failed");
    expect(events[0].error.message).toMatch(message);
  });
});

it("fails on page 1 where the store cannot hold the set", async () => {
  const store = memoryStore({ maxBytes: 1_000_000, maxBytesPerOwner: 300_000 });
  const { call, events } = over(rows(2000, 400), { consistency: "snapshot" }, { store });
  expect(code(await call())).toBe("source_failed");
  expect(events[0].error.message).toMatch(/cannot hold/);
});
