import { BULK_META_KEY } from "@mcp-pagination/contract";
import { describe, expect, it, vi } from "vitest";
import { apiSource, PaginationError } from "../../src/index.js";
import { code, ids, range, rows, secrets, setUp } from "../tool/harness.js";
import { verdict } from "./verdict.js";

const over = (options) =>
  setUp({ source: () => apiSource({ key: "id", ...options }) }, { secrets });
const last = (pages) => pages.at(-1).coverage;
const listOf = (...order) => order.map((id) => ({ id }));

/** Answers from a table, and calls `change` once the first answer is made. */
function changing(answer, change) {
  let calls = 0;
  return async (request) => {
    const page = answer(request);
    if (calls++ === 0) change();
    return page;
  };
}

const sliceOf = (table, start, size) => ({ items: table.slice(start, start + size) });
const byOffset = (table) => (request) => sliceOf(table, request.offset, request.pageSize);
const byPage = (table) => (request) =>
  sliceOf(table, (request.page - 1) * request.pageSize, request.pageSize);
const byKey =
  (table, said = () => ({ total: table.length })) =>
  (request) => {
    const rest = table.filter(({ id }) => id > Number(request.token ?? -1));
    const items = rest.slice(0, request.pageSize);
    const next = rest.length > items.length ? String(items.at(-1).id) : null;
    return { items, next, ...said(request) };
  };

describe.each([
  ["offset", {}, byOffset, 1.1],
  ["page", {}, byPage, 1.25],
])("overlap by %s", (by, options, upstream, most) => {
  it.each([
    ["row 1 is deleted", (table) => table.shift()],
    ["many rows are deleted", (table) => table.splice(2, 25)],
    ["a row is deleted and one appended", (table) => table.push({ id: table.shift().id + 900 })],
    ["rows are inserted before", (table) => table.unshift(...listOf(901, 902, 903))],
    ["the last two read are edited", (table) => table.splice(98, 2, ...listOf(99, 100))],
  ])("gives every stable row once where %s", async (_, change) => {
    for (const pageSize of [100, 37]) {
      const table = rows(500);
      const answer = (request) => ({ ...upstream(table)(request), total: table.length });
      const fetch = changing(answer, () => change(table));
      const pages = await over({ by, ...options, fetch }).pages({ pageSize });
      const stable = (id) => id <= 500 && table.some((row) => row.id === id);
      expect(ids(pages).filter(stable)).toEqual(range(500).filter(stable));
      expect(last(pages)).toMatchObject({ state: "complete", consistency: "live" });
    }
  });

  it(`takes at most ${most} times the plain requests`, async () => {
    const calls = async (overlap) => {
      const fetch = vi.fn(upstream(rows(5000)));
      const { pages } = over({ by, overlap, fetch });
      const all = await pages({}, { _meta: { [BULK_META_KEY]: true } });
      expect(ids(all)).toEqual(range(5000));
      expect(all[0].continuation.length).toBeLessThan(512);
      return fetch.mock.calls.length;
    };
    expect(await calls(true)).toBeLessThanOrEqual(most * (await calls(false)));
  });

  it("is best-effort from the first joint that it cannot prove", async () => {
    // From item 200 on, the upstream takes only the requests of a walk that does not overlap.
    const fetch = async (request) => {
      const { offset, pageSize } = request;
      if (offset > 200 && (offset % 100 !== 0 || pageSize !== 100)) throw new Error("Refused.");
      return upstream(rows(600))(request);
    };
    const pages = await over({ by, ...options, fetch }).pages();
    expect(new Set(ids(pages))).toEqual(new Set(range(600)));
    const said = pages.map((page) => page.coverage.consistency);
    expect(said.join()).toMatch(/^(live,)+(best-effort,?)+$/);
  });

  it("checks a flag that compares the page's length with the usual size", async () => {
    const fetch = (request) => {
      const { items } = upstream(rows(500))({
        ...request,
        pageSize: Math.min(request.pageSize, 50),
      });
      return { items, hasMore: items.length === 100 };
    };
    expect(ids(await over({ by, ...options, fetch }).pages())).toEqual(range(500));
  });

  it("keeps its proof through an outage", async () => {
    let down = false;
    const fetch = (request) =>
      down ? Promise.reject(new Error("down")) : upstream(rows(250))(request);
    const { call } = over({ by, ...options, fetch });
    const { continuation } = await call();
    down = true;
    expect(code(await call({ continuation }))).toBe("source_failed");
    down = false;
    expect((await call({ continuation })).coverage.consistency).toBe("live");
  });

  it("goes on past a window that the upstream filtered empty", async () => {
    for (const hidden of [0, 100]) {
      const shown = ({ id }) => id <= hidden || id > hidden + 200;
      const fetch = (request) => {
        const { items } = upstream(rows(450))(request);
        return { items: items.filter(shown), hasMore: items.length > 0 && items.at(-1).id < 450 };
      };
      const pages = await over({ by, ...options, fetch }).pages();
      expect(ids(pages)).toEqual(ids([{ items: rows(450).filter(shown) }]));
      expect(verdict(pages)).toBe("unverified");
    }
  });
});

