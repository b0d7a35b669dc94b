import { collect, toolPages } from "@mcp-pagination/collector";
import { describe, expect, it, vi } from "vitest";
import { apiSource } from "../../src/index.js";
import { code, ids, range, rows, secrets, setUp, user } from "../tool/harness.js";
import { verdict } from "./verdict.js";

const over = (options) =>
  setUp({ source: () => apiSource({ key: "id", ...options }) }, { secrets });
const read = async (options, args?, between?) => {
  const pages = await over(options).pages(args, {}, between);
  return { ids: ids(pages), verdict: verdict(pages) };
};
const whole = (count) => ({ ids: range(count), verdict: "complete" });
const refuse = (status) => Promise.reject({ status });

const byPage =
  (table, first = 1) =>
  async ({ page, pageSize }) => {
    const start = Math.max(0, page - first) * pageSize;
    const items = table.slice(start, start + pageSize);
    return { items, hasMore: start + pageSize < table.length };
  };
const byOffset =
  (table) =>
  async ({ offset, pageSize }) => ({ items: table.slice(offset, offset + pageSize) });
const byKey =
  (table) =>
  async ({ token = "k0", pageSize }) => {
    const rest = table.filter(({ id }) => id > Number(token.slice(1, -5) || 0));
    const items = rest.slice(0, pageSize);
    return { items, next: rest.length > pageSize ? `k${items.at(-1).id}after` : null };
  };

describe.each([
  ["digits", String, Number],
  ["base64", (at) => btoa(`offset:${at}`), (token) => Number(atob(token).slice(7))],
  [
    "base64 for a URL",
    (at) => encodeURIComponent(btoa(`offset:${at}`)),
    (token) => Number(atob(decodeURIComponent(token)).slice(7)),
  ],
  [
    "JSON for a URL",
    (at) => encodeURIComponent(JSON.stringify({ offset: at, sort: "created" })),
    (token) => JSON.parse(decodeURIComponent(token)).offset,
  ],
  ["base64 twice", (at) => btoa(btoa(`o:${at}`)), (token) => Number(atob(atob(token)).slice(2))],
  [
    "hex",
    (at) => Buffer.from(`offset:${at}`).toString("hex"),
    (token) => Number(Buffer.from(token, "hex").toString().slice(7)),
  ],
  [
    "a page number in base64",
    (at) => btoa(String(at / 100 + 1)),
    (token) => (atob(token) - 1) * 100,
  ],
  ["a page number", (at) => String(at / 100 + 1), (token) => (token - 1) * 100],
])("a token that spells an offset in %s", (_, write, parse) => {
  const fetchFrom =
    (table) =>
    async ({ token }) => {
      const at = token ? parse(token) : 0;
      const next = at + 100 < table.length ? write(at + 100) : null;
      return { items: table.slice(at, at + 100), next };
    };

  it.each([30, 100])("is unverified after a deletion, at page size %i", async (pageSize) => {
    const table = rows(250);
    const { call } = over({ by: "token", fetch: fetchFrom(table) });
    let page = await call({ pageSize });
    while (page.continuation) {
      if (page.coverage.delivered >= 100 && table.length === 250) table.splice(0, 50);
      page = await call({ pageSize, continuation: page.continuation });
    }
    expect(verdict([page])).toBe("unverified");
  });

  it("is unverified within one page, and trusted where the author says live", async () => {
    const fetch = fetchFrom(rows(250).toReversed());
    const filter = ({ id }) => id < 5;
    expect((await read({ by: "token", fetch, filter })).verdict).toBe("unverified");
    expect((await read({ by: "token", fetch, consistency: "live" })).verdict).toBe("complete");
  });
});

it("needs no proof of a link's list that came in one answer", async () => {
  const fetch = async () => ({ items: rows(30), next: null });
  expect(await read({ by: "link", fetch }, { pageSize: 7 })).toEqual(whole(30));
});

