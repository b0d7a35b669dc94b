import { describe, expect, it } from "vitest";
import { catalogPages, collect, toolPages, walk, type CallTool } from "../src/index.js";
import { failure, page, QUICK, rows, script, verdict } from "./support/scripts.js";

/** Pages of 4 by key, over rows that the test may change. */
const over =
  (data: { id: number }[], coverage = {}): CallTool =>
  async ({ arguments: { continuation = -Infinity } }) => {
    const rest = data.filter(({ id }) => id > Number(continuation));
    return page(rest.slice(0, 4), rest.length > 4 ? String(rest[3]!.id) : undefined, coverage);
  };

const stopAfter = (items: number, call: CallTool) =>
  collect(toolPages(call, "t", { a: 1, b: 2 }), { budget: { items } });
const resume = (checkpoint: string | undefined, call: CallTool) =>
  collect(toolPages(call, "t", { b: 2, a: 1 }), { ...QUICK, resume: checkpoint });

describe("after a stop in mid-page", () => {
  it("hides no row when a handed one is deleted", async () => {
    const { outcome } = await stopAfter(6, over(rows(0, 10)));
    const tail = await resume(outcome.checkpoint, over(rows(0, 10).toSpliced(4, 1)));
    expect(tail.items).toEqual(rows(6, 10));
    expect(tail.outcome).toMatchObject({ state: "complete", itemsBefore: 6, duplicates: 0 });
  });

  it("repeats no row that insertions push to the next page", async () => {
    const { outcome } = await stopAfter(3, over(rows(0, 6)));
    const tail = await resume(outcome.checkpoint, over(rows(-3, 6)));
    expect(tail.items).toEqual([...rows(-3, 0), ...rows(3, 6)]);
  });

  it("knows the handed items again although the caller changed them", async () => {
    const call: CallTool = async () => page(rows(0, 4), undefined, { key: undefined });
    const stream = walk(toolPages<{ id: number }>(call, "t", { a: 1, b: 2 }), {
      budget: { items: 2 },
    });
    for await (const item of stream) item.id += 100;
    expect((await resume((await stream.outcome).checkpoint, call)).items).toEqual(rows(2, 4));
  });

  it("does not pass two snapshots off as one", async () => {
    const snapshot = (v: number) =>
      over(
        rows(0, 3).map((row) => ({ ...row, v })),
        { consistency: "snapshot" },
      );
    const { checkpoint } = (await stopAfter(2, snapshot(1))).outcome;
    expect(verdict((await resume(checkpoint, snapshot(1))).outcome)).toBe("complete/end");
    expect(verdict((await resume(checkpoint, snapshot(2))).outcome)).toBe("partial/count_mismatch");
  });

  it("gives no checkpoint behind a constant token, where one between pages is safe", async () => {
    const constant = () => script(page(rows(0, 2), "t"), page(rows(2, 4), "t"), page(rows(4, 6)));
    expect((await stopAfter(3, constant())).outcome.checkpoint).toBeUndefined();
    const call = constant();
    const tail = await resume((await stopAfter(4, call)).outcome.checkpoint, call);
    expect([tail.items, verdict(tail.outcome)]).toEqual([rows(4, 6), "complete/end"]);
  });

  it("notices a last page that cannot be read again", async () => {
    const call = script(page(rows(0, 2), "t"), page(rows(2, 4)), page([]));
    const tail = await resume((await stopAfter(3, call)).outcome.checkpoint, call);
    expect(verdict(tail.outcome)).toBe("unverified/unsafe_retry");
  });
});

it("opens a checkpoint of version 1, as it was first written", async () => {
  const stored =
    "mcpc1.eJw1j71uwzAMhN_lZg5JE2fQVnTqULRoUPTH8CBHlCrYll2JDiAEfvdCrruRx8N9xxuCHhgKAoL1wXGcog8CBXt-Gs_v4k6fry8_92-9f_hy1QcIMnYcoHAAYYqji5wS1A2Tdpyg9oTIF_ZXNlBHgvFJfLjIunSc-9W-IyTRPa9TxxmqhjdoCE5PCapuNlCCwlXH7IMDoc3P1iYWKKv7xAU1sZaCkjgzYQ5_im5L9mYy49yKnftHw0G85O2wEAYexphL-45zwe5oT3d0oCNVDf2_VMp862AKpsYRhArNQvDCQ4I6Lb8-9mne";
  const tail = await resume(stored, over(rows(0, 10)));
  expect([tail.items, verdict(tail.outcome)]).toEqual([rows(6, 10), "complete/end"]);
});

it("carries gaps and totals over", async () => {
  for (const [coverage, reason] of [
    [{ gaps: [{ reason: "too_large" }] }, "gaps"],
    [{ total: { count: 9, exact: true } }, "count_mismatch"],
  ] as const) {
    const call = script(page(rows(0, 2), "t", coverage), page(rows(2, 4)));
    const tail = await resume((await stopAfter(2, call)).outcome.checkpoint, call);
    expect(tail.outcome.reason).toBe(reason);
  }
});

it("gives no checkpoint for a walk that has expired", async () => {
  const { outcome } = await stopAfter(9, script(page(rows(0, 2), "t"), failure("expired")));
  expect([outcome.reason, outcome.checkpoint]).toEqual(["expired", undefined]);
});

it("refuses a checkpoint that is not this walk's, without a call", async () => {
  const checkpoint = (await stopAfter(6, over(rows(0, 10)))).outcome.checkpoint!;
  const call = script(page([]));
  const same = toolPages(call, "t", { a: 1, b: 2 });
  for (const [pages, text, reason] of [
    [toolPages(call, "t", { a: 1 }), checkpoint, "arguments_changed"],
    [toolPages(call, "other", { a: 1, b: 2 }), checkpoint, "invalid_continuation"],
    [
      catalogPages({ request: async () => ({ tools: [] }) }, "tools"),
      checkpoint,
      "invalid_continuation",
    ],
    [same, checkpoint.slice(0, -3), "invalid_continuation"],
    [same, checkpoint.replace("mcpc1", "mcpc2"), "invalid_continuation"],
    [same, "", "invalid_continuation"],
  ] as const) {
    const { outcome } = await collect<unknown>(pages, { resume: text });
    expect(verdict(outcome)).toBe(`failed/${reason}`);
  }
  expect(call.calls).toEqual([]);
});
