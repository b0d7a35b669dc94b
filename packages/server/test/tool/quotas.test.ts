import { afterEach, expect, it, vi } from "vitest";
import { byId, code, range, rows, setUp, user } from "./harness.js";

const source = () => byId(rows(4));
const start = { pageSize: 2 };
afterEach(() => vi.useRealTimers());

it("admits exactly 10 of 200 simultaneous first pages", async () => {
  const { call } = setUp({ source }, { quotas: { walksPerSubject: 10 } });
  const pages = await Promise.all(range(200).map(() => call(start, user("u1"))));
  expect(pages.filter((page) => page.continuation)).toHaveLength(10);
  expect(pages.at(-1).coverage.error).toMatchObject({ code: "too_many_walks", retryable: true });
  expect(code(await call(start, user("u2")))).toBeUndefined();
});

it("counts a tenant's subjects together, and other tenants apart", async () => {
  const { call } = setUp({ source }, { quotas: { walksPerTenant: 2 } });
  const codes = [];
  for (const caller of [user("u1"), user("u2"), user("u3"), user("u1", "globex")]) {
    codes.push(code(await call(start, caller)));
  }
  expect(codes).toEqual([undefined, undefined, "too_many_walks", undefined]);
});

it("releases a walk once, however often its last page is replayed", async () => {
  const { call } = setUp({ source }, { quotas: { walksPerSubject: 2 } });
  const { continuation } = await call(start);
  await call(start);
  for (const replay of range(3)) {
    expect((await call({ continuation })).coverage.state, `replay ${replay}`).toBe("complete");
  }
  expect([code(await call(start)), code(await call(start))]).toEqual([undefined, "too_many_walks"]);
});

it("releases a walk at its expiry", async () => {
  vi.useFakeTimers();
  const { call } = setUp({ source }, { quotas: { walksPerSubject: 1 }, ttlMs: 1000 });
  await call(start);
  expect(code(await call(start))).toBe("too_many_walks");
  vi.advanceTimersByTime(1001);
  expect(code(await call(start))).toBeUndefined();
});

it("holds no place for a first page that failed or was cancelled, or a walk that lost access", async () => {
  let during = () => {};
  let scope = { role: "a" };
  const { call } = setUp(
    { source: () => byId(rows(4), (batch) => (during(), batch)), authorize: () => ({ scope }) },
    { quotas: { walksPerSubject: 1 } },
  );
  during = () => JSON.parse("{");
  expect(code(await call(start))).toBe("source_failed");
  const controller = new AbortController();
  during = () => controller.abort();
  expect(code(await call(start, { signal: controller.signal }))).toBe("source_failed");
  during = () => {};
  const { continuation } = await call(start);
  scope = { role: "b" };
  expect(code(await call({ continuation }))).toBe("access_changed");
  expect(code(await call(start))).toBeUndefined();
});

it("retains frozen bytes until the walk expires", async () => {
  vi.useFakeTimers();
  const { call, pages } = setUp(
    { source: () => byId(rows(6, 1000)), consistency: "snapshot" },
    { quotas: { frozenBytesPerSubject: 10_000 } },
  );
  expect((await pages(start)).at(-1).coverage.state).toBe("complete");
  expect(code(await call(start))).toBe("too_many_walks");
  expect(code(await call(start, user("u2")))).toBeUndefined();
  vi.advanceTimersByTime(3_600_001);
  expect(code(await call(start))).toBeUndefined();
});

it("caps a set that could never fit the quota, where waiting would not help", async () => {
  const { pages } = setUp(
    { source: () => byId(rows(20, 1000)), consistency: "snapshot" },
    { quotas: { frozenBytesPerTenant: 10_000 } },
  );
  const { coverage } = (await pages(start)).at(-1);
  expect(coverage).toMatchObject({ delivered: 9, gaps: [{ reason: "walk_limit" }] });
});