describe("a callback that was written for plain offsets", () => {
  const table = rows(250);
  const aligned = (offset) => ({ ...sliceOf(table, offset, 100), hasMore: offset + 100 < 250 });
  const refuse = () => Promise.reject(new Error("Bad offset."));
  let serial = 0;

  it.each([
    ["rounds down to a page", ({ offset }) => aligned(offset - (offset % 100))],
    ["rounds up to a page", ({ offset }) => aligned(Math.ceil(offset / 100) * 100)],
    ["refuses other offsets", ({ offset }) => (offset % 100 ? refuse() : aligned(offset))],
    [
      "has nothing at other offsets",
      ({ offset }) => (offset % 100 ? { items: [] } : aligned(offset)),
    ],
    ["reads the page number", ({ page }) => sliceOf(table, (page - 1) * 100, 100)],
    ["refuses to go past its end", ({ offset }) => (offset >= 250 ? refuse() : aligned(offset))],
    [
      "signs each item anew",
      ({ offset }) => ({ items: aligned(offset).items.map(({ id }) => ({ id, url: serial++ })) }),
    ],
    [
      "gives items that are no JSON",
      ({ offset }) => ({ items: aligned(offset).items.map(({ id }) => ({ id, size: 1n })) }),
    ],
  ])("still reads the list whole where it %s", async (_, fetch) => {
    for (const pageSize of [100, 30]) {
      const pages = await over({ by: "offset", fetch }).pages({ pageSize });
      expect(ids(pages)).toEqual(range(250));
      expect(verdict(pages)).toBe(last(pages).consistency === "live" ? "complete" : "unverified");
    }
  });

  it("keeps one size by page, and plain offsets, with overlap off", async () => {
    const sizes = vi.fn(byPage(table));
    await over({ by: "page", overlap: false, fetch: sizes }).pages({ pageSize: 30 });
    expect(new Set(sizes.mock.calls.map(([{ pageSize }]) => pageSize))).toEqual(new Set([100]));
    const offsets = vi.fn(byOffset(table));
    const pages = await over({ by: "offset", overlap: false, fetch: offsets }).pages();
    expect(offsets.mock.calls.map(([{ offset }]) => offset)).toEqual([0, 100, 200, 250]);
    expect(last(pages).consistency).toBe("best-effort");
  });
});

it.each(["offset", "page"])("ends by %s where a row comes before the closing page", async (by) => {
  const table = rows(201);
  const fetch = async (request) => {
    const page = (by === "page" ? byPage : byOffset)(table)(request);
    if (page.items.at(-1)?.id === 201 && table.length === 201) table.unshift({ id: 900 });
    return page;
  };
  const pages = await over({ by, fetch }).pages();
  expect([ids(pages), last(pages).state]).toEqual([range(201), "complete"]);
});

it("promises nothing for a link, which may hide an offset", async () => {
  const table = rows(250);
  const answer = ({ token = "0" }) => ({
    ...sliceOf(table, Number(token), 100),
    next: Number(token) + 100 < table.length ? String(Number(token) + 100) : null,
  });
  const pages = await over({ by: "link", fetch: changing(answer, () => table.shift()) }).pages();
  expect(pages.map(({ coverage }) => coverage.consistency)).toEqual(pages.map(() => "best-effort"));
});

