// The same faults in other spellings, and healthy answers that only look like them.
import { describe, expect, it } from "vitest";
import { after, expectAll, expectComplete, rows, text, tokenOf, walkTool } from "./support.js";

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

  it("that names the row after its page is found out by a second pass", async () => {
    const answer = ({ cursor, limit = 20 }) => {
      const size = Math.min(limit, 50);
      const fetched = all.slice(after(all, cursor)).slice(0, size + 1);
      const nextCursor = fetched.length > size ? tokenOf(fetched) : null;
      return { items: fetched.slice(0, size), nextCursor };
    };
    const { outcome } = await walkTool("cursor:s limit:n", answer, { walk: { confirm: true } });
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
