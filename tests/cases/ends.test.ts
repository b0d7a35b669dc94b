// Ways in which real servers claim an end too early, or never. Each is cut down from a public report.
import { catalogPages, collect, collectRange, toolPages } from "@mcp-pagination/collector";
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

const BY_TOKEN = {
  items: "items",
  key: "id",
  step: { by: "token", argument: "cursor", next: "nextCursor" },
  size: { argument: "limit", default: 100 },
  more: "hasMore",
};

describe("a claimed end", () => {
  it("is refuted in the other direction, where a chat opens on its newest messages", async () => {
    const all = [1, 2, 3, 4, 5].map((id) => ({ id, text: `Message ${id}` }));
    const walk = await walkTool("before:n after:n", (args) => ({
      messages:
        args.after === undefined
          ? all.filter(({ id }) => id < (args.before ?? Infinity)).slice(-3)
          : all.filter(({ id }) => id > args.after && id < (args.before ?? Infinity)).slice(0, 3),
    }));
    expectAll(walk, all);
  });

  it.each([false])("is no end where one window is filtered empty (flag: %s)", async (flag) => {
    const all = rows(500);
    const shown = (row) => all.indexOf(row) < 100 || all.indexOf(row) >= 200;
    const walk = await walkTool("offset:n limit:n", ({ offset = 0, limit = 100 }) => {
      const end = offset + Math.min(limit, 100);
      const features = all.slice(offset, end).filter(shown);
      return { features, ...(flag && end < all.length && { exceededTransferLimit: true }) };
    });
    expectAll(walk, all.filter(shown));
  });

  it("is refuted by the next page, where the flag is computed after a filter", async () => {
    const all = rows(250);
    const walk = await walkTool("page:n per_page:n", ({ page = 1, per_page = 100 }) => {
      const size = Math.min(per_page, 100);
      const items = all.slice((page - 1) * size, page * size).filter((row) => row !== all[40]);
      return { items, hasMore: items.length === size };
    });
    expectAll(walk, all.toSpliced(40, 1));
  });

  it("is refuted by sending every paging argument at once", async () => {
    const all = rows(45);
    const walk = await walkTool("startIndex:n count:n", ({ startIndex, count }) => ({
      Resources:
        startIndex === undefined || count === undefined
          ? []
          : all.slice(startIndex, startIndex + Math.min(count, 20)),
    }));
    expectAll(walk, all);
  });

  it.each([
    [
      "clamped to 32, with a flag that compares with the request",
      32,
      32,
      (n, asked) => n === asked,
      BY_TOKEN,
    ],
    ["20 unless asked, with a flag that compares with 100", 20, 100, (n) => n === 100, undefined],
  ])("is refuted by token where pages are %s", async (_, usual, most, hasMore, profile) => {
    const all = rows(200);
    const answer = ({ cursor, limit = usual }) => {
      const items = all.slice(after(all, cursor)).slice(0, Math.min(limit, most));
      const more = hasMore(items.length, limit);
      return { items, hasMore: more, nextCursor: more ? tokenOf(items) : null };
    };
    expectAll(await walkTool("cursor:s limit:n", answer, { profile }), all);
  });

  it("is challenged where the first answer is blank", async () => {
    const all = rows(30);
    const walk = await walkTool("offset:n limit:n", ({ offset, limit = 10 }) =>
      offset === undefined ? text("") : { items: all.slice(offset, offset + limit) },
    );
    expectAllOrDoubt(walk, all);
  });

  it("is doubted at 1,000 rows with no total", async () => {
    const all = rows(1000);
    const { outcome } = await walkTool("page:n per_page:n", ({ page = 1, per_page = 30 }) => {
      const size = Math.min(per_page, 100);
      return { items: all.slice((page - 1) * size, page * size) };
    });
    expect(outcome.state).toBe("unverified");
    expect(outcome.summary).toMatch(/range/);
  });

  it.each([
    ["list_pull_request_commits", 250],
    ["get_pull_request_files", 3000],
  ])("is doubted where %s stops at its documented %i", async (name, cap) => {
    const all = rows(cap);
    const answer = ({ page = 1, perPage = 30 }) => {
      const size = Math.min(perPage, 100);
      return all.slice((page - 1) * size, page * size);
    };
    const args = { owner: "o", repo: "r", pullNumber: 1 };
    const schema = "owner:s! repo:s! pullNumber:n! page:n perPage:n";
    expect((await walkTool(schema, answer, { name, args })).outcome.state).toBe("unverified");
  });

  it("is doubted where a total only counts a full page", async () => {
    const issues = rows(50).map(({ id }) => ({ key: `A-${id}` }));
    const walk = await walkTool("limit:n page_token:s", () => ({ issues, total: 50 }), {
      profile: "jira",
    });
    expect(walk.outcome.state).toBe("unverified");
  });

  it("is not complete short of a steady total, though a row came in mid-walk", async () => {
    const all = rows(24);
    const walk = await walkTool("offset:n limit:n", ({ offset = 0, limit = 10 }, call) => {
      if (call === 2) all.splice(0, 1, { id: 1, title: "New" });
      return { items: all.slice(0, 23).slice(offset, offset + Math.min(limit, 10)), total: 24 };
    });
    expect(walk.outcome.state).not.toBe("complete");
  });
});

