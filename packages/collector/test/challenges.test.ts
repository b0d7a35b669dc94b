// An end is a claim. These servers claim theirs too early, or tell it badly.
import { describe, expect, it } from "vitest";
import { collect, collectRange, toolPages, walkRange, type Profile } from "../src/index.js";
import { walkTool, type Args } from "./support/foreign.js";
import { list, refused, type Row } from "./support/list.js";
import { rows, script, text, verdict } from "./support/scripts.js";

const ids = (items: Row[]) => items.map(({ id }) => id);
const startOf = (by: string, { at, size }: { at: number; size: number }) =>
  by === "page" ? at * size : at;

it.each([
  ["key", 50],
  ["offset", 54],
  ["page", 61],
] as const)(
  "reads 4,950 still rows by %s in at most 3 requests more than %i",
  async (by, before) => {
    for (const options of [{}, { total: true }, { flag: (_, __, more) => more }]) {
      const pages = list(by, rows(0, 4950), { size: 100, ...options });
      const { items, outcome } = await collect(pages);
      expect([verdict(outcome), items]).toEqual(["complete/end", rows(0, 4950)]);
      expect(pages.calls.length).toBeLessThanOrEqual(before + 3);
    }
  },
);

describe.each(["offset", "page"] as const)("by %s", (by) => {
  const filtered = (count: number, hidden: (id: number) => boolean, flagged = false) =>
    list(by, [], {
      size: 20,
      profile: flagged ? { more: "more" } : {},
      before(_, args) {
        const kept = rows(0, count).slice(startOf(by, args)).slice(0, args.size);
        const shown = kept.filter(({ id }) => !hidden(id));
        return text({ rows: shown, more: flagged ? shown.length === args.size : undefined });
      },
    });

  it.each([0, 2, 7, 20, 33, 40])(
    "reads past a page of rows filtered out from row %i",
    async (from) => {
      for (const after of [1, 45]) {
        const hidden = (id: number) => id >= from && id < from + 20;
        const { items } = await collect(filtered(from + 20 + after, hidden));
        expect(ids(items)).toEqual(ids(rows(0, from + 20 + after)).filter((id) => !hidden(id)));
      }
    },
  );

  it.each([7, 10, 19])(
    "reads past a flag that is worked out after every %ith row is filtered",
    async (nth) => {
      const hidden = (id: number) => id % nth === nth - 1;
      const { items } = await collect(filtered(95, hidden, true));
      expect(ids(items).sort((a, b) => a - b)).toEqual(
        ids(rows(0, 95)).filter((id) => !hidden(id)),
      );
    },
  );

  it.each([
    [35, true, "Something broke", "complete/end"],
    [35, false, "404 Invalid page", "complete/end"],
    [35, false, "Something broke", "unverified/no_end_signal"],
    [35, true, "422 Only the first 1000 results are available", "complete/end"],
    [10, true, "404 Not Found", "unverified/no_end_signal"],
    [10, true, "Result window is too large", "partial/gaps"],
  ])("after %i rows (flag: %s), takes the refusal %j as %s", async (count, flagged, words, end) => {
    const { items, outcome } = await collect(
      list(by, rows(0, count), {
        flag: flagged ? (_, __, more) => more : undefined,
        before: (_, args) => startOf(by, args) >= count && refused(words),
      }),
    );
    expect([verdict(outcome), items]).toEqual([end, rows(0, count)]);
  });

  it("takes a refusal that speaks of a limit for a gap, in mid-list too", async () => {
    const before = (_: number, args) =>
      startOf(by, args) + args.size > 100 &&
      refused("422 Only the first 100 results are available");
    const { items, outcome } = await collect(list(by, rows(0, 250), { size: 20, before }));
    expect([verdict(outcome), items]).toEqual(["partial/gaps", rows(0, 100)]);
  });

  it("takes no passing fault for an answer to a challenge", async () => {
    let down = true;
    const pages = list(by, rows(0, 35), {
      flag: (_, __, more) => more,
      before: (_, args) => down && startOf(by, args) >= 35 && refused("503 Service Unavailable"),
    });
    const { items, outcome } = await collect(pages, { retry: false });
    expect([outcome.state, items.length]).toEqual(["failed", 35]);
    down = false;
    const rest = await collect(pages, { resume: outcome.checkpoint });
    expect([verdict(rest.outcome), rest.items]).toEqual(["complete/end", []]);
  });

  it("hands each row over once where a stop falls in a page that refuted the end", async () => {
    for (const budget of [{ items: 7 }, { pages: 1 }]) {
      const pages = list(by, rows(0, 45), { flag: () => false });
      const items: Row[] = [];
      let outcome;
      do {
        const run = await collect(pages, { budget, resume: outcome?.checkpoint });
        items.push(...run.items);
        outcome = run.outcome;
      } while (outcome.checkpoint);
      expect([verdict(outcome), items]).toEqual(["complete/end", rows(0, 45)]);
    }
  });
});

