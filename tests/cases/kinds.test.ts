// The same faults in other spellings, and healthy answers that only look like them.
import { describe, expect, it } from "vitest";
import {
  after,
  expectAll,
  expectAllOrDoubt,
  expectComplete,
  refused,
  rows,
  text,
  tokenOf,
  walkTool,
} from "./support.js";

const all = rows(130);

function pageAfter(token, size = 50) {
  const items = all.slice(after(all, token)).slice(0, Math.min(size, 50));
  return { items, nextCursor: items.at(-1) === all.at(-1) ? null : tokenOf(items) };
}

/** The last answer also holds these fields, or this sentence. */
const endingWith = (beside) =>
  walkTool("cursor:s", ({ cursor }) => {
    const page = pageAfter(cursor);
    if (page.nextCursor) return page;
    if (typeof beside !== "string") return { ...page, ...beside };
    return { content: [...text(page).content, ...text(beside).content] };
  });

describe("the last answer", () => {
  it.each([
    { has_more: 1 },
    { moreResults: "MORE_RESULTS_AFTER_LIMIT" },
    { rows_left: 4 },
    { redacted_count: 2 },
    { UnprocessedKeys: { orders: { Keys: [1] } } },
    { dataLossFromOtherRow: true },
    { stopped_early: true },
    { reached_end: false },
    { stop_reason: "limit" },
    { status: "Running" },
    { _shards: { total: 5, successful: 3, failed: 0 } },
    { total_things: 900 },
    { headers: { "x-total-count": "900" } },
    { headers: { link: '<https://example.com?page=9>; rel="next"' } },
    { link: [{ relation: "next", url: "https://example.com?page=9" }] },
    { warnings: ["2 of 5 indexes were not searched"] },
    "Only 130 of 900 shown",
    "Search stopped early; results may not be complete.",
  ])("is doubted beside %j", async (beside) => {
    const walk = await endingWith(beside);
    expectAll(walk, all);
    expect(walk.outcome.state).toMatch(/unverified|partial/);
  });

  it.each([
    { has_more: 0 },
    { moreResults: "NO_MORE_RESULTS" },
    { more_info: "https://example.com/docs" },
    { error_code: "0", error_msg: "success" },
    { exclude_cancelled: true, partial_match: true },
    { seats_remaining: 5, restricted: true },
    { _shards: { total: 5, successful: 5, skipped: 2, failed: 0 } },
    { links: [{ rel: "self", href: "https://example.com" }] },
  ])("is believed beside %j", async (beside) => {
    expectComplete(await endingWith(beside), all);
  });
});

describe("an empty page", () => {
  const failingWith = (beside, after = 100) =>
    walkTool("cursor:s", ({ cursor }, call) =>
      call > after / 50 ? { items: [], ...beside } : { code: 1000, ...pageAfter(cursor) },
    );

  it.each([
    { errcode: 45009, errmsg: "api freq out of limit" },
    { message: "Please try again later" },
    { code: 50011 },
    { retry_after: 30 },
  ])("is no end beside %j", async (beside) => {
    expect((await failingWith(beside)).outcome.state).toBe("unverified");
  });

  it("is no empty list beside the status of a failure", async () => {
    const { outcome } = await failingWith({ status: "OVER_QUERY_LIMIT", nextCursor: null }, 0);
    expect(outcome.state).toBe("unverified");
  });

  it.each([{ code: 1000 }, { status: "ZERO_RESULTS" }, { message: "No items found." }])(
    "is the end beside %j",
    async (beside) => {
      expectComplete(await failingWith(beside), all.slice(0, 100));
    },
  );
});

describe("a page number", () => {
  it("that is ignored confirms no end", async () => {
    const answer = ({ limit }) => ({ items: pageAfter(undefined, limit).items, has_more: false });
    expect((await walkTool("page:n limit:n", answer)).outcome.state).toBe("unverified");
  });

  it("below the count of pages outweighs a flag", async () => {
    const answer = () => ({ items: all, has_more: false, page: 1, total_pages: 2 });
    expect((await walkTool("", answer)).outcome.state).toBe("unverified");
  });

  it.each([0, 1])("is tried from 0 where the definition says so, and is from %i", async (first) => {
    const schema = {
      page: { type: "integer", description: "0-based" },
      per_page: { type: "integer" },
    };
    const answer = ({ page = first, per_page }) =>
      all.slice(Math.max(0, page - first) * per_page).slice(0, per_page);
    expectComplete(await walkTool(schema, answer, { profile: "gitlab" }), all);
  });
});

