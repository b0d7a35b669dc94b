import { expect, it } from "vitest";
import { PaginationError } from "../../src/index.js";
import { byId, code, ids, range, rows, setUp } from "./harness.js";

const changed = (change, count = 5) => setUp({ source: () => byId(rows(count), change) });

it.each([
  ["leaves out next", ({ next, ...batch }) => batch, /must have next/],
  ["gives a Date as a position", (batch) => ({ ...batch, next: [new Date()] }), /strings, numbers/],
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
