import { once } from "node:events";
import { createServer } from "node:http";
import { memoryStore } from "@mcp-pagination/store";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { apiSource, nextLink, responseJson } from "../../src/index.js";
import { code, ids, range, rows, secrets, setUp } from "../tool/harness.js";
import { verdict } from "./verdict.js";

/** An upstream of each kind over one table. It clamps the page size to 20. */
const upstreams = {
  token:
    (table) =>
    async ({ token = "0" }) => {
      const rest = table.filter(({ id }) => id > parseInt(token));
      return { items: rest.slice(0, 20), next: rest.length > 20 ? String(rest[19].id) : null };
    },
  page:
    (table) =>
    async ({ page }) => ({ items: table.slice((page - 1) * 20, page * 20) }),
  offset:
    (table) =>
    async ({ offset }) => ({ items: table.slice(offset, offset + 20) }),
};
const over = (options, pager) =>
  setUp({ source: () => apiSource({ key: "id", ...options }) }, pager);
const last = (pages) => pages.at(-1).coverage;

describe.each(Object.entries(upstreams))("by %s", (by, upstream) => {
  it("reads everything at any page size, and says what that is worth", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.nat(70),
        fc.integer({ min: 1, max: 45 }),
        fc.nat(4),
        async (count, pageSize, n) => {
          const filter = ({ id }) => id % (n * 9 + 1) === 0;
          const pages = await over({ by, fetch: upstream(rows(count)), filter }).pages({
            pageSize,
          });
          expect(ids(pages)).toEqual(range(count).filter((id) => filter({ id })));
          // This upstream takes no page size, so its numbered pages cannot overlap.
          if (by === "page" && count > 20) expect(verdict(pages)).toBe("unverified");
          // Nor can pages of one or two items.
          else if (by === "token" || count > 2) expect(verdict(pages)).toBe("complete");
        },
      ),
      { numRuns: 40 },
    );
  });

  it.each([
    ["nothing changes", () => {}],
    ["row 2 is deleted", (table) => table.splice(1, 1)],
    ["row 5 is deleted", (table) => table.splice(4, 1)],
    ["a row is inserted before", (table) => table.unshift({ id: 0.5 })],
  ])("goes on at row 6 of an upstream page that was cut, where %s", async (_, change) => {
    const table = rows(45);
    const pages = await over({ by, fetch: upstream(table) }).pages({ pageSize: 5 }, {}, () =>
      change(table),
    );
    expect(ids(pages)).toEqual(range(45));
  });

  it("bounds its calls where a filter drops page after page", async () => {
    const fetch = vi.fn(upstream(rows(300)));
    const { call, pages } = over({ by, fetch, filter: ({ id }) => id === 300, maxCalls: 3 });
    expect(await call()).toMatchObject({ items: [], continuation: expect.any(String) });
    expect(fetch).toHaveBeenCalledTimes(3);
    expect(ids(await pages())).toEqual([300]);
  });

  it.each([
    [{ cap: 1000 }, {}, undefined],
    [{ cap: 1000 }, { total: 2503 }, 1503],
    [{}, { total: 2503 }, 1503],
    [{ filter: () => true }, { total: 2503 }, undefined],
    [{}, { incomplete: true }, undefined],
    [{ cap: 1000 }, { total: 1000, hasMore: true }, undefined],
  ])(
    "has a gap where the upstream stops at 1,000, given %j and %j",
    async (options, said, count) => {
      const fetch = async (request) => ({ ...(await upstream(rows(1000))(request)), ...said });
      const pages = await over({ by, fetch, ...options }).pages({ pageSize: 33 });
      expect(ids(pages)).toHaveLength(1000);
      expect(last(pages)).toMatchObject({ state: "partial", gaps: [{ reason: "source_limit" }] });
      expect(last(pages).gaps[0].count).toBe(count);
    },
  );

  // Made by the first release: after 5, 20 and 25 items of 45, at 20 a page.
  const page2 = [by === "token" ? "20" : null, 1, 20, 45, "yKPpJXGQ", "yKPpJXGQ"];
  it.each([
    [5, [null, 0, 0, null, "", "", 5, "jJ6eyRQW", "7y0SfeN7", "5_bAEXdu"]],
    [20, page2],
    [25, [...page2, 5, "jZqRe-rU", "t6Voc813", "X5xKsIys"]],
  ])("goes on from a released position after %i items", async (sent, after) => {
    const source = apiSource({ by, key: "id", pageSize: 20, fetch: upstream(rows(45)) });
    expect(source.fingerprint).toBe(`["${by}",20,1]`);
    const batch = await source.read({ after, limit: 100 });
    expect([ids([batch]), batch.next, batch.gaps]).toEqual([range(45).slice(sent), null, []]);
    if (by !== "token" && sent >= 20) expect(batch.consistency).toBe("best-effort");
  });

  it("fails where the upstream ignores the position", async () => {
    let calls = 0;
    const fetch = async () => ({ items: rows(20), next: `fresh-${calls++}` });
    const pages = await over({ by, fetch }).pages();
    expect([ids(pages), code(pages.at(-1))]).toEqual([range(20), "source_failed"]);
  });
});

it("loses no row that stayed, whichever are deleted or moved after a cut", async () => {
  const change = fc.record({
    deleted: fc.subarray(range(12)),
    moved: fc.integer({ min: 1, max: 12 }),
  });
  await fc.assert(
    fc.asyncProperty(change, fc.boolean(), async ({ deleted, moved }, moves) => {
      let table = rows(12);
      const { pages } = over({ by: "token", fetch: async () => ({ items: table, next: null }) });
      const all = await pages({ pageSize: 5 }, {}, () => {
        table = moves
          ? [...table.filter(({ id }) => id !== moved && id !== deleted[0]), { id: moved }]
          : table.filter(({ id }) => !deleted.includes(id));
      });
      const stayed = table.map(({ id }) => id).filter((id) => !moves || id !== moved);
      expect(ids(all)).toEqual(expect.arrayContaining(stayed));
    }),
    { numRuns: 300 },
  );
});

