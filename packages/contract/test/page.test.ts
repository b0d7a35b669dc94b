import { describe, expect, it } from "vitest";
import { z as z3 } from "zod/v3";
import { z as z4 } from "zod/v4";
import { isPaginationError, pageSchema, PaginationError, parsePage } from "../src/index.js";

const page = (coverage, rest = {}) => ({ coverage, items: [], ...rest });

describe.each([
  ["zod 3", z3],
  ["zod 4", z4],
])("pageSchema in %s", (_, z) => {
  const schema = pageSchema(z.object({ id: z.number() }));

  it("is of the item's version of zod, and checks the items", () => {
    expect(schema).toBeInstanceOf(z.ZodObject);
    expect(schema.safeParse(page({ state: "complete" }, { items: [{ id: 1 }] })).success).toBe(
      true,
    );
    expect(schema.safeParse(page({ state: "complete" }, { items: [{}] })).success).toBe(false);
  });

  it("keeps what a later version adds", () => {
    const later = page({ state: "partial", hint: 1, gaps: [{ reason: "new", at: 2 }] }, { x: 3 });
    expect(schema.parse(later)).toEqual(later);
  });
});

it("pageSchema refuses what is not a schema", () => {
  expect(() => pageSchema({ id: z4.number() })).toThrow(/zod 3 or zod 4/);
});

describe("parsePage", () => {
  it.each([
    page({ state: "partial" }, { continuation: "x" }),
    page({ state: "partial", gaps: [{ reason: "too_large", count: 1 }] }),
    page({ state: "complete", gaps: [] }, { items: [1] }),
    page({ state: "failed", error: { code: "expired", retryable: false } }),
  ])("accepts %j", (value) => {
    expect(parsePage(value)).toEqual({ ok: true, page: value });
  });

  it("takes a null continuation as none", () => {
    const parsed = parsePage(page({ state: "complete" }, { continuation: null }));
    expect(parsed).toStrictEqual({ ok: true, page: page({ state: "complete" }) });
  });

  it.each([
    [page({ state: "complete" }, { continuation: "x" }), /has a continuation/],
    [page({ state: "failed" }, { continuation: "x" }), /has a continuation/],
    [page({ state: "complete", gaps: [{ reason: "x" }] }), /has gaps/],
    [page({ state: "failed" }, { items: [1] }), /has items/],
    [page({ state: "complete", error: { code: "x", retryable: false } }), /has an error/],
    [page({ state: "partial" }, { continuation: "" }), /continuation/],
    [page({ state: "done" }), /coverage.state/],
    [{ coverage: { state: "complete" } }, /items/],
    [[], /page/],
  ])("refuses %j", (value, problem) => {
    expect(parsePage(value)).toEqual({ ok: false, problem: expect.stringMatching(problem) });
  });
});

it("knows its errors by a brand, and which are retryable", () => {
  expect(isPaginationError(new PaginationError("expired"))).toBe(true);
  expect(isPaginationError(Object.assign(new Error(), { code: "expired" }))).toBe(false);
  expect(new PaginationError("rate_limited").retryable).toBe(true);
  expect(new PaginationError("source_failed").retryable).toBe(false);
});

it("refuses a misspelt option of a PaginationError", () => {
  const make = (options) => () => new PaginationError("rate_limited", "", options);
  expect(make({ retryAfter: 5 })).toThrow(/mean "retryAfterMs"/);
  expect(make({ status: 429 })).toThrow(/no option "status"/);
});
