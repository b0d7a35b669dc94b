import { expect, it } from "vitest";
import { PaginationError } from "../../src/index.js";
import { byId, code, ids, range, rows, setUp } from "./harness.js";

const changed = (change, count = 5) => setUp({ source: () => byId(rows(count), change) });

it.each([
  ["leaves out next", ({ next, ...batch }) => batch, /must have next/],
  ["gives a Date as a position", (batch) => ({ ...batch, next: [new Date()] }), /strings, numbers/],
  ["gives a rounded position", (batch) => ({ ...batch, next: [2 ** 53 + 2] }), /above 2\^53/],
  ["does not advance", (batch) => ({ ...batch, next: [2] }), /does not advance/],
  ["has no items", (batch) => ({ ...batch, items: undefined }), /items array/],
  ["gives a bare total", (batch) => ({ ...batch, total: 5 }), /total must be/],
  ["breaks the item schema", (batch) => ({ ...batch, items: [{ id: "1" }] }), /schema at id/],
  [
    "gives two items one key",
    (batch) => ({ ...batch, items: [{ id: 1 }, { id: 1, text: "b" }] }),
    /share a key/,
  ],
])("fails where a source %s", async (_, change, message) => {
  const { pages, events } = changed(change);
  expect(code((await pages({ pageSize: 2 })).at(-1))).toBe("source_failed");
  expect(events.at(-1).error.message).toMatch(message);
});

it.each(["source", "authorize", "cutoff"])(
  "keeps the error of %s from the caller",
  async (name) => {
    const thrown = new Error("password=hunter2");
    const { call, events } = setUp({
      source: () => byId([]),
      [name]: () => Promise.reject(thrown),
    });
    const page = await call();
    expect(page.coverage.error).toEqual({ code: "source_failed", retryable: false });
    expect(JSON.stringify(page)).not.toContain("hunter2");
    expect(events[0].error).toBe(thrown);
  },
);

it("passes on a rate limit, after which the same token works", async () => {
  let limited = true;
  const { call } = changed((batch, after) => {
    if (!after || !limited) return batch;
    limited = false;
    throw new PaginationError("rate_limited", "key 42 is over", { retryAfterMs: 1500 });
  });
  const { continuation } = await call({ pageSize: 2 });
  const { coverage } = await call({ continuation });
  expect(coverage.error).toEqual({ code: "rate_limited", retryable: true, retryAfterMs: 1500 });
  expect(coverage.note).toMatch(/Wait 2 s, then repeat/);
  expect(ids([await call({ continuation })])).toEqual([3, 4, 5]);
});

it("goes on after an empty batch", async () => {
  const { pages } = changed((batch, after) => (after ? batch : { ...batch, items: [], next: [0] }));
  expect((await pages()).map((page) => ids([page]))).toEqual([[], range(5)]);
});

it("does not call a walk complete that ends short of an exact, steady total", async () => {
  const ending = async (total) => {
    const { pages } = changed((batch, after) => ({ ...batch, total: total(after) }), 6);
    return (await pages({ pageSize: 2 })).at(-1).coverage;
  };
  expect(await ending(() => ({ count: 45, exact: true }))).toMatchObject({
    state: "partial",
    gaps: [{ reason: "source_limit", count: 39 }],
  });
  expect((await ending(() => ({ count: 6, exact: true }))).state).toBe("complete");
  expect((await ending(() => ({ count: 45, exact: false }))).state).toBe("complete");
  const shrinking = (after) => ({ count: after ? 6 : 7, exact: true });
  expect((await ending(shrinking)).state).toBe("complete");
});

it("promises only what the source does", async () => {
  const coverage = async (consistency) =>
    (await setUp({ source: () => ({ ...byId([]), consistency }) }).call()).coverage;
  expect(await coverage(undefined)).not.toHaveProperty("consistency");
  expect(await coverage("best-effort")).toMatchObject({
    consistency: "best-effort",
    note: expect.stringMatching(/may have hidden an item/),
  });
});

it.each([
  ["a cap and one deletion", [45, 44, 44], "partial"],
  ["as many deletions as are missing", [9, 7, 6], "complete"],
  ["deletions and then insertions", [8, 6, 9], "complete"],
  ["one insertion, and two rows missing", [8, 9, 9], "partial"],
  ["a total on page 1 alone", [7], "partial"],
  ["a source that vouches for the change", [9, undefined, "8"], "complete"],
  ["one that vouches, far short of every total", [45, undefined, "44"], "partial"],
])("six rows, with %s, are judged by the totals %j", async (_, totals, state) => {
  // A total in quotes is inexact.
  const { pages } = changed((batch, [last] = [0]) => {
    const stated = totals[last / 2];
    return { ...batch, total: stated && { count: Number(stated), exact: stated === +stated } };
  }, 6);
  const { coverage } = (await pages({ pageSize: 2 })).at(-1);
  expect([coverage.state, coverage.total.exact]).toEqual([state, totals.length === 1]);
});

it("lets a source count once, and states that total on every page", async () => {
  const hints = [];
  const read = async (request) => {
    hints.push(request.counted);
    const total = request.counted ? undefined : { count: 5, exact: true };
    return { ...(await byId(rows(5)).read(request)), total };
  };
  const all = await setUp({ source: () => ({ read }) }).pages({ pageSize: 2 });
  expect(hints).toEqual([undefined, { total: 5, delivered: 2 }, { total: 5, delivered: 4 }]);
  expect(all.map(({ coverage }) => coverage.total.count)).toEqual([5, 5, 5]);
  expect(all[0].coverage.note).toMatch(/The total is 5 items/);
});

it("keeps a walk best-effort from the first batch that says so", async () => {
  const { pages } = changed((batch, after) =>
    after?.[0] === 2 ? { ...batch, consistency: "best-effort" } : batch,
  );
  const promised = (await pages({ pageSize: 2 })).map(({ coverage }) => coverage.consistency);
  expect(promised).toEqual(["live", "best-effort", "best-effort"]);
});