it("stops challenging an empty page where the cap leaves no further window", async () => {
  const pages = list("offset", rows(0, 30), { size: 30, profile: { cap: 60 } });
  expect(verdict((await collect(pages)).outcome)).toBe("complete/end");
  expect(pages.calls.length).toBeLessThan(8);
});

describe("a lone page by token", () => {
  const step = { by: "token", argument: "cursor", next: "next" } as const;
  const profile: Profile = {
    items: "rows",
    step,
    more: "more",
    size: { argument: "limit", default: 20 },
  };

  it.each(["id", undefined])(
    "is asked for again at a size that shows the rest (key: %s)",
    async (key) => {
      const data = rows(0, 230).map(({ id }) => (key ? { id } : { text: `Row ${id}` }));
      const answer = ({ cursor = "k0z", limit }: Args) => {
        const start = parseInt(cursor.slice(1, -1), 36);
        const held = data.slice(start, start + Math.min(limit, 100));
        const more = held.length === 100;
        return { rows: held, more, next: more ? `k${(start + 100).toString(36)}z` : null };
      };
      const { items, outcome } = await walkTool("", answer, { profile: { ...profile, key } });
      expect([verdict(outcome), outcome.duplicates, items]).toEqual(["complete/end", 0, data]);
    },
  );

  it("is doubted where half of it claims to be all too", async () => {
    const answer = ({ limit }: Args) => ({ rows: rows(0, Math.min(limit, 15)), more: false });
    expect((await walkTool("", answer, { profile })).verdict).toBe("unverified/no_end_signal");
  });

  it("is not read twice where its last token leads back to the start", async () => {
    const answer = () => ({ rows: [{ text: "a" }, { text: "b" }], more: false, next: "stale" });
    const { items, verdict: end } = await walkTool("", answer, { profile });
    expect([end, items.length]).toEqual(["complete/end", 2]);
  });
});

it("finds rows that an opaque token skips, by a second pass at another size", async () => {
  const answer = ({ cursor, limit }: Args) => {
    const start = cursor ? JSON.parse(atob(cursor)).offset : 0;
    const next = start + limit < 95 ? btoa(JSON.stringify({ offset: start + limit + 1 })) : null;
    return { rows: rows(0, 95).slice(start, start + limit), next };
  };
  const step = { by: "token", argument: "cursor", next: "next", byOffset: true } as const;
  const profile = { items: "rows", key: "id", step, size: { argument: "limit", default: 20 } };
  const walked = await walkTool("", answer, { profile, walk: { confirm: true } });
  expect(walked.verdict).toBe("unverified/offset_paging");
});

it("doubts a walk that lacks most of what a probe saw", async () => {
  const page = {
    ok: true,
    items: rows(3, 6),
    more: false,
    key: ["id"],
    probed: [rows(0, 3)],
  } as const;
  const pages = { kind: "tool", name: "t", fingerprint: "t", read: async () => page } as const;
  expect((await collect(pages)).outcome.summary).toMatch(
    /^Unverified: .* items that its pages lack/,
  );
});

describe("a round end", () => {
  it.each([
    [2000, false, "unverified"],
    [2000, true, "complete"],
    [1000, true, "unverified"],
    [1001, false, "complete"],
  ])("at %i rows (total: %s) is %s", async (count, total, state) => {
    const { outcome } = await collect(list("key", rows(0, count), { size: 500, total }));
    expect(outcome.state).toBe(state);
  });

  it("is noticed by its position, though a row came in mid-walk", async () => {
    const data = rows(0, 1500);
    const before = (call: number, { at, size }) => {
      if (call === 2) data.unshift({ id: -1 });
      return text({ rows: data.slice(0, 1000).slice(at, at + size) });
    };
    const { outcome } = await collect(list("offset", [], { size: 300, before }));
    expect(outcome.summary).toMatch(/^Unverified: 999 items .* exactly 1000/);
  });
});