describe("positions that are off", () => {
  it("loses no row where next_offset is one too high", async () => {
    const all = rows(95);
    const walk = await walkTool("offset:n limit:n", ({ offset = 0, limit = 20 }) => {
      const end = offset + Math.min(limit, 20);
      return { items: all.slice(offset, end), next_offset: end < all.length ? end + 1 : null };
    });
    expectAll(walk, all);
  });

  it("confirms nothing where the offset counts pages", async () => {
    const all = rows(11);
    const answer = ({ offset = 0, limit = 10 }) => {
      const size = Math.min(limit, 10);
      return { items: all.slice(offset * size, (offset + 1) * size) };
    };
    expectAllOrDoubt(await walkTool("offset:n limit:n", answer, { walk: { confirm: true } }), all);
  });

  it("finds page 0, though neither the profile nor a definition speaks of it", async () => {
    const all = rows(130);
    const call = async ({ arguments: { page = 0, size = 40 } }) =>
      text({ items: all.slice(page * size, (page + 1) * size) });
    const profile = {
      items: "items",
      key: "id",
      step: { by: "page", argument: "page" },
      size: { argument: "size", default: 40 },
    };
    expectAll(await collect(toolPages(call, "list", {}, { profile })), all);
  });

  it("does not call a catalog complete whose order changes on each request", async () => {
    const all = rows(50).map(({ id }) => ({ name: `tool_${id}`, inputSchema: { type: "object" } }));
    let turn = 0;
    const request = async ({ params }) => {
      const start = Number(params?.cursor ?? 0);
      turn += 13;
      const order = all.map((_, n) => all[(n * 7 + turn) % 50]);
      return {
        tools: order.slice(start, start + 20),
        ...(start < 30 && { nextCursor: `${start + 20}` }),
      };
    };
    expectAllOrDoubt(await collect(catalogPages({ request }, "tools")), all);
  });
});

describe("rows that share a key", () => {
  const byPlaceholders =
    (all) =>
    ({ sql }) => {
      const [limit, offset] = sql.match(/\d+/g).map(Number);
      return { rows: all.slice(offset, offset + Math.min(limit, 100)) };
    };

  it.each([100])("are both kept from a query (the second's amount: %i)", async (amount) => {
    const all = Array.from({ length: 101 }, (_, n) => ({ id: n + 1, amount: n }));
    all.push({ id: 101, amount });
    const args = { sql: "select * from t order by id, amount limit {{limit}} offset {{offset}}" };
    expectAll(await walkTool("sql:s!", byPlaceholders(all), { args }), all);
  });

  it.each([undefined, "github-list"])(
    "are both kept where branches share a sha (%s)",
    async (profile) => {
      const all = rows(130).map(({ id }, n) => ({ name: `b${id}`, sha: `c${(n % 110) * 977}f` }));
      const answer = ({ page = 1, perPage = 30 }) =>
        all.slice((page - 1) * perPage, page * perPage);
      expectAll(await walkTool("page:n perPage:n", answer, { profile }), all);
    },
  );

  it("are all kept where events recur", async () => {
    const all = rows(240).map(({ id }, n) => ({ id: n === 70 || n === 190 ? 1007 : id, start: n }));
    const walk = await walkTool("pageToken:s maxResults:n", ({ pageToken, maxResults = 50 }) => {
      const start =
        all.findIndex((row) => `e${(row.start * 977 + 5000).toString(36)}q` === pageToken) + 1;
      const items = all.slice(start, start + Math.min(maxResults, 50));
      const last = items.at(-1);
      return {
        items,
        ...(last !== all.at(-1) && {
          nextPageToken: `e${(last.start * 977 + 5000).toString(36)}q`,
        }),
      };
    });
    expectAll(walk, all);
  });
});

