import fc from "fast-check";
import { expect, it } from "vitest";
import { collect, toolPages, walk, type CallTool, type Outcome } from "../src/index.js";
import { KeySet } from "../src/walk/key-set.js";
import { page, QUICK, rows, verdict } from "./support/scripts.js";

const shapes = fc.record({
  sizes: fc.array(fc.nat(6), { minLength: 1, maxLength: 8 }),
  keyed: fc.boolean(),
  signal: fc.constantFrom("delivered", "total", "both"),
  flaky: fc.uniqueArray(fc.nat(20), { maxLength: 3 }),
});
type Shape = typeof shapes extends fc.Arbitrary<infer Value> ? Value : never;

const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);

function honestPage({ sizes, keyed, signal }: Shape, index: number, walk = "w") {
  const delivered = sum(sizes.slice(0, index + 1));
  const next = index + 1 < sizes.length ? String(index + 1) : undefined;
  return page(rows(delivered - sizes[index]!, delivered), next, {
    key: keyed ? ["id"] : undefined,
    ...(signal !== "total" && { walk, page: index + 1, delivered }),
    ...(signal !== "delivered" && { total: { count: sum(sizes), exact: true } }),
  });
}

function serve(shape: Shape, answer = (index: number): unknown => honestPage(shape, index)) {
  let calls = 0;
  const call: CallTool = async ({ arguments: { continuation = 0 } }) => {
    if (shape.flaky.includes(calls++)) throw new Error("read ECONNRESET");
    return answer(Number(continuation));
  };
  return toolPages(call, "t");
}

it("always completes an honest walk", async () => {
  await fc.assert(
    fc.asyncProperty(shapes, async (shape) => {
      const { items, outcome } = await collect(serve(shape), QUICK);
      expect([verdict(outcome), items]).toEqual(["complete/end", rows(0, sum(shape.sizes))]);
    }),
    { numRuns: 200 },
  );
});

it("never completes with a loss that the server's signals reveal", async () => {
  const kinds = fc.constantFrom("skip", "replay", "restart", "cut", "swap", "end", "error");
  let losses = 0;
  await fc.assert(
    fc.asyncProperty(shapes, kinds, fc.nat(7), async (shape, kind, where) => {
      const last = shape.sizes.length - 1;
      // An early end shows only against a total, and a swapped item only by its key.
      fc.pre(kind !== "end" || shape.signal !== "delivered");
      fc.pre(kind !== "swap" || (shape.keyed && shape.signal !== "delivered"));
      const pages = serve(shape, (index) => {
        const honest = honestPage(shape, index);
        const body = honest.structuredContent;
        if (index !== where % shape.sizes.length) return honest;
        if (kind === "skip") return honestPage(shape, Math.min(index + 1, last));
        if (kind === "replay") return honestPage(shape, Math.max(index - 1, 0));
        if (kind === "restart") return honestPage(shape, 0, "other");
        if (kind === "error") return { content: [{ type: "text", text: '{"error":"no"}' }] };
        if (kind === "end")
          return page(body.items, undefined, { ...body.coverage, state: "complete" });
        const items = kind === "cut" ? body.items.slice(1) : body.items.map(() => ({ id: 0 }));
        return { structuredContent: { ...body, items } };
      });
      const { items, outcome } = await collect(pages, QUICK);
      if (new Set(items.map((item) => JSON.stringify(item))).size === sum(shape.sizes)) return;
      losses++;
      expect(["partial", "failed"]).toContain(outcome.state);
    }),
    { numRuns: 600 },
  );
  expect(losses).toBeGreaterThan(200);
});

it("hands over each item exactly once, wherever it is stopped and resumed", async () => {
  const stop = fc.tuple(fc.constantFrom("items", "pages", "break", "abort", "fail"), fc.nat(8));
  await fc.assert(
    fc.asyncProperty(shapes, fc.array(stop, { maxLength: 6 }), async (shape, stops) => {
      const pages = serve(shape);
      const handed: unknown[] = [];
      let outcome: Outcome | undefined;
      for (const [how, at] of [...stops, ["never", 0] as const]) {
        const controller = new AbortController();
        const before = handed.length;
        const stream = walk(pages, {
          resume: outcome?.checkpoint,
          signal: controller.signal,
          retry: how === "fail" && before > 0 ? false : QUICK.retry,
          budget: how === "items" || how === "pages" ? { [how]: at } : {},
        });
        for await (const item of stream) {
          if (handed.push(item) - before <= at) continue;
          if (how === "break") break;
          if (how === "abort") controller.abort();
        }
        outcome = await stream.outcome;
        expect([outcome.itemsBefore ?? 0, outcome.items]).toEqual([before, handed.length - before]);
        if (!outcome.checkpoint) break;
      }
      expect([verdict(outcome!), handed]).toEqual(["complete/end", rows(0, sum(shape.sizes))]);
    }),
    { numRuns: 400 },
  );
});

it("keeps keys as exactly as a Set does", () => {
  const unit = fc.constantFrom("1", "\0", "\xff", "\u00fe", "\u0100", "\ud800", "\ud801", "\uffff");
  const key = fc.oneof(
    fc.string({ unit, maxLength: 3 }),
    fc.integer({ min: -2, max: 120 }),
    fc.constantFrom(0.5, 2 ** 31, 2 ** 32, -(2 ** 31)),
  );
  fc.assert(
    fc.property(fc.array(key, { maxLength: 400, size: "max" }), (keys) => {
      const packed = new KeySet();
      expect(keys.filter((each) => packed.add(each))).toEqual([...new Set(keys)]);
    }),
  );
  // Among this many, some 32-bit hashes are all but sure to collide.
  const many = new KeySet();
  for (let n = 0; n < 400_000; n++) many.add((Math.imul(n, 2654435761) >>> 0).toString(36) + n);
  expect(many.size).toBe(400_000);
});