it.each([
  [
    "a loop of empty pages",
    ({ token = "0" }) => ({ items: [], next: String((Number(token) + 1) % 7) }),
  ],
  ["a token that is left out", () => ({ items: rows(3) })],
  ["a total that is text", () => ({ items: rows(3), next: null, total: "45" })],
  ["an error body", () => ({ message: "Bad credentials" })],
])("fails on %s", async (_, answer) => {
  const pages = await over({ by: "token", fetch: async (request) => answer(request) }).pages();
  expect(code(pages.at(-1))).toBe("source_failed");
});

it("believes GraphQL's flag over its last cursor, and misses a token that was promised", async () => {
  const state = async (said) =>
    last(await over({ by: "token", fetch: async () => ({ items: rows(3), ...said }) }).pages())
      .state;
  expect(await state({ next: "end", hasMore: false })).toBe("complete");
  expect(await state({ next: null, hasMore: true })).toBe("partial");
});

it.each([
  [{}, 23],
  [{ secrets, store: memoryStore() }, 23],
  [{ secrets }, 3000],
])("carries an upstream token of 2 KB, case %#", async (pager, maxLength) => {
  const fetch = async (request) => {
    const page = await upstreams.token(rows(45))(request);
    return { ...page, next: page.next && page.next.padEnd(2048, "x") };
  };
  const pages = await over({ by: "token", fetch }, pager).pages({ pageSize: 20 });
  expect(ids(pages)).toEqual(range(45));
  expect(pages[0].continuation.length).toBeLessThanOrEqual(maxLength);
});

it("follows Link headers, keeps what it read before a 429, and passes on Retry-After", async () => {
  const statuses = [200, 429, 429, 503, 200];
  const http = createServer((request, response) => {
    const first = request.url === "/";
    const link = first ? '</a,b>; title="rel=next"; rel=last, </?page=2>; REL="prev next"' : "";
    response.writeHead(statuses.shift(), { link, "retry-after": "7" });
    response.end(JSON.stringify([{ id: first ? 1 : 2 }]));
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const { call } = over({
    by: "link",
    async fetch({ token = `http://127.0.0.1:${http.address().port}/` }) {
      const response = await fetch(token);
      return { items: await responseJson(response), next: nextLink(response) };
    },
  });
  const { items, continuation } = await call();
  expect(items).toEqual([{ id: 1 }]);
  const error = async () => (await call({ continuation })).coverage.error;
  expect(await error()).toEqual({ code: "rate_limited", retryable: true, retryAfterMs: 7000 });
  expect(await error()).toMatchObject({ code: "source_failed", retryable: true });
  expect(await call({ continuation })).toMatchObject({
    items: [{ id: 2 }],
    coverage: { gaps: [{ reason: "unverified" }], consistency: "best-effort" },
  });
});

it("recognises the 429 that an HTTP client throws", async () => {
  const headers = { "retry-after": new Date(Date.now() + 600_000).toUTCString() };
  const fetch = () =>
    Promise.reject(Object.assign(new Error(), { response: { status: 429, headers } }));
  const { error } = (await over({ by: "page", fetch }).call()).coverage;
  expect(error.code).toBe("rate_limited");
  expect(error.retryAfterMs).toBeGreaterThan(500_000);
});

describe("an upstream page that is cut after two items", () => {
  const walk = (...answers) => {
    const fetch = async () => ({
      next: null,
      ...(answers.length > 1 ? answers.shift() : answers[0]),
    });
    return over({ by: "token", fetch }).pages({ pageSize: 2 });
  };
  const page = (...order) => ({ items: order.map((id) => ({ id })) });

  it("loses nothing where both neighbours of the cut move to the end", async () => {
    const pages = await walk(page(1, 2, 3, 4, 5, 6), page(1, 4, 5, 6, 2, 3));
    expect(new Set(ids(pages))).toEqual(new Set(range(6)));
  });

  it("ends although it repeats an item", async () => {
    expect(ids(await walk(page(1, 2, 3, 4, 1, 5)))).toEqual([1, 2, 3, 4, 1, 5]);
  });

  it("stays incomplete where only its first fetch said so", async () => {
    const pages = await walk({ ...page(1, 3, 4, 5), incomplete: true }, page(1, 2, 3, 4, 5));
    expect(last(pages).gaps).toMatchObject([{ reason: "source_limit" }]);
  });
});

it("holds no total against a filtered walk once that total has changed", async () => {
  const fetch = async (request) => ({
    ...(await upstreams.token(rows(30))(request)),
    total: request.token ? 31 : 30,
  });
  expect(last(await over({ by: "token", fetch, filter: () => true }).pages()).state).toBe(
    "complete",
  );
});

it("names a misspelt option, and one that cannot take effect", () => {
  const fetch = upstreams.token([]);
  const make = (options) => () => apiSource({ by: "token", key: "id", fetch, ...options });
  expect(make({ pagesize: 5 })).toThrow(/Did you mean "pageSize"/);
  expect(make({ by: "page", overlaps: true })).toThrow(/Did you mean "overlap"/);
  expect(make({ overlap: true })).toThrow(/overlap must be left out with by: "token"/);
  expect(make({ maxCalls: 0 })).toThrow(/maxCalls must be a whole number above 0/);
});