describe("a token", () => {
  it.each([
    { truncated: true, truncation_message: "Response truncated from 50 to 40 items." },
    { returned: 50 },
  ])("is doubted where it steps past what was cut from its page: %j", async (notice) => {
    const { outcome } = await walkTool("cursor:s", ({ cursor }) => {
      const { items, nextCursor } = pageAfter(cursor);
      return { items: items.slice(0, 40), nextCursor, ...(items.length > 40 && notice) };
    });
    expect(outcome.state).toMatch(/unverified|partial/);
  });

  it.each([
    ["shared, and left out", 7, false, "unverified"],
    ["shared, and sent again", 7, true, "complete"],
    ["each item's own", 1, false, "complete"],
  ])("is judged as a time that is %s", async (_, shared, inclusive, state) => {
    const timeOf = (at) => new Date(17e11 + Math.floor(at / shared) * 1000).toISOString();
    const timed = all.map((row, at) => ({ ...row, created: timeOf(at) }));
    const { outcome } = await walkTool("cursor:s", ({ cursor = "" }) => {
      const rest = timed.filter(({ created }) =>
        inclusive ? created >= cursor : created > cursor,
      );
      return { items: rest.slice(0, 50), next_cursor: rest.length > 50 ? rest[49].created : null };
    });
    expect(outcome.state, outcome.summary).toBe(state);
  });

  it("that names the row after its page is found out, though it is opaque", async () => {
    const answer = ({ cursor, limit = 20 }) => {
      const size = Math.min(limit, 50);
      const fetched = all.slice(after(all, cursor)).slice(0, size + 1);
      const nextCursor = fetched.length > size ? tokenOf(fetched) : null;
      return { items: fetched.slice(0, size), nextCursor };
    };
    const { outcome } = await walkTool("cursor:s limit:n", answer);
    expect(outcome.state).toBe("unverified");
  });

  it("of 19 digits ends at 0", async () => {
    const answer = ({ cursor }) =>
      cursor === "1374004777531007833"
        ? { items: all.slice(50), next_cursor: 0 }
        : text(`{"items":${JSON.stringify(all.slice(0, 50))},"next_cursor":1374004777531007833}`);
    expectComplete(await walkTool("cursor:s", answer), all);
  });

  it("to earlier items shows that a lone page is not the whole", async () => {
    const answer = () => ({ items: all.slice(-30), next_cursor: null, prev_cursor: "k1zq" });
    expect((await walkTool("cursor:s", answer)).outcome.state).toBe("unverified");
  });

  it("goes in page_after, and the list is not a calendar's defaults", async () => {
    const answer = ({ page_after }) => ({
      defaultReminders: [{ method: "popup", minutes: 10 }],
      ...pageAfter(page_after),
    });
    expectComplete(await walkTool("page_after:s", answer), all);
  });
});

describe("a profile that counts from 1", () => {
  const byPage =
    (first, list) =>
    ({ page, per_page }) =>
      list.slice(Math.max(0, page - first) * per_page).slice(0, per_page);

  it.each([30, 237])("is doubted where %i rows are in pages from 0", async (count) => {
    const { outcome } = await walkTool("page:n per_page:n", byPage(0, rows(count)), {
      profile: "gitlab",
    });
    expect(outcome.summary).toMatch(/^Unverified.*count from 0/);
  });

  it.each([undefined, "gitlab"] as const)(
    "is doubted where the definition wrongly agrees, with the profile %s",
    async (profile) => {
      const schema = { page: { type: "integer", default: 1 }, per_page: { type: "integer" } };
      const from = (first) => (args) =>
        byPage(first, rows(237))({ page: 1, per_page: 30, ...args });
      expectAllOrDoubt(await walkTool(schema, from(0), { profile }), rows(237));
      expectComplete(await walkTool(schema, from(1), { profile }), rows(237));
    },
  );

  it.each([
    ["page 1", () => rows(100)],
    ["page 1 with a new row", () => [{ id: 1 }, ...rows(99)]],
    ["the last page", () => rows(237).slice(200)],
    ["nothing", () => []],
    ["a refusal", () => refused("page must be at least 1")],
    ["a server error", () => refused("Error: 500 Internal Server Error")],
  ])("is believed where page 0 is %s", async (_, zero) => {
    const answer = (args) => (args.page === 0 ? zero() : byPage(1, rows(237))(args));
    expectComplete(await walkTool("page:n per_page:n", answer, { profile: "gitlab" }), rows(237));
  });

  it("is doubted where page 0 is a server error that may not be retried", async () => {
    const answer = (args) =>
      args.page === 0 ? refused("Error: 500 Internal Server Error") : byPage(1, rows(237))(args);
    const options = { profile: "gitlab", walk: { retry: false } } as const;
    const walk = await walkTool("page:n per_page:n", answer, options);
    expectAll(walk, rows(237));
    expect(walk.verdict).toBe("unverified/no_end_signal");
  });

  it.each([
    [0, "unverified"],
    [1, "complete"],
  ])("on offsets from %i is %s", async (first, state) => {
    const profile = { items: "", step: { by: "offset", argument: "at", first: 1 } } as const;
    const answer = ({ at }) => all.slice(Math.max(0, at - first)).slice(0, 50);
    expect((await walkTool("at:n", answer, { profile })).outcome.state).toBe(state);
  });
});