describe("totals", () => {
  const firstOnly = (table) => (request) => (request.token ? {} : { total: table.length });

  it.each([
    ["a deletion ahead", (table) => table.pop(), undefined],
    ["an insertion behind", (table) => table.unshift({ id: 0.5 }), undefined],
    ["a deletion ahead, with a total on page 1 alone", (table) => table.pop(), firstOnly],
  ])("that explain %s raise no alarm, and are inexact", async (_, change, said) => {
    const table = rows(250);
    const fetch = changing(byKey(table, said?.(table)), () => change(table));
    expect(last(await over({ by: "token", fetch }).pages())).toMatchObject({
      state: "complete",
      consistency: "live",
      total: { count: table.length, exact: false },
    });
  });

  it.each([undefined, () => true])("show a silent cap although one moved", async (filter) => {
    let total = 5000;
    const fetch = changing(
      byKey(rows(1000), () => ({ total })),
      () => total--,
    );
    const { state, gaps } = last(await over({ by: "token", fetch, filter }).pages());
    expect([state, gaps[0].count]).toEqual(["partial", filter ? undefined : 3999]);
  });

  describe("that cannot be checked, for a rate limit,", () => {
    function limited(total) {
      const answer = byKey(rows(150), () => ({ total }));
      let starts = 0;
      const fetch = async (request) =>
        !request.token && starts++ > 0 ? Promise.reject({ status: 429 }) : answer(request);
      return over({ by: "token", fetch }).pages();
    }

    it("still let the walk end", async () => {
      const pages = await limited(200);
      expect([ids(pages), last(pages).gaps[0].count]).toEqual([range(150), 50]);
    });

    it("leave a slight shortfall in a doubt that no second walk confirms", async () => {
      const [one, other] = [last(await limited(152)), last(await limited(152))];
      expect(one).toMatchObject({ consistency: "best-effort", total: { exact: false } });
      expect(one.checksum).not.toBe(other.checksum);
    });
  });

  it("that equal the cap are trusted only where a recount finds the same items", async () => {
    const said = async (change) => {
      const table = rows(200);
      const stops = ({ token }) => ({ total: 200, ...(token && { next: null }) });
      const fetch = changing(byKey(table, stops), () => change(table));
      const { state, consistency } = last(await over({ by: "token", cap: 200, fetch }).pages());
      return `${state}, ${consistency}`;
    };
    expect(await said(() => {})).toBe("complete, live");
    const capped = (table) => table.splice(0, 1) && table.splice(150, 0, { id: 151.5 });
    expect(await said(capped)).toBe("partial, best-effort");
  });

  it("that stay steady over a change are told from a cap by a recount", async () => {
    const table = rows(250);
    const swap = () => table.unshift({ id: 0.5 }) && table.splice(150, 1);
    const changed = await over({ by: "token", fetch: changing(byKey(table), swap) }).pages();
    expect(verdict(changed)).toBe("unverified");
    const capped = await over({
      by: "token",
      fetch: byKey(rows(249), () => ({ total: 250 })),
    }).pages();
    expect(last(capped)).toMatchObject({ state: "partial", gaps: [{ count: 1 }] });
  });
});

const hiding = (count, width, shown) => async (request) => ({
  items: rows(count).slice(request.offset).slice(0, width).filter(shown),
  hasMore: request.offset + width < count,
});

it.each([[[120]], [[110, 120, 130]], [[20, 140]], [[101, 102, 103, 104, 105, 150]]])(
  "creeps over windows that are filtered down to %j",
  async (shown) => {
    const fetch = hiding(190, 100, ({ id }) => shown.includes(id));
    const pages = await over({ by: "offset", fetch }).pages();
    expect([ids(pages), verdict(pages)]).toEqual([shown, "unverified"]);
  },
);

it("does not take an offset that goes in a circle for one that creeps", async () => {
  const fetch = async ({ offset }) => {
    if (offset > 5000) return { items: [], hasMore: false };
    return { ...sliceOf(rows(150), offset % 150, 50), hasMore: true };
  };
  const pages = await over({ by: "offset", overlap: false, fetch }).pages();
  expect(code(pages.at(-1))).toBe("source_failed");
});