describe("a range", () => {
  /** Both bounds count, and a query brings at most `cap` rows. */
  function range(all, valueOf, cap, to) {
    const call = async ({ arguments: { from, to, offset = 0, limit = 100 } }) => {
      const found = all.filter((row) => valueOf(row) >= Number(from) && valueOf(row) <= Number(to));
      return text({
        items: found.slice(0, cap).slice(offset, offset + limit),
        total: found.length,
      });
    };
    const properties = { offset: { type: "integer" }, limit: { type: "integer" } };
    const definition = { name: "search", inputSchema: { type: "object", properties } };
    return collectRange({
      args: { from: "{{from}}", to: "{{to}}" },
      from: 1,
      to,
      pages: (args) => toolPages(call, "search", args, { definition }),
    });
  }

  it("repeats no row unsaid where two share an id", async () => {
    const all = [...Array(20).keys(), 17].sort((a, b) => a - b).map((n, at) => ({ id: n + 1, at }));
    const walk = await range(all, ({ id }) => id, 12, 20);
    if (walk.outcome.state === "complete") expectAll(walk, all);
    else expect(walk.outcome.summary).toMatch(/repeat|twice/);
  });

  it("drops no row unsaid where rows have no key", async () => {
    const all = Array.from({ length: 600 }, (_, n) => ({
      day: 1 + Math.floor(n / 10),
      paid: n % 4,
    }));
    const walk = await range(all, ({ day }) => day, 100, 60);
    if (walk.items.length === all.length) expectAll(walk, all);
    else expect(walk.outcome.summary).toMatch(/dropped/);
  });
});

describe("an end that is badly told", () => {
  it("is found where the flag is always false, beside a count of pages", async () => {
    const all = rows(2);
    const walk = await walkTool("page:n", ({ page = 1 }) => ({
      items: all.slice(page - 1, page),
      hasMore: false,
      total: 2,
      pageCount: 2,
    }));
    expectAll(walk, all);
  });

  it("is found within a few calls where the flag is always true", async () => {
    const all = rows(45);
    const walk = await walkTool("offset:n limit:n", ({ offset = 0, limit = 20 }) => ({
      items: all.slice(offset, offset + Math.min(limit, 20)),
      has_more: true,
    }));
    expectAll(walk, all);
    expect(walk.calls.length).toBeLessThan(20);
  });

  it("is no failure where the page past a short last one is an error", async () => {
    const all = rows(130);
    const walk = await walkTool("page:n per_page:n", ({ page = 1, per_page = 10 }) =>
      (page - 1) * per_page < all.length
        ? all.slice((page - 1) * per_page, page * per_page)
        : refused(
            "400 rest_post_invalid_page_number: The page number requested is larger than the number of pages available.",
          ),
    );
    expectAll(walk, all);
    expect(walk.outcome.state).not.toBe("failed");
  });

  it("is complete where the last page is empty and echoes the token", async () => {
    const all = rows(45);
    const walk = await walkTool("nextToken:s", ({ nextToken }) => {
      const events = all.slice(after(all, nextToken)).slice(0, 20);
      return { events, nextToken: events.length > 0 ? tokenOf(events) : nextToken };
    });
    expectComplete(walk, all);
  });
});

describe("a change in mid-walk", () => {
  it("does not let an inserted row fill a steady total under a silent cap", async () => {
    const all = rows(24);
    const walk = await walkTool("offset:n limit:n", ({ offset = 0, limit = 10 }) => {
      // One row comes at the front, and one goes from behind the cap.
      if (offset > 0 && all[0].id !== 1)
        all.splice(0, 24, { id: 1, title: "New" }, ...all.slice(0, 23));
      return { items: all.slice(0, 23).slice(offset, offset + Math.min(limit, 10)), total: 24 };
    });
    expect(walk.outcome.state).not.toBe("complete");
  });

  it.each(["offset", "cursor"])(
    "does not let an edited row without a key fill the total (%s)",
    async (by) => {
      const all = Array.from({ length: 21 }, (_, rank) => ({ rank, note: "old" }));
      const answer = ({ offset = 0, cursor }, call) => {
        if (call === 2) all.splice(0, 20, ...all.slice(1, 20), { rank: 19.5, note: "edited" });
        const served = all.slice(0, 20);
        const start = cursor ? served.findIndex(({ rank }) => rank > cursor.length) : offset;
        const items = served.slice(start, start + 10);
        const next = start + 10 < 20 ? "x".repeat(items.at(-1).rank) : null;
        return { items, total: 21, ...(by === "cursor" && { next }) };
      };
      const step =
        by === "offset" ? { by, argument: by } : { by: "token", argument: by, next: "next" };
      const { outcome } = await walkTool("", answer, {
        profile: { items: "items", key: null, total: "total", step },
      });
      expect(outcome.state).not.toBe("complete");
    },
  );

  it("does not settle the first page's number by pages of one row", async () => {
    const all = rows(4);
    // A new row stands in front just when page 1 is asked for, so that it looks like page 0.
    const answer = ({ page = 0 }) => {
      const now = page === 1 ? [{ id: 1 }, ...all] : all;
      return { items: now.slice(page, page + 1), has_more: page + 1 < now.length };
    };
    const { outcome } = await walkTool("page:n", answer, { walk: { confirm: true } });
    expect(outcome.state).toBe("unverified");
  });
});