it("advises only the settings that the reader has, as the reader spells them", async () => {
  const summaries = (names?: object) =>
    Promise.all(
      [list("link", rows(0, 25)), list("key", rows(0, 1000), { size: 500 })].map(
        async (pages) => (await collect(pages, { names, overlap: false })).outcome.summary,
      ),
    );
  const unproved = list("offset", rows(0, 25));
  const advice = async (names?: object) =>
    (await collect(unproved, { names, overlap: false })).outcome.summary;
  expect(await advice()).toContain("set `confirm`");
  expect(await advice({ confirm: "--confirm" })).toContain("set --confirm");
  expect(await advice({ confirm: false })).not.toContain("confirm");
  expect((await summaries({ range: "--range" }))[1]).toContain("--range");
  expect((await summaries({ range: false }))[1]).not.toContain("range");
});

it("keeps the server's notes over a checkpoint", async () => {
  const call = script(
    text({
      results: rows(0, 2),
      warnings: ["The v1 API is deprecated"],
      paging: { next: { after: "a" } },
    }),
    text({ results: rows(2, 3) }),
  );
  const pages = toolPages(call, "t", {}, { profile: "hubspot" });
  const { checkpoint: resume } = (await collect(pages, { budget: { pages: 1 } })).outcome;
  const { outcome } = await collect(pages, { resume });
  expect(outcome).toMatchObject({
    state: "complete",
    notes: [expect.stringContaining("deprecated")],
  });
  expect(outcome.summary).toContain("The v1 API is deprecated");
});

describe("rows that share a guessed key", () => {
  const byOffset = (data: Row[]) =>
    walkTool("offset:n limit:n", ({ offset = 0, limit = 50 }) =>
      data.slice(offset, offset + Math.min(limit, 50)),
    );

  it.each([3, 49, 60, 99, 129])("are both kept where the last row is like row %i", async (like) => {
    for (const twin of [{ id: like }, { id: like, amount: 7 }]) {
      const data = [...rows(0, 130), twin];
      const { items, verdict: end } = await byOffset(data);
      expect([end, items]).toEqual(["complete/end", data]);
    }
  });

  it("are all kept where many do", async () => {
    const data = [
      ...rows(0, 60),
      ...rows(0, 1500).map(({ id }) => ({ id: 60 + (id % 30), line: id })),
    ];
    expect((await byOffset(data)).items).toEqual(data);
  });
});

describe("a range", () => {
  const query = (data: Row[], cap: number, to: number) => {
    const call = async ({ arguments: { from, to: high, offset = 0, limit = 100 } }: Args) => {
      const found = data.filter(({ at }) => Number(at) >= from && Number(at) <= high);
      return text({
        items: found.slice(0, cap).slice(offset, offset + limit),
        total: found.length,
      });
    };
    const properties = { offset: { type: "integer" }, limit: { type: "integer" } };
    const definition = { inputSchema: { properties } };
    const pages = (args: Args) => toolPages(call, "search", args, { definition });
    return { args: { from: "{{from}}", to: "{{to}}" }, from: 1, to, pages };
  };

  it("gives each row once, though only some parts show a key", async () => {
    const data = [...rows(1, 21), { id: 18, again: true }].map((row) => ({ ...row, at: row.id }));
    data.sort((a, b) => a.at - b.at);
    const { items } = await collectRange(query(data, 100, 20));
    expect(items).toEqual(data);
  });

  it("says that it dropped rows which no key tells apart", async () => {
    const data = rows(0, 300).map(({ id }) => ({ at: 1 + (id >> 3), paid: id % 4 }));
    const inner = query(data, 100, 40);
    const hideDay = (args: Args) => {
      const pages = inner.pages(args);
      const read = async (request) => {
        const page = await pages.read(request);
        return page.ok ? { ...page, items: page.items.map(({ paid }: Args) => ({ paid })) } : page;
      };
      return { ...pages, read };
    };
    const { items, outcome } = await collectRange({ ...inner, pages: hideDay });
    expect([outcome.state === "complete", items.length < 300]).toEqual([false, true]);
    expect(outcome.summary).toMatch(/looked like repeats were dropped/);
  });

  it("ends on time although its iterator was left lying", async () => {
    const data = rows(1, 30).map(({ id }) => ({ id, at: id }));
    const stream = walkRange(query(data, 100, 30), { budget: { timeMs: 300 } });
    await stream[Symbol.asyncIterator]().next();
    expect(verdict(await stream.outcome)).toBe("partial/budget");
  });
});
