import { describe, expect, it } from "vitest";
import { collect, toolPages, type CallTool, type WalkOptions } from "../src/index.js";
import { list, refused, type Row } from "./support/list.js";
import { page, QUICK, rows, script, text, verdict } from "./support/scripts.js";

const ids = (items: Row[]) => items.map(({ id }) => id);
/** Changes the data once, before the call of this number. */
const at = (when: number, change: () => unknown) => (call: number) =>
  void (call === when && change());

describe.each(["offset", "page"] as const)("by %s", (by) => {
  it("proves 4,950 still rows in one pass, for few more requests", async () => {
    const pages = list(by, rows(0, 4950), { size: 100 });
    const { items, outcome } = await collect(pages);
    expect([verdict(outcome), outcome.duplicates, items]).toEqual([
      "complete/end",
      0,
      rows(0, 4950),
    ]);
    expect(pages.calls.length / 50).toBeLessThanOrEqual(by === "offset" ? 1.1 : 1.25);
  });

  it("sends only plain requests with overlap off", async () => {
    const pages = list(by, rows(0, 30));
    const { outcome } = await collect(pages, { overlap: false });
    expect(verdict(outcome)).toBe("unverified/offset_paging");
    expect(pages.calls).toEqual(
      [0, 1, 2, 3].map((n) => ({ at: by === "page" ? n : n * 10, size: 10 })),
    );
  });

  it.each([undefined, 10, 14])(
    "loses nothing to a steady total, resumed after %s",
    async (stop) => {
      const data = rows(0, 40);
      const before = at(2, () => data.push({ id: data.shift()!.id + 40 }));
      const pages = list(by, data, { total: true, before });
      const head = await collect(pages, { budget: { items: stop } });
      const tail = stop ? await collect(pages, { resume: head.outcome.checkpoint }) : undefined;
      expect([...head.items, ...(tail?.items ?? [])]).toEqual(rows(0, 41));
      expect(verdict((tail ?? head).outcome)).toBe("complete/end");
    },
  );

  it.each([
    [
      "the length asked for, under a clamp",
      50,
      (held: Row[], size: number) => held.length === size,
    ],
    ["the usual length", 100, (held: Row[]) => held.length === 100],
  ])("reads on past a flag that comes from %s", async (_, clamp, flag) => {
    for (const length of [40, 250, 500]) {
      const { items, outcome } = await collect(
        list(by, rows(0, length), { size: 100, clamp, flag }),
      );
      expect([verdict(outcome), items]).toEqual(["complete/end", rows(0, length)]);
    }
  });

  it.each([
    [1, "Something broke"],
    [2, "404 Not Found"],
  ])("takes no such flag for the end when all after page %i fails", async (good, words) => {
    const before = (_: number, { at: n, size }: { at: number; size: number }) =>
      (by === "page" ? n * Math.min(size, 60) : n) > good * 60 - 10 && refused(words);
    const flag = (held: Row[], size: number) => held.length === size && size === 100;
    const { outcome } = await collect(
      list(by, rows(0, 253), { size: 100, clamp: 60, flag, before }),
    );
    expect(outcome.state).toBe("failed");
  });

  it("reads all when each row moves to the end as it is read", async () => {
    const data: Row[] = rows(0, 35);
    const before = at(2, () =>
      data.push(...data.splice(0, 10).map((row) => ({ ...row, seen: true }))),
    );
    const { items, outcome } = await collect(list(by, data, { before }));
    expect([verdict(outcome), ids(items)]).toEqual(["complete/end", ids(rows(0, 35))]);
  });

  it("doubts tied rows that change places", async () => {
    const data = rows(0, 30);
    const before = at(2, () => data.splice(7, 4, data[10]!, data[8]!, data[9]!, data[7]!));
    expect((await collect(list(by, data, { before }))).outcome.state).toBe("unverified");
  });

  it("keeps rows without a key that look alike", async () => {
    const data = rows(0, 45).map(({ id }) => ({ state: id % 7 === 0 ? "open" : "done" }));
    const pages = list(by, data, { profile: { key: undefined } });
    expect((await collect(pages)).items).toEqual(data);
  });

  it("falls back to a second pass where every answer differs", async () => {
    const data: Row[] = rows(0, 35);
    const before = (call: number) => data.forEach((row) => (row.servedIn = call));
    const { items, outcome } = await collect(list(by, data, { before, total: true }));
    expect([verdict(outcome), ids(items)]).toEqual(["complete/end", ids(rows(0, 35))]);
  });

  it.each([
    [950, "complete/end", undefined],
    [1200, "partial/gaps", true],
  ])("never asks past a cap of 1,000, with %i rows", async (length, expected, capped) => {
    const before = (_: number, { at: n, size }: { at: number; size: number }) =>
      (by === "page" ? n * size : n) + size > 1000 && refused("422 Only the first 1000 results");
    const pages = list(by, rows(0, length), {
      size: 100,
      total: true,
      before,
      profile: { cap: 1000 },
    });
    const { items, outcome } = await collect(pages);
    expect([verdict(outcome), outcome.capped, outcome.total]).toEqual([expected, capped, length]);
    expect(items).toEqual(rows(0, Math.min(length, 1000)));
  });

  it("does not charge the page budget for evidence", async () => {
    const read = async (pages: number) =>
      (await collect(list(by, rows(0, 19)), { budget: { pages } })).outcome;
    expect([verdict(await read(2)), verdict(await read(3))]).toEqual([
      "partial/budget",
      "complete/end",
    ]);
  });
});