describe("by page", () => {
  it("loses nothing where 120 of 250 rows are deleted", async () => {
    const table = rows(250);
    const walk = await read({ by: "page", fetch: byPage(table) }, {}, () => table.splice(0, 120));
    expect(walk.ids).toEqual(expect.arrayContaining(range(130, 121)));
  });

  it.each([0, 3, 100, 130, 250])("finds that pages count from 0, with %i rows", async (count) => {
    for (const pageSize of [30, 100]) {
      const fetch = byPage(rows(count), 0);
      expect(await read({ by: "page", fetch }, { pageSize })).toEqual(whole(count));
    }
  });

  it.each([
    ["the first page", (request) => byPage(rows(250))(request)],
    ["nothing", async () => ({ items: [] })],
    ["a refusal", () => refuse(400)],
    ["the last page", async () => ({ items: rows(250).slice(200), hasMore: false })],
    ["everything", async () => ({ items: rows(250) })],
  ])("counts from 1 where page 0 gives %s", async (_, zero) => {
    const fetch = (request) => (request.page === 0 ? zero : byPage(rows(250)))(request);
    expect(await read({ by: "page", fetch })).toEqual(whole(250));
  });

  it.each([{ status: 503 }, new TypeError("fetch failed"), { code: "ECONNRESET" }])(
    "takes no passing fault for a refusal of page 0: %o",
    async (fault) => {
      const fetch = (request) =>
        request.page === 0 ? Promise.reject(fault) : byPage(rows(130), 0)(request);
      expect(code(await over({ by: "page", fetch }).call())).toBe("source_failed");
    },
  );

  it("proves a short list in a few calls, where fetch takes no page size", async () => {
    const fetch = vi.fn(async ({ page }) => ({ items: page === 1 ? rows(5) : [] }));
    expect(await read({ by: "page", fetch })).toEqual(whole(5));
    expect(fetch.mock.calls.map(([{ page }]) => page)).toEqual([1, 0, 2, 3, 1]);
  });

  it("asks for no page 0 where the author names the first", async () => {
    const fetch = vi.fn(byPage(rows(130)));
    await read({ by: "page", firstPage: 1, fetch });
    expect(fetch.mock.calls.filter(([{ page }]) => page === 0)).toEqual([]);
  });
});

describe.each([
  ["page", byPage],
  ["offset", byOffset],
  ["token", byKey],
])("a list by %s that ends at", (by, upstream) => {
  const ending = (count, total, options?) => ({
    by,
    ...options,
    fetch: async (request) => ({ ...(await upstream(rows(count))(request)), total }),
  });

  it.each([
    [1000, undefined, {}, "unverified"],
    [1000, 1000, {}, "unverified"],
    [2000, 2000, {}, "complete"],
    [1000, undefined, { cap: Infinity }, "complete"],
    [999, undefined, {}, "complete"],
  ])("%i, with the total %s and %o, is %s", async (count, total, options, expected) => {
    expect(await read(ending(count, total, options))).toEqual({
      ids: range(count),
      verdict: expected,
    });
  });

  it("1,000 is confirmed by no second pass", async () => {
    const { tool } = over(ending(1000, 1000));
    const pages = toolPages((params) => tool.call(params, user("ann")), "search");
    expect((await collect(pages, { confirm: true })).outcome.state).toBe("unverified");
  });
});

