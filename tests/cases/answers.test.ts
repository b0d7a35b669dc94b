// What real servers say beside their rows. Each case is cut down from a public report.
import { describe, expect, it } from "vitest";
import {
  after,
  expectAll,
  expectComplete,
  refused,
  rows,
  text,
  tokenOf,
  walkTool,
} from "./support.js";

/** Pages of 20 by token, with `beside(isLast)` added to each. */
const byToken = (all, beside) =>
  walkTool("cursor:s", ({ cursor }) => {
    const items = all.slice(after(all, cursor)).slice(0, 20);
    const last = items.at(-1) === all.at(-1) || items.length === 0;
    return { items, hasNextPage: !last, nextCursor: last ? null : tokenOf(items), ...beside(last) };
  });

describe("a sign of loss", () => {
  it.each([
    ["rows remain", (last) => ({ remainingCount: last ? 1 : 20 })],
    ["a shard failed", () => ({ _shards: { total: 2, failed: 1 } })],
    [
      "a shard failed on an early page",
      (last) => ({ _shards: { total: 2, failed: last ? 0 : 1 } }),
    ],
  ])("is heeded where %s", async (_, beside) => {
    const walk = await byToken(rows(45), beside);
    expect(walk.items).toHaveLength(45);
    expect(walk.outcome.state).toMatch(/unverified|partial/);
  });

  it("is heeded and shown where it is a warning", async () => {
    const warnings = ["partial response: a store did not answer"];
    const { outcome } = await byToken(rows(45), () => ({ warnings }));
    expect(outcome.state).toMatch(/unverified|partial/);
    expect([outcome.summary, ...(outcome.notes ?? [])].join()).toContain("a store did not answer");
  });

  it("is not seen in healthy counts, quotas and limits", async () => {
    const all = rows(45);
    const beside = () => ({
      _shards: { total: 2, skipped: 1, failed: 0 },
      timed_out: false,
      limit: 20,
      rateLimit: { remaining: 4999 },
    });
    expectComplete(await byToken(all, beside), all);
  });

  it("is heeded where a limit on bytes empties a page", async () => {
    const all = rows(500);
    const walk = await walkTool("skip:n limit:n", ({ skip = 0, limit = 100 }) => {
      const window = all.slice(skip, skip + Math.min(limit, 100));
      const documents = window.slice(0, skip > 249 ? undefined : 249 - skip);
      const appliedLimits = documents.length < window.length ? ["tool.responseBytesLimit"] : [];
      return { documents, count: window.length, appliedLimits };
    });
    expect(walk.outcome.state).not.toBe("complete");
  });

  it("outweighs a profile that says one call is the whole", async () => {
    const profile = { items: "documents", whole: true };
    const walk = await walkTool("", () => ({ documents: rows(10), queryResultsCount: 12345 }), {
      profile,
    });
    expect(walk.outcome.state).toBe("partial");
  });

  it("is not made up from a total that counts something else", async () => {
    const { outcome } = await byToken(rows(45), () => ({ stats: { total: 9000 } }));
    expect(outcome.state).toMatch(/complete|unverified/);
  });
});

it.each(["null", "[]"])("takes a later page that is only %s for no end", async (odd) => {
  const all = rows(6);
  const walk = await walkTool("cursor:s", ({ cursor }) => {
    const start = after(all, cursor);
    const items = all.slice(start, start + 2);
    return start >= 4 ? text(odd) : { items, nextCursor: tokenOf(items) };
  });
  expect(walk.outcome.state).not.toBe("complete");
});

it("keeps the digits of an id above 2^53 that is also in structuredContent", async () => {
  const json =
    '{"items":[{"id":9007199254740993,"n":1},{"id":9007199254740992,"n":2}],"hasMore":false}';
  const { items } = await walkTool("cursor:s", () => ({
    ...text(json),
    structuredContent: JSON.parse(json),
  }));
  expect(items.map(({ id }) => String(id))).toEqual(["9007199254740993", "9007199254740992"]);
});

it("calls one page complete that has a null token and meets its total", async () => {
  const all = rows(4);
  expectComplete(await walkTool("", () => ({ items: all, nextCursor: null, total: 4 })), all);
});

it("does not take a cap on the whole list for the page size", async () => {
  const all = rows(234);
  const walk = await walkTool("offset:s maxRecords:n", ({ offset, maxRecords = Infinity }) => {
    const allowed = all.slice(0, maxRecords);
    const records = allowed.slice(after(all, offset)).slice(0, 100);
    return { records, ...(records.at(-1) !== allowed.at(-1) && { offset: tokenOf(records) }) };
  });
  expectAll(walk, all);
});

it("follows a token that is named after its argument", async () => {
  const all = rows(45);
  const walk = await walkTool("cmcontinue:s", ({ cmcontinue }) => {
    const members = all.slice(after(all, cmcontinue)).slice(0, 20);
    const more = members.at(-1) !== all.at(-1);
    return {
      ...(more && { continue: { cmcontinue: tokenOf(members), continue: "-||" } }),
      query: { categorymembers: members },
    };
  });
  expectAll(walk, all);
});

it("lowers a given profile's size that the server refuses", async () => {
  const all = rows(130);
  const profile = {
    items: "items",
    key: "id",
    step: { by: "offset", argument: "offset" },
    size: { argument: "limit", default: 100 },
  };
  const answer = ({ offset = 0, limit }) =>
    limit > 50
      ? refused("Invalid arguments: limit must be at most 50")
      : { items: all.slice(offset, offset + limit) };
  expectComplete(await walkTool("offset:n limit:n", answer, { profile }), all);
});