describe("the joint between two pages", () => {
  const numbered = rows(237);
  const named = numbered.map(({ id }) => ({ id: `order-${id}` }));

  /** Its token names the row after the page, and `skip` is 1 where it goes on after that row. */
  const byNextRow =
    (list, spell) =>
    (skip) =>
    ({ cursor, limit = 50 }) => {
      const tokens = list.map((row, at) => spell(row.id, at + skip));
      const start = cursor ? tokens.indexOf(cursor) + skip : 0;
      const end = start + Math.min(limit, 50);
      return { items: list.slice(start, end), nextCursor: tokens[end] ?? null };
    };

  describe.each(["cursor:s", "cursor:s limit:n"])("of a tool with %s", (schema) => {
    it.each([
      ["a number", numbered, String],
      ["a name", named, String],
      ["an id in base64", numbered, (id) => btoa(`id:${id}`)],
      ["an offset in base64", numbered, (_, at) => btoa(JSON.stringify({ offset: at }))],
    ])("is doubted only if a token that is %s skips a row", async (_, list, spell) => {
      const server = byNextRow(list, spell);
      const { items, outcome } = await walkTool(schema, server(1));
      expect([items.length, outcome.state]).toEqual([233, "unverified"]);
      expectComplete(await walkTool(schema, server(0)), list);
    });

    it("is believed where offsets in base64 count from 1", async () => {
      const server = byNextRow(numbered, (_, at) => btoa(`offset:${at + 1}`));
      expectComplete(await walkTool(schema, server(0)), numbered);
    });
  });

  it.each([
    ["past the trimmed rows", false, "unverified"],
    ["to the first of them", true, "complete"],
  ])("is challenged where a token beside `truncated` leads %s", async (_, honest, state) => {
    const { outcome } = await walkTool("cursor:s limit:n", ({ cursor, limit }) => {
      const page = pageAfter(cursor, limit);
      const items = page.items.slice(0, 40);
      const truncated = page.items.length > 40;
      return {
        items,
        truncated,
        nextCursor: honest && truncated ? tokenOf(items) : page.nextCursor,
      };
    });
    expect(outcome.state, outcome.summary).toBe(state);
  });

  it("is doubted where only a shorter page is `truncated`", async () => {
    const { outcome } = await walkTool("cursor:s", ({ cursor }) => {
      const page = pageAfter(cursor);
      const trimmed = { ...page, items: page.items.slice(0, 40), truncated: true };
      return cursor && page.nextCursor ? trimmed : page;
    });
    expect(outcome.state).toBe("unverified");
  });
});

describe("the answer to a token", () => {
  const thirdIs = (answer) =>
    walkTool("cursor:s", ({ cursor }) => (after(all, cursor) < 100 ? pageAfter(cursor) : answer));
  const items = all.slice(100, 120);

  it.each([
    { items, cursor: "k2zq" },
    { items, continuation: "k2zq" },
    { items, nextCursor: null, next_page_token: "k2zq" },
    { items, pagination: { after: "k2zq" } },
    { items, handle: "k2zq" },
    { items: null },
  ])("is no end in form %#", async (answer) => {
    expect((await thirdIs(answer)).outcome.state).toBe("unverified");
  });

  it.each([
    { items, cursor: tokenOf(all.slice(0, 100)) },
    { items, prev_cursor: "k2zq" },
    { items, nextSyncToken: "k2zq" },
    { items, ended: "2026-01-01T00:00:00Z", mode: "full" },
    { items: null, nextCursor: "" },
  ])("is the end in form %#", async (answer) => {
    expect((await thirdIs(answer)).outcome.state).toBe("complete");
  });
});

describe("`total_size`", () => {
  const files = all.map((row) => ({ ...row, size: 2048 }));
  const stating = (total_size) =>
    walkTool("cursor:s", ({ cursor }) => {
      const items = files.slice(after(all, cursor)).slice(0, 50);
      return { items, total_size, nextCursor: items.length > 0 ? tokenOf(items) : null };
    });

  it("is no total where it adds up the items' sizes", async () => {
    expectComplete(await stating(130 * 2048), files);
  });

  it("is one where it cannot", async () => {
    expect((await stating(900)).verdict).toBe("partial/count_mismatch");
  });

  it.each([
    [130, "complete"],
    [900, "partial"],
    [130 * 2048, "unverified"],
  ])("of %i beside items with no size is %s", async (total_size, state) => {
    const answer = ({ cursor }) => ({ ...pageAfter(cursor), total_size });
    expect((await walkTool("cursor:s", answer)).outcome.state).toBe(state);
  });
});

describe("an offset", () => {
  it("that is ignored confirms no end", async () => {
    const answer = ({ limit }) => ({ items: pageAfter(undefined, limit).items, has_more: false });
    expect((await walkTool("offset:n limit:n", answer)).outcome.state).toBe("unverified");
  });

  it("is not taken from a server that adds the size asked for to a clamped page", async () => {
    const walk = await walkTool("offset:n limit:n", ({ offset = 0, limit = 20 }) => ({
      items: all.slice(offset, offset + Math.min(limit, 25)),
      next_offset: offset + limit < all.length ? offset + limit : null,
    }));
    expectAll(walk, all);
  });
});
