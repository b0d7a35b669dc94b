// An end that nothing bears out: a failure sent as an empty list, or a stepper that stops too soon.
import { expect, it, onTestFinished, vi } from "vitest";
import { stepperNamed } from "../src/walk/pass.js";
import { Table, walkTool } from "./support/foreign.js";

const emptyWith = async (fields: object) =>
  (await walkTool("cursor:s", () => ({ ...fields, rows: [], nextCursor: null }))).outcome;

it.each([
  { errcode: 45009 },
  { errcode: 45009, total: 0 },
  { error_code: "E_QUOTA" },
  { code: 45009, msg: "api freq out of limit" },
  { code: 40001, message: "invalid credential" },
  { retry_after: 30 },
  { code: 500 },
  { status: "error" },
  { message: "Service unavailable" },
  { message: "Rate limit exceeded" },
  { message: "Token expired" },
  { msg: "Permission denied" },
])("does not take an empty first page beside %j for an empty list", async (fields) => {
  expect((await emptyWith(fields)).state).not.toBe("complete");
});

it.each([
  {},
  { errcode: 0, errmsg: "ok" },
  { code: 20000, msg: "success" },
  { code: 1, total: 0 },
  { status: "ok", message: "No issues match" },
  { message: "Issues of project A" },
])("takes an empty first page beside %j for an empty list", async (fields) => {
  expect((await emptyWith(fields)).state).toBe("complete");
});

it.each([
  ["token", "cursor:s", ({ cursor }) => new Table(47).after(cursor)],
  ["offset", "offset:n", ({ offset }) => new Table(47).at(offset)],
])("does not believe a %s stepper that ends where the page goes on", async (way, schema, page) => {
  const step = vi.spyOn(stepperNamed(way)!, "step");
  step.mockImplementation((state) => ({ state, end: "signal" }));
  onTestFinished(() => step.mockRestore());
  const { items, outcome } = await walkTool(schema, (args) => {
    const { rows, next, more } = page(args);
    return way === "token" ? { rows, nextCursor: next } : { rows, hasMore: more };
  });
  expect(items.length).toBeGreaterThan(0);
  expect(outcome.state).toBe("unverified");
});
