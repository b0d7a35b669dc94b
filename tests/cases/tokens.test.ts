// Servers that page by token and lose rows, most in the manner of a public bug report. Each is walked
// with its fault and without it.
import { createHash } from "node:crypto";
import type { ProfileFunction } from "@mcp-pagination/collector";
import { describe, expect, it } from "vitest";
import { after, expectAll, expectComplete, rows, text, tokenOf, walkTool } from "./support.js";

const hash = (value) => createHash("sha1").update(String(value)).digest("hex");
const SIZED = { cursor: { type: "string" }, limit: { type: "integer", maximum: 50 } };

/** Tokens that show nothing, for any index. */
const opaque = (index) => `z${hash(index)}`;
const indexOf = (token) => (token ? rows(300).findIndex((_, at) => opaque(at) === token) : 0);

interface Habits {
  readonly shown?: (page, start: number) => object[];
  readonly onward?: (end: number, page, limit: number) => number | null;
}

/** It sends `shown` of the rows that it fetched, and goes on at `onward`, unless that is null. */
const serving =
  (list, { shown = (page) => page, onward = (end) => end }: Habits = {}) =>
  ({ cursor, limit = 50 }) => {
    const start = indexOf(cursor);
    const end = start + Math.min(limit, 50);
    const items = shown(list.slice(start, end), start);
    const onwardAt = onward(end, items, limit);
    const next = onwardAt !== null && Math.min(onwardAt, end) < list.length ? onwardAt : null;
    return { items, nextCursor: next === null ? null : opaque(next) };
  };

const all = rows(237);
const keyless = all.map(({ title }) => ({ text: `${title}.`, kind: "note" }));
const uuids = all.map(({ id }) => ({ id: hash(id) }));
const timeOf = (at) => new Date(17e11 + at * 1000).toISOString();
const tied = all.map((row, at) => ({ ...row, created: timeOf(Math.floor(at / 7)) }));

const skipping = (list) => (faulty) => serving(list, { onward: (end) => end + Number(faulty) });

/** With the fault, only a full page has a token. */
const hiding = (index) => (faulty) =>
  serving(all, {
    shown: (page) => page.filter((row) => row !== all[index]),
    onward: (end, page, limit) => (faulty && page.length < limit ? null : end),
  });

/** The token names the row after the page. With the fault, the next page starts after that row. */
const namingNext =
  (list, spell, skipsAt: (start: number) => boolean = () => true) =>
  (faulty) =>
  ({ cursor }) => {
    const named = cursor ? list.findIndex((row) => spell(row) === cursor) : 0;
    const start = named + Number(faulty && named > 0 && skipsAt(named));
    const next = list[start + 50];
    return { items: list.slice(start, start + 50), nextCursor: next ? spell(next) : null };
  };

/** The token is the last row's time. Without the fault, it has the row's id too. */
const byTime =
  (spell) =>
  (faulty) =>
  ({ cursor }) => {
    const tokenAt = (row) => (faulty ? spell(row.created) : btoa(`${row.created}|${row.id}`));
    const rest = tied.slice(tied.findLastIndex((row) => tokenAt(row) === cursor) + 1);
    return { items: rest.slice(0, 50), nextCursor: rest.length > 50 ? tokenAt(rest[49]) : null };
  };

const shuffled = all.toSorted((a, b) => hash(a.id).localeCompare(hash(b.id)));

it.each<[string, string | object, object[], (faulty: boolean) => (args) => unknown]>([
  ["skips a row that has no key", SIZED, keyless, skipping(keyless)],
  ["skips the list's last row", SIZED, rows(51), skipping(rows(51))],
  ["is a random id, and skips that row", "cursor:s", uuids, namingNext(uuids, ({ id }) => id)],
  [
    "skips its row at the third joint only",
    "cursor:s",
    all,
    namingNext(
      all,
      ({ id }) => String(id),
      (start) => start === 150,
    ),
  ],
  [
    "is an offset that is one too high, and is used once",
    "cursor:s",
    rows(80),
    (faulty) =>
      ({ cursor }) => ({
        items: rows(80)
          .slice(cursor ? 50 + Number(faulty) : 0)
          .slice(0, 50),
        nextCursor: cursor ? null : btoa(`offset:${50 + Number(faulty)}`),
      }),
  ],
  [
    "steps past what was trimmed in silence from one later page",
    SIZED,
    all,
    (faulty) =>
      serving(all, {
        shown: (page, start) => page.slice(0, start === 100 ? 40 : 50),
        onward: (end, page, limit) => (faulty ? end : end - limit + page.length),
      }),
  ],
  [
    "steps past what is trimmed in silence from every page",
    SIZED,
    rows(217),
    (faulty) =>
      serving(rows(217), {
        shown: (page) => page.slice(0, 20),
        onward: (end, page, limit) => (faulty ? end : end - limit + page.length),
      }),
  ],
  ["is left out where a filter hid a row in mid-page", SIZED, all.toSpliced(70, 1), hiding(70)],
  ["is left out where a filter hid a page's last row", SIZED, all.toSpliced(99, 1), hiding(99)],
  [
    "is left out one row too soon",
    SIZED,
    rows(101),
    (faulty) =>
      ({ cursor, limit = 50 }) => {
        const end = indexOf(cursor) + limit;
        const nextCursor = end < 101 - Number(faulty) ? opaque(end) : null;
        return { items: rows(101).slice(indexOf(cursor), end), nextCursor };
      },
  ],
  [
    "is the last id, in a list that is sorted by something else",
    SIZED,
    shuffled,
    (faulty) =>
      ({ cursor, limit = 50 }) => {
        const rest =
          faulty && cursor
            ? shuffled.filter(({ id }) => id > Number(cursor))
            : shuffled.slice(shuffled.findIndex(({ id }) => id === Number(cursor)) + 1);
        const nextCursor = rest.length > limit ? String(rest[limit - 1].id) : null;
        return { items: rest.slice(0, limit), nextCursor };
      },
  ],
  ["is a shared time in base64", "cursor:s", tied, byTime(btoa)],
  ["is a shared time in JSON", "cursor:s", tied, byTime((at) => btoa(JSON.stringify({ at })))],
  ["is a shared time in milliseconds", "cursor:s", tied, byTime((at) => String(Date.parse(at)))],
])("a walk is not complete where a token %s", async (_, schema, list, server) => {
  const { items, outcome } = await walkTool(schema, server(true));
  expect(items.length).toBeLessThan(list.length);
  expect(outcome.state, outcome.summary).toBe("unverified");
  expectComplete(await walkTool(schema, server(false)), list);
});