describe("a claimed end", () => {
  const shown = ({ id }) => id !== 7;

  it("is refuted where the flag was worked out after a filter", async () => {
    const fetch = async (request) => {
      const items = (await byPage(rows(250))(request)).items.filter(shown);
      return { items, hasMore: items.length === request.pageSize };
    };
    const walk = await read({ by: "page", fetch });
    expect([...new Set(walk.ids)]).toEqual(range(250).filter((id) => shown({ id })));
  });

  it("is refuted by the cursor beside it", async () => {
    const fetch = async (request) => ({
      ...(await byKey(rows(200))({ ...request, pageSize: 32 })),
      hasMore: false,
    });
    expect(await read({ by: "token", fetch })).toEqual(whole(200));
  });

  it.each([0, 100])("is refuted past a window at %i that was filtered empty", async (hidden) => {
    const visible = ({ id }) => id <= hidden || id > hidden + 100;
    const fetch = async (request) => ({
      items: (await byOffset(rows(350))(request)).items.filter(visible),
    });
    const walk = await read({ by: "offset", fetch });
    expect([...new Set(walk.ids)]).toEqual(range(350).filter((id) => visible({ id })));
  });

  it.each([
    ["the first page", (request) => byPage(rows(250))({ ...request, page: 1 })],
    ["the last page", (request) => byPage(rows(250))({ ...request, page: 3 })],
    ["a refusal", () => refuse(404)],
  ])("stands where the page past it gives %s", async (_, past) => {
    const fetch = (request) =>
      ((request.page - 1) * request.pageSize >= 250 ? past : byPage(rows(250)))(request);
    expect(await read({ by: "page", fetch })).toEqual(whole(250));
  });

  it("is doubted where a refusal follows a full page", async () => {
    const fetch = (request) => (request.page > 1 ? refuse(422) : byPage(rows(100))(request));
    expect((await read({ by: "page", fetch })).verdict).toBe("unverified");
  });

  it("is doubted, and no failure, where a list grows after its end and then refuses", async () => {
    const table = rows(2).slice(1);
    const fetch = async ({ offset }) => {
      if (offset >= 2) return refuse(404);
      const page = { items: table.slice(offset), hasMore: false };
      if (table.length === 1) table.unshift(rows(1)[0]);
      return page;
    };
    const walk = await read({ by: "offset", pageSize: 3, fetch });
    expect({ ...walk, ids: walk.ids.toSorted() }).toEqual({ ids: range(2), verdict: "unverified" });
  });

  it("is doubted where the positions end below a total that moved", async () => {
    let total = 250;
    const fetch = async (request) => ({ ...(await byOffset(rows(250))(request)), total: total++ });
    expect((await read({ by: "offset", fetch })).verdict).toBe("unverified");
  });
});

describe("a filtered walk that meets the upstream's total", () => {
  const walk = (table) => {
    const fetch = async ({ token = "", pageSize }) => {
      const [at, total] = [token.length * pageSize, table.length];
      const next = at + pageSize < total ? `${token}x` : null;
      return { items: table.slice(at, at + pageSize), next, total };
    };
    const { tool } = over({ by: "token", pageSize: 10, fetch, filter: ({ id }) => id % 3 > 0 });
    const call = (params) => tool.call(params, user("ann"));
    return collect(toolPages(call, "search", {}, { pageSize: 7 }));
  };

  it("states the total of what it let through", async () => {
    expect((await walk(rows(60))).outcome).toMatchObject({ state: "complete", total: 40 });
  });

  it("is not complete where a row that came twice stands in for one that never did", async () => {
    const table = rows(60).with(49, rows(60)[3]);
    expect((await walk(table)).outcome.state).not.toBe("complete");
  });
});

describe.each([
  ["one id", () => "scroll"],
  ["a new id each time", (calls) => `s${calls}-abcdef`],
])("a scroll with %s", (_, idOf) => {
  it.each([150, 200, 450])("of %i rows fails and names the cause", async (count) => {
    for (const pageSize of [30, 100]) {
      let [at, calls] = [0, 0];
      const fetch = async ({ token }) => {
        at = token ? at + 100 : 0;
        const next = at + 100 < count ? idOf(calls++) : null;
        return { items: rows(count).slice(at, at + 100), next };
      };
      const { pages, events } = over({ by: "token", fetch });
      expect(code((await pages({ pageSize })).at(-1))).toBe("source_failed");
      expect(events.at(-1).error.message).toMatch(/scroll id/);
    }
  });
});