it("takes a short page just below a cap for no end", async () => {
  const before = (_: number, { at: n }: { at: number }) => n === 10 && text({ rows: rows(10, 17) });
  const { items, outcome } = await collect(
    list("offset", rows(0, 30), { before, profile: { cap: 20 } }),
  );
  expect([verdict(outcome), items.length >= 20]).toEqual(["partial/gaps", true]);
});

it("reads all from a server that takes only some sizes", async () => {
  const before = (_: number, { size }: { size: number }) => size !== 25 && refused("Bad size");
  const { items, outcome } = await collect(
    list("page", rows(0, 120), { size: 25, total: true, before }),
  );
  expect([verdict(outcome), items]).toEqual(["complete/end", rows(0, 120)]);
});

it.each([
  [true, "complete/end"],
  [false, "partial/no_progress"],
])(
  "where pages past the end repeat the last, and a total is %s, ends %s",
  async (total, expected) => {
    const call: CallTool = async ({ arguments: { page: n } }) =>
      text({
        rows: rows(0, 30)
          .slice(Math.min(Number(n) - 1, 2) * 10)
          .slice(0, 10),
        ...(total && { total: 30 }),
      });
    const profile = {
      items: "rows",
      key: "id",
      total: "total",
      step: { by: "page", argument: "page" },
    } as const;
    const { items, outcome } = await collect(toolPages(call, "t", {}, { profile }));
    expect([verdict(outcome), items]).toEqual([expected, rows(0, 30)]);
    expect(outcome.summary).not.toContain("is not the whole set");
  },
);

describe("totals", () => {
  it.each<[string, (data: Row[]) => unknown, string]>([
    ["a row read is deleted", (data) => data.shift(), "complete/end"],
    ["a row ahead is deleted", (data) => data.pop(), "complete/end"],
    ["a row is put in behind", (data) => data.unshift({ id: -1 }), "complete/end"],
    ["a row is put in ahead", (data) => data.push({ id: 99 }), "complete/end"],
    [
      "one goes ahead and one comes behind",
      (data) => data.unshift({ id: -data.pop()!.id! }),
      "unverified/no_end_signal",
    ],
  ])("raise no alarm when %s", async (_, change, expected) => {
    const data: Row[] = rows(0, 35);
    const pages = list("key", data, { total: true, before: at(2, () => change(data)) });
    expect(verdict((await collect(pages)).outcome)).toBe(expected);
  });

  it.each([5000, 1003])("show a silent cap at 1,000 of %i, though they move", async (total) => {
    const call: CallTool = async ({ arguments: { continuation = 0 } }) => {
      const start = Number(continuation);
      const count = start > 0 ? total - 1 : total;
      return page(rows(start, start + 250), start < 750 ? String(start + 250) : undefined, {
        total: { count, exact: true },
      });
    };
    const { outcome } = await collect(toolPages(call, "t"));
    expect(verdict(outcome)).toBe("partial/count_mismatch");
    expect(outcome.summary).toContain("This is not the whole set.");
  });

  it.each([
    [2, "unverified/no_end_signal"],
    [5, "complete/end"],
  ])("equal to the only page, asked for at size %i, end %s", async (size, expected) => {
    const profile = { items: "rows", total: "total", size: { argument: "limit", default: size } };
    const pages = toolPages(script(text({ rows: rows(0, 2), total: 2 })), "t", {}, { profile });
    expect(verdict((await collect(pages)).outcome)).toBe(expected);
  });

  it.each([
    [rows(2, 4), "complete/end"],
    [rows(1, 3), "unverified/no_key"],
  ])("that the source has marked inexact leave only repeats in doubt", async (last, expected) => {
    const total = (count: number, exact: boolean) => ({ total: { count, exact } });
    const call = script(
      page(rows(0, 2), "t", total(9, true)),
      page(last, undefined, total(8, false)),
    );
    expect(verdict((await collect(toolPages(call, "t"))).outcome)).toBe(expected);
  });
});

