import { check } from "@mcp-pagination/testkit";
import { expect, it } from "vitest";
import { found, invalid, toolOf } from "./verdicts.js";

const rows = (count, from = 1) => Array.from({ length: count }, (_, at) => ({ id: from + at }));
const checked = async (client, id, { profile, second } = {}) =>
  found(await check(client, { tool: { name: "list", profile }, second }), "list", id);

/** A tool of the contract in two pages, whose token is good for `user` alone. */
const twoPages = (items, last, user = "ann") =>
  toolOf(({ continuation }) => {
    if (continuation && continuation !== `token-of-${user}`) throw invalid();
    const key = ["id"];
    return continuation
      ? { coverage: { key, ...last }, items: items.slice(2) }
      : {
          coverage: { key, state: "partial" },
          continuation: `token-of-${user}`,
          items: items.slice(0, 2),
        };
  });
const COMPLETE = { state: "complete" };

it.each([
  [{ state: "partial", gaps: [{ reason: "unverified" }] }, /Nothing is known to be missing/],
  [COMPLETE, /called complete although/],
])("warns of a best-effort walk that ends %j", async (last, detail) => {
  const client = twoPages(rows(3), { ...last, consistency: "best-effort" });
  expect(await checked(client, "ends")).toMatchObject({
    verdict: "warn",
    detail: expect.stringMatching(detail),
  });
});

it("says when two identities saw the same rows", async () => {
  const beside = (items) =>
    checked(twoPages(rows(3), COMPLETE), "second-identity", {
      second: twoPages(items, COMPLETE, "bob"),
    });
  expect(await beside(rows(3))).toMatchObject({
    verdict: "skip",
    detail: expect.stringContaining("Both identities saw the same rows"),
  });
  expect((await beside(rows(3, 10))).verdict).toBe("pass");
});

it("says so too where the list is one page", async () => {
  const client = toolOf(() => ({ coverage: { ...COMPLETE, key: ["id"] }, items: rows(3) }));
  expect((await checked(client, "second-identity", { second: client })).detail).toMatch(/^Both/);
});

const profile = {
  items: "items",
  key: "id",
  more: "more",
  step: { by: "offset", argument: "offset" },
};

it.each([
  ["a flag that is false too early", 40, 20, /the collector found 40/],
  ["a stop at 1,000", 1000, 1000, /does not call that complete/],
])("lets the collector doubt %s", async (_, count, end, detail) => {
  const client = toolOf(({ cursor = "k0after" }) => {
    const start = parseInt(cursor.slice(1));
    const next = start + count / 4;
    const items = rows(count).slice(start, next);
    return { items, more: next < end, next: next < count ? `k${next}after` : null };
  });
  const step = { by: "token", argument: "cursor", next: "next" };
  expect(await checked(client, "ends", { profile: { ...profile, step } })).toMatchObject({
    verdict: "warn",
    detail: expect.stringMatching(detail),
  });
});

it("fails a walk that falls far short of a total that moves", async () => {
  let total = 500;
  const client = toolOf(({ offset = 0 }) => ({
    items: rows(20).slice(offset, offset + 10),
    more: offset + 10 < 20,
    total: total++,
  }));
  const result = await checked(client, "totals", { profile: { ...profile, total: "total" } });
  expect(result.verdict).toBe("fail");
});
