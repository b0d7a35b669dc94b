import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { collect, toolPages, walk, type Budget, type CallTool } from "../src/index.js";
import { failure, onStand, page, rows, script, verdict } from "./support/scripts.js";

it.each<[Budget, string, number, number]>([
  [{ items: 95, pages: 10 }, "complete/end", 95, 10],
  [{ items: 94 }, "partial/budget", 94, 10],
  [{ items: 30 }, "partial/budget", 30, 3],
  [{ pages: 4 }, "partial/budget", 40, 4],
  [{ bytes: 1 }, "partial/budget", 10, 1],
  [{ items: 0 }, "partial/budget", 0, 0],
  [{ timeMs: Infinity, items: Infinity }, "complete/end", 95, 10],
])("keeps to %j", async (budget, expected, count, requests) => {
  const { client, asked } = await onStand();
  const { items, outcome } = await collect(toolPages(client, "list_rows"), { budget });
  expect([verdict(outcome), items.length, asked("tools/call")]).toEqual([
    expected,
    count,
    requests,
  ]);
});

it("throws on a budget that would not bind", () => {
  const pages = toolPages(script(), "t");
  expect(() => walk(pages, { budget: { pages: NaN } })).toThrow(/budget.pages/);
  expect(() => walk(pages, { budget: { maxPages: 1 } as Budget })).toThrow(/Unknown option/);
});

it("ends on time although the call ignores its signal", async () => {
  let given: AbortSignal | undefined;
  const hang: CallTool = (_, { signal }) => new Promise(() => (given = signal));
  const { outcome } = await collect(toolPages(hang, "t"), { budget: { timeMs: 200 } });
  expect(verdict(outcome)).toBe("partial/budget");
  expect(given?.aborted).not.toBe(false);
});

it("can be cancelled while a client answers at once, for ever", async () => {
  let count = 0;
  const endless: CallTool = async () => page([], `t${count++}`);
  const { outcome } = await collect(toolPages(endless, "t"), { signal: AbortSignal.timeout(20) });
  expect(verdict(outcome)).toBe("partial/cancelled");
});

it("sends nothing under a signal that is already aborted", async () => {
  const call = script(page([]));
  const { outcome } = await collect(toolPages(call, "t"), { signal: AbortSignal.abort() });
  expect([verdict(outcome), call.calls]).toEqual(["partial/cancelled", []]);
});

it.each([
  ["one page ahead where tokens can be replayed", (n: number) => `t${n}`, "w", 4],
  ["no page ahead behind a constant token", () => "t", "w", 3],
  ["no page ahead in a walk without an id", (n: number) => `t${n}`, undefined, 3],
])("reads %s, and takes leaving the loop as cancelling", async (_, token, id, requests) => {
  const call = script(
    ...rows(0, 9).map(({ id: n }) => page(rows(n * 10, n * 10 + 10), token(n), { walk: id })),
  );
  const stream = walk(toolPages(call, "t"));
  const taken = [];
  for await (const item of stream) {
    if (taken.push(item) < 25) continue;
    await sleep(30);
    break;
  }
  expect(call.calls).toHaveLength(requests);
  expect(await stream.outcome).toMatchObject({ reason: "cancelled", items: 25, pages: 3 });
});

it.each([{ pages: 3 }, { items: 3 }, { bytes: 30 }])(
  "reads no page ahead past %j",
  async (budget) => {
    const call = script(...rows(0, 9).map((row) => page([row], `t${row.id}`, { walk: "w" })));
    await collect(toolPages(call, "t"), { budget });
    expect(call.calls).toHaveLength(3);
  },
);

it("serves overlapping calls of next() in order", async () => {
  const stream = walk(toolPages(script(page(rows(0, 2), "t"), page(rows(2, 3))), "t"));
  const iterator = stream[Symbol.asyncIterator]();
  const results = await Promise.all([1, 2, 3, 4].map(() => iterator.next()));
  expect(results.map(({ value }) => value)).toEqual([...rows(0, 3), undefined]);
});

it("backs off, and waits at least as long as it is told", async () => {
  const limited = (ms?: number) => failure("rate_limited", true, ms);
  const call = script(limited(), limited(), limited(60), page(rows(0, 1)));
  const waits: number[] = [];
  const { outcome } = await collect(toolPages(call, "t"), {
    retry: { baseMs: 8 },
    onEvent: (event) => event.type === "retry" && waits.push(event.waitMs),
  });
  expect(outcome).toMatchObject({ state: "complete", retries: 3 });
  const within = (wait = 0, low: number, high: number) => wait >= low && wait <= high;
  expect([within(waits[0], 4, 8), within(waits[1], 8, 16), within(waits[2], 76, 92)]).not.toContain(
    false,
  );
});

it("fails at once where the wait would pass the time budget", async () => {
  const call = script(page(rows(0, 1), "t"), failure("rate_limited", true, 7_200_000));
  const { outcome } = await collect(toolPages(call, "t"));
  expect(outcome).toMatchObject({ retries: 0, error: { retryAfterMs: 7_200_000 } });
  expect(outcome.checkpoint).toBeDefined();
});

it("repeats a call that is never answered, whatever a listener throws", async () => {
  const call = script(new Promise(() => {}), page(rows(0, 1)));
  const { outcome } = await collect(toolPages(call, "t"), {
    retry: { baseMs: 0, callTimeoutMs: 20 },
    onEvent: () => {
      throw new Error("listener");
    },
  });
  expect(outcome).toMatchObject({ state: "complete", retries: 1 });
});