describe("a token that is an offset", () => {
  it.each<[string, WalkOptions]>([
    ["at once", {}],
    ["after a resume", { budget: { items: 1500 } }],
  ])("is confirmed by a second pass, %s, unless a row was hidden", async (_, options) => {
    for (const changes of [false, true]) {
      const data = rows(0, 2100);
      const before = at(2, () => changes && data.push({ id: data.shift()!.id + 2100 }));
      const pages = list("link", data, { size: 300, total: true, before });
      let { outcome } = await collect(pages, options);
      if (outcome.checkpoint) ({ outcome } = await collect(pages, { resume: outcome.checkpoint }));
      expect(verdict(outcome)).toBe(changes ? "unverified/offset_paging" : "complete/end");
    }
  });

  it("is unverified, not failed, when a pass that nobody asked for fails", async () => {
    const pages = list("link", rows(0, 25), {
      total: true,
      before: (call) => call > 3 && refused("403"),
    });
    expect(verdict((await collect(pages)).outcome)).toBe("unverified/offset_paging");
  });

  it.each([String, Number, (n: number) => `t${n}`])(
    "is caught jumping by the size asked for",
    async (spell) => {
      const call: CallTool = async ({ arguments: { after = 0, limit } }) => {
        const start = Number(String(after).replace("t", ""));
        const next = start + Number(limit);
        return text({
          rows: rows(0, 60).slice(start, start + 5),
          next: next < 60 ? spell(next) : null,
        });
      };
      const step = { by: "token", argument: "after", next: "next" } as const;
      const profile = { items: "rows", key: "id", step, size: { argument: "limit", default: 30 } };
      const { outcome } = await collect(toolPages(call, "t", {}, { profile }), { confirm: true });
      expect([verdict(outcome), outcome.items]).toEqual(["unverified/offset_paging", 10]);
    },
  );
});

describe("a key that comes on two pages with other contents", () => {
  const ranked = () => rows(0, 45).map(({ id }) => ({ id, rank: id }));

  it.each(["key", "offset", "page"] as const)(
    "by %s, is doubted where it names two rows",
    async (by) => {
      for (const twin of [12, 40]) {
        const pages = list(by, ranked().with(twin, { id: 3, rank: twin }));
        expect(verdict((await collect(pages)).outcome)).toBe("unverified/no_key");
      }
    },
  );

  it("is no loss where the row has moved", async () => {
    const data = ranked();
    const pages = list("key", data, {
      before: at(2, () => data.push({ ...data.shift()!, rank: 99 })),
    });
    const { items, outcome } = await collect(pages);
    expect([verdict(outcome), items]).toEqual(["complete/end", ranked()]);
  });
});

it.each([
  [3, "unverified/unsafe_retry"],
  [2, "complete/end"],
])("retried onto the last of %i pages, ends %s", async (length, expected) => {
  let [calls, served] = [0, 0];
  const call: CallTool = async ({ arguments: { continuation } }) => {
    served = continuation ? Math.min(served + 1, length - 1) : 0;
    if (++calls === 2) throw new Error("read ECONNRESET");
    return page(rows(served, served + 1), served + 1 < length ? "scroll" : undefined);
  };
  expect(verdict((await collect(toolPages(call, "t"), QUICK)).outcome)).toBe(expected);
});

it("keeps identical pages without keys where the server numbers them", async () => {
  const same = (n: number) =>
    page([{ v: 1 }], n < 6 ? `t${n}` : undefined, { key: undefined, page: n });
  const { items, outcome } = await collect(toolPages(script(...[1, 2, 3, 4, 5, 6].map(same)), "t"));
  expect([verdict(outcome), items.length]).toEqual(["complete/end", 6]);
});

it("says only that it may not be whole, when an empty page echoes its token", async () => {
  const { outcome } = await collect(toolPages(script(page(rows(0, 2), "t"), page([], "t")), "t"));
  expect(outcome.summary).toMatch(/^Partial: .* This may not be the whole set\.$/);
});