it.each([[[]], [null]])("a failure that is sent as the items %j is read past", async (items) => {
  const answer = (args, call) => (call === 3 ? { items, nextCursor: "" } : serving(all)(args));
  expectComplete(await walkTool("cursor:s", answer), all);
});

it.each([237, 250])(
  "rows that are added as the end of %i is tested raise no doubt",
  async (count) => {
    let ended = false;
    const answer = (args) => {
      const page = serving(rows(ended ? count + 3 : count))(args);
      ended ||= page.nextCursor === null;
      return page;
    };
    expectComplete(await walkTool(SIZED, answer), rows(count));
  },
);

it.each([4900, 4950])(
  "%i still rows take at most 3 requests more than their pages",
  async (count) => {
    const list = rows(count);
    let calls = 0;
    const answer = ({ cursor, limit = 100 }) => {
      const items = list.slice(after(list, cursor)).slice(0, limit);
      calls += 1;
      return { items, nextCursor: items.at(-1) === list.at(-1) ? null : tokenOf(items) };
    };
    const schema = { ...SIZED, limit: { type: "integer", maximum: 100 } };
    expectComplete(await walkTool(schema, answer), list);
    expect(calls).toBeLessThanOrEqual(Math.ceil(count / 100) + 3);
  },
);

describe.each([
  ["detected", undefined],
  ["given", { items: "items", step: { by: "token", argument: "cursor", next: "next" } } as const],
])("with a %s profile", (_, profile) => {
  it.each(["p", "p:"])("the token %s2 is taken for a page number", async (label) => {
    const deleting =
      (at) =>
      ({ cursor = "1" }, call) => {
        const page = Number(cursor.replace(label, ""));
        const list = all.slice(Number(call >= at));
        const next = page * 50 < list.length ? `${label}${page + 1}` : null;
        return { items: list.slice(page * 50 - 50, page * 50), next };
      };
    expect((await walkTool("cursor:s", deleting(3), { profile })).outcome.state).toBe("unverified");
    expectComplete(await walkTool("cursor:s", deleting(Infinity), { profile }), all);
  });
});

it("a list that outgrows its only page is read on", async () => {
  const answer = ({ cursor }, call) => {
    const list = rows(call < 4 ? 3 : 9);
    const items = list.slice(after(list, cursor)).slice(0, 6);
    const has_more = items.at(-1) !== list.at(-1);
    return { items, has_more, next_cursor: has_more ? tokenOf(items) : null };
  };
  const walk = await walkTool("cursor:s limit:n", answer);
  expectAll(walk, rows(9));
  expect(walk.outcome.summary).not.toMatch(/Partial|No answer held a token/);
});

describe("a profile function", () => {
  const profile: ProfileFunction = async ({ call, token }) => {
    const { items, nextCursor } = (await call({ cursor: token })).json as Record<string, never>;
    return { items, next: nextCursor };
  };
  const beside = (fields) =>
    walkTool("", (args) => ({ ...serving(all)(args), ...fields }), { profile });

  it.each([
    [{ _shards: { total: 2, failed: 1 } }, "partial"],
    [{ remainingCount: 4 }, "unverified"],
    [{ has_more: true }, "unverified"],
    [{ errors: [{ message: "a store is down" }] }, "unverified"],
    [{ total: 900 }, "unverified"],
    [{ total: 237, _shards: { total: 2, failed: 0 }, rateLimit: { remaining: 9 } }, "complete"],
  ])("beside %j is %s", async (fields, state) => {
    expect((await beside(fields)).outcome.state).toBe(state);
  });

  it("has a warning in its text read and shown", async () => {
    const lines: ProfileFunction = async ({ call }) => {
      const names = (await call({})).text.split("\n").filter((line) => line.startsWith("@"));
      return { items: names, next: null };
    };
    const answer = () => text("@ann\n@bo\n@cy\nWarning: results are incomplete.");
    const { outcome } = await walkTool("", answer, { profile: lines });
    expect(outcome.state).toBe("unverified");
    expect(outcome.notes).toEqual([expect.stringContaining("incomplete")]);
  });

  it("gets a second pass where its token spells an offset", async () => {
    const answer = ({ cursor = "0" }, call) => {
      const [list, end] = [all.slice(Number(call > 1)), Number(cursor) + 50];
      return { items: list.slice(end - 50, end), nextCursor: end < list.length ? `${end}` : null };
    };
    expect((await walkTool("", answer, { profile })).verdict).toBe("unverified/offset_paging");
  });
});