describe("the checksum", () => {
  const checksum = async (options, args) => last(await over(options).pages(args)).checksum;
  const filter = ({ id }) => id % 3 > 0;
  const plain = (table) => ({
    by: "page",
    pageSize: 10,
    overlap: false,
    fetch: async (request) => byPage(table)(request),
  });

  it("covers the rows that were filtered out, however the walk was cut", async () => {
    const whole = await checksum({ ...plain(rows(50)), filter });
    expect(await checksum({ ...plain(rows(50)), filter }, { pageSize: 3 })).toBe(whole);
    expect(await checksum({ ...plain(rows(50).toSpliced(2, 1)), filter })).not.toBe(whole);
  });

  it("covers the positions that the upstream left empty", async () => {
    const of = (count) =>
      checksum({ by: "offset", pageSize: 1, fetch: hiding(count, 1, ({ id }) => id < 2) });
    expect(await of(5)).toBe(await of(5));
    expect(await of(5)).not.toBe(await of(4));
  });

  it.each(["page", "link"])("covers the repeats that were dropped, by %s", async (by) => {
    const of = (order, args) => {
      const fetch = async ({ page }) => ({
        items: listOf(...order.slice(2 * page - 2, 2 * page)),
        next: page < 3 ? `p${page}` : null,
      });
      return checksum({ by, pageSize: 2, fetch, overlap: false }, args);
    };
    const whole = await of([1, 2, 3, 4, 4, 5]);
    expect(await of([1, 2, 3, 4, 4, 5], { pageSize: 1 })).toBe(whole);
    expect(await of([1, 2, 3, 4, 3, 5])).not.toBe(whole);
  });

  it("never matches after a leap over windows of unknown width", async () => {
    const options = { by: "offset", fetch: hiding(2000, 50, ({ id }) => id === 60) };
    expect(await checksum(options)).not.toBe(await checksum(options));
  });

  it("is absent where the items or overlap say all", async () => {
    expect(await checksum(plain(rows(45)))).toBeUndefined();
    expect(await checksum({ ...plain(rows(45)), overlap: true, filter })).toBeUndefined();
  });
});

describe("by token", () => {
  const script = (first, second) => async (request) =>
    request.token ? { items: second, next: null, total: 3 } : { items: first, next: "b", total: 3 };

  it.each([1, 2, 100])(
    "an item at the edge of two pages comes once, at size %i",
    async (pageSize) => {
      const pages = await over({ by: "token", fetch: script(listOf(1, 2), listOf(2, 3)) }).pages({
        pageSize,
      });
      expect([ids(pages), last(pages).state]).toEqual([[1, 2, 3], "complete"]);
    },
  );

  it("a key that comes again with other contents is passed on, on a page of its own", async () => {
    const fetch = script(listOf(1, 2), [{ id: 2, text: "other" }, { id: 3 }]);
    const pages = await over({ by: "token", fetch }).pages();
    expect(pages.map((page) => ids([page]))).toEqual([
      [1, 2],
      [2, 3],
    ]);
  });

  it("a cut whose items moved on, while earlier ones went, loses nothing", async () => {
    let items = listOf(1, 2, 3, 4, 5, 6, 7, 8, 9);
    const { pages } = over({ by: "token", fetch: async () => ({ items, next: null }) });
    const all = await pages({ pageSize: 5 }, {}, () => (items = listOf(7, 8, 5, 6, 9)));
    expect(ids(all)).toEqual([1, 2, 3, 4, 5, 7, 8, 6, 9]);
  });

  it("a cut is found in the next page, where its own comes back short", async () => {
    const sizes = [40, 1];
    const fetch = async (request) => byKey(rows(60))({ ...request, pageSize: sizes.shift() ?? 40 });
    const pages = await over({ by: "token", fetch }).pages({ pageSize: 30 });
    expect(ids(pages)).toEqual([...range(30), 1, ...range(30, 31)]);
  });

  /** One row a call behind one token. The answer to the call at `lost` never arrives. */
  function scroll(count, lost, endsEmpty) {
    let [at, calls] = [0, 0];
    return async ({ token }) => {
      at = token ? at + 1 : 0;
      if (calls++ === lost)
        throw new PaginationError("source_failed", "Lost.", { retryable: true });
      const items = rows(count).slice(at, at + 1);
      return { items, next: at + (endsEmpty ? 0 : 1) < count ? "scroll" : null };
    };
  }

  it.each([
    ["three rows", () => scroll(3)],
    ["a retry that lands on the last page", () => scroll(3, 1)],
    ["a retry that lands past it", () => scroll(2, 1, true)],
  ])("a scroll id fails and names the cause, given %s", async (_, fetch) => {
    for (const pageSize of [1, 100]) {
      const { call, events } = over({ by: "token", fetch: fetch() });
      let [page, continuation] = [await call({ pageSize }), undefined];
      while (page.continuation ?? page.coverage.error?.retryable) {
        continuation = page.continuation ?? continuation;
        page = await call({ pageSize, continuation });
      }
      expect(code(page)).toBe("source_failed");
      expect(events.at(-1).error.message).toMatch(/scroll id/);
    }
  });
});
