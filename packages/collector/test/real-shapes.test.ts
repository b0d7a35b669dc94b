// Tools shaped like published ones that detection once missed.
import { describe, expect, it } from "vitest";
import { inspectResult, parseProfile, toolPages } from "../src/index.js";
import { Table, walkTool } from "./support/foreign.js";
import { rows, text } from "./support/scripts.js";

const table = new Table(133);
const refusal = (words) => ({ ...text(words), isError: true });

function expectWhole({ ids, outcome }, all = table.ids) {
  expect(outcome.state, outcome.summary).toBe("complete");
  expect(ids.toSorted((a, b) => a - b)).toEqual(all);
}

describe("a profile that gives only some fields", () => {
  const twoLists = ({ cursor, limit }) => {
    const { rows: issues, next, total } = table.after(cursor, limit);
    return { data: { issues, people: rows(0, 2), next_cursor: next ?? null, total } };
  };

  it.each([{ items: "data.issues" }, { root: "data", items: "issues" }])(
    "is completed from %j",
    async (profile) => {
      const walk = await walkTool("cursor:s limit:n", twoLists, { profile });
      expectWhole(walk);
      expect(walk.outcome.profile).toMatchObject({ ...profile, key: "id", size: { default: 100 } });
      expectWhole(await walkTool("", twoLists, { profile: walk.outcome.profile }));
    },
  );

  it("needs no items", async () => {
    const profile = { step: { by: "offset", argument: "at" }, key: "title" };
    const walk = await walkTool("at:n limit:n", (a) => table.at(a.at, a.limit).rows, { profile });
    expectWhole(walk);
    expect(walk.outcome.profile).toMatchObject({ items: "", key: "title" });
  });

  it("has null for what is not to be detected", async () => {
    const profile = parseProfile({ items: "data.issues", size: null, key: null });
    const walk = await walkTool("cursor:s limit:n", twoLists, { profile });
    expectWhole(walk);
    expect(walk.outcome.profile).not.toHaveProperty("key");
    expect(walk.calls.some((sent) => "limit" in sent)).toBe(false);
  });

  it("costs one more call, and not one for each size, where the arguments are wrong", async () => {
    const walk = await walkTool("", () => refusal("No such project"), { profile: "notion" });
    expect([walk.outcome.state, walk.calls.length]).toEqual(["failed", 2]);
  });
});

it.each([
  [
    { items: "a", size: { argument: "n", defualt: 5 } },
    /size: unknown field "defualt" \(did you mean "default"/,
  ],
  [{ step: { by: "cursor", argument: "c" } }, /step\.by: expected a step by "token"/],
  [{ cap: 0 }, /cap: expected a whole number, 1 or more/],
  [{ whole: true, step: { by: "page", argument: "p" } }, /whole: expected no step/],
  [[], /expected an object/],
])("says what is wrong with the profile %j", (profile, message) => {
  expect(() => parseProfile(profile)).toThrow(message);
});

describe("one tool for every operation", () => {
  const schema = (holder) => ({ name: { type: "string" }, [holder]: { type: "object" } });

  it("pages by the last id in a free-form object", async () => {
    const answer = ({ parameters: { starting_after, limit } = {} }) => {
      const { rows: data, more } = table.after(starting_after, limit);
      return { data, has_more: more };
    };
    const walk = await walkTool(schema("parameters"), answer, { args: { name: "GetCustomers" } });
    expectWhole(walk);
    expect(walk.outcome.profile.size.argument).toBe("parameters.limit");
  });

  it.each([
    ["nextCursor", "cursor"],
    ["nextPageToken", "nextPageToken"],
    ["nextPageToken", "pageToken"],
    ["next_page_token", "page_token"],
  ])("sends %s back as %s", async (field, argument) => {
    const answer = ({ arguments: inner }) => {
      if (Object.keys(inner).includes("limit")) return refusal("Unknown argument: limit");
      const { rows: boards, next = null } = table.after(inner[argument]);
      return { boards, [field]: next };
    };
    const args = { name: "find_boards", arguments: { org: "a" } };
    expectWhole(await walkTool(schema("arguments"), answer, { args }));
  });

  it("is called once for an operation that writes", async () => {
    const args = { name: "create_boards", arguments: { limit: 5 } };
    const answer = () => ({ boards: rows(0, 5), nextCursor: "abc" });
    expect((await walkTool(schema("arguments"), answer, { args })).calls).toHaveLength(1);
  });
});

describe("a tool that takes a query", () => {
  const database = (count, cap) => {
    const all = new Table(count).ids.map((id) => ({ id }));
    return ({ sql }) => {
      const [, limit = count, offset = 0] = /limit (\d+) offset (\d+)/.exec(sql) ?? [];
      const found = all.slice(Number(offset), Number(offset) + Number(limit));
      const set = { sql, rows: found.slice(0, cap), count: Math.min(cap, found.length) };
      const statements = [{ ...set, ...(found.length > cap && { truncated: true }) }];
      return { success: true, data: { statements, source_id: "default" } };
    };
  };
  const query = (sql, answer) => walkTool("sql:s!", answer, { name: "execute_sql", args: { sql } });

  it("is partial at its cap, and says how to count and how to read on", async () => {
    const { items, outcome } = await query("select * from t", database(2345, 1000));
    expect([outcome.state, items.length]).toEqual(["partial", 1000]);
    expect(outcome.summary).toMatch(
      /in the query itself.*LIMIT \{\{limit\}\} OFFSET \{\{offset\}\}/,
    );
  });

  it.each([250, 1000])("is read by placeholders in pages of its cap of %i", async (cap) => {
    const sql = "select * from t order by id limit {{limit}} offset {{offset}}";
    const walk = await query(sql, database(4321, cap));
    expectWhole(walk, new Table(4321).ids);
    expect(walk.outcome.profile.size.default).toBe(cap);
    expect(walk.calls.length).toBeLessThan(4321 / cap + 10);
  });

  it("names the rest of a find that takes only a limit", async () => {
    const find = ({ limit = 10 }) => ({
      documents: rows(0, Math.min(limit, 100)),
      queryResultsCount: 12_345,
      appliedLimits: limit > 100 ? ["config.maxDocumentsPerQuery"] : [],
    });
    const { outcome } = await walkTool("filter:o limit:n", find, { name: "find" });
    expect(outcome).toMatchObject({ state: "partial", items: 100, total: 12_345 });
    expect(outcome.summary).toContain("in ranges");
  });

  it("is complete where a pipeline met no limit", async () => {
    const answer = () => ({ documents: rows(0, 4), count: 4, appliedLimits: [] });
    const args = { pipeline: [{ $group: { _id: "$state" } }] };
    expectWhole(await walkTool("pipeline:a", answer, { args }), [0, 1, 2, 3]);
  });
});

describe("several lists in one answer", () => {
  const graph = { entities: rows(0, 3), relations: [{ from: 0, to: 1 }], has_more: false };

  it("are each given by inspectResult", () => {
    expect(inspectResult({ name: "read_graph" }, {}, text(graph))).toMatchObject({
      whole: false,
      lists: [
        { path: "entities", items: graph.entities, key: ["id"] },
        { path: "relations", items: graph.relations },
      ],
    });
  });

  it.each([
    graph,
    { ...graph, entities: [] },
    { things: rows(0, 2), archived_things: rows(2, 4), has_more: false },
    { statements: [rows(0, 2), rows(2, 3)].map((each) => ({ sql: "…", rows: each })) },
  ])("are named by a walk, which is not complete: %j", async (answer) => {
    const { outcome } = await walkTool("", () => answer);
    expect([outcome.state, outcome.items]).toEqual(["unverified", 0]);
    expect(outcome.summary).toContain("holds several lists");
  });
});

describe("an argument that bounds the whole list", () => {
  const bounded = (name, usual) => (args) => {
    const allowed = new Table(Math.min(args[name] ?? usual, 133));
    const { rows: records, next } = allowed.after(args.cursor, 20);
    return { records, next_cursor: next };
  };

  it.each([
    ["maxRecords", Infinity, undefined],
    ["maxRecords", 10, undefined],
    ["maxRecords", Infinity, 50],
    ["limit", Infinity, undefined],
    ["limit", Infinity, 50],
  ])("is got round: %s, by default %d, with a page size of %s", async (name, usual, pageSize) => {
    const walk = await walkTool(`cursor:s ${name}:n`, bounded(name, usual), { pageSize });
    expectWhole(walk);
    const { profile } = walk.outcome;
    expectWhole(await walkTool("", bounded(name, usual), { profile }));
  });
});

it("reads pages from 0 where one past the end is the first again", async () => {
  const schema = { pageIdx: { type: "integer", minimum: 0 }, pageSize: { type: "integer" } };
  const answer = ({ pageIdx = 0, pageSize = 20 }) => {
    const totalPages = Math.ceil(133 / Math.min(pageSize, 40));
    const currentPage = pageIdx < totalPages ? pageIdx : 0;
    const { rows: requests, more } = table.page(currentPage, pageSize);
    const invalidPage = currentPage !== pageIdx;
    return { requests, pagination: { currentPage, totalPages, hasNextPage: more, invalidPage } };
  };
  expectWhole(await walkTool(schema, answer));
});

it("reads a chat backwards from its latest messages", async () => {
  const all = table.ids.map((id) => ({ id }));
  const schema = { before: { type: "integer", description: "A message id" } };
  const answer = ({ before = Infinity }) => all.filter(({ id }) => id < before).slice(-10);
  expectWhole(await walkTool(schema, answer));
});

it("follows a token at any depth to the argument of its name", async () => {
  const answer = ({ rccontinue }) => {
    const { rows: changes, next } = table.after(rccontinue);
    return { query: { changes }, ...(next && { more_info: { resume: { rccontinue: next } } }) };
  };
  expectWhole(await walkTool("rccontinue:s", answer));
});

it("believes no null token from a tool that gives none on a shorter page either", async () => {
  const answer = ({ limit = 10 }) => ({ items: table.at(0, limit).rows, nextCursor: null });
  expect((await walkTool("cursor:s limit:n", answer)).outcome.state).toBe("unverified");
});

it("keeps files that share a hash", async () => {
  const hits = table.ids.map((id, at) => ({ sha: `s${at % 50}`, path: "a", repository: `r${id}` }));
  const answer = ({ page = 1 }) => ({ items: hits.slice((page - 1) * 30, page * 30) });
  const { items, outcome } = await walkTool("page:n", answer, { walk: { confirm: true } });
  expect([outcome.state, items.length]).toEqual(["complete", 133]);
});

it("leaves a first page number that it only guessed out of the profile", async () => {
  const answer = ({ page }) => (page === 0 ? refusal("Boom") : table.page(page ?? 0).rows);
  const first = await walkTool("page:n", answer);
  expect(first.outcome.summary).toContain("`step.first`");
  expect(first.outcome.profile.step).not.toHaveProperty("first");
});

it.each([
  ["pull_request_read", { method: "get_commits" }, [250]],
  ["compare_refs", {}, [250]],
  ["list_commits", {}, []],
])("knows the documented caps of %s", async (name, args, caps) => {
  const pages = toolPages(async () => text([{ sha: "a" }]), name, args);
  expect((await pages.read()).suspectedCaps).toEqual(caps);
});

it.each([{}, "No results found.", { items: rows(0, 1), meta: { next_token: "abc" } }])(
  "takes %j for no end, where a token led to it",
  async (odd) => {
    const answer = ({ cursor }) => {
      const { rows: items, next, end } = table.after(cursor);
      return end > 30 ? odd : { items, nextCursor: next };
    };
    expect((await walkTool("cursor:s", answer)).outcome.state).toBe("unverified");
  },
);

it("takes a true count of what remains for no loss, though it happens to fill the window", async () => {
  const answer = ({ cursor, limit }) => {
    const { rows: items, next, end } = table.after(cursor, limit);
    return { items, next_cursor: next, remaining: Math.max(0, 133 - end) };
  };
  expectWhole(await walkTool("cursor:s limit:n", answer, { pageSize: 93 }));
});

it("finds a start index that counts from 1, and lists nothing at 0", async () => {
  const answer = ({ startIndex, count }) => ({
    Resources: startIndex && count ? table.at(startIndex - 1, count).rows : [],
  });
  expectWhole(await walkTool("startIndex:n count:n", answer));
});

it("finds an offset that a free-form object passes on", async () => {
  const answer = ({ parameters }) => ({ items: table.at(parameters?.offset).rows, total: 133 });
  expectWhole(await walkTool("parameters:o", answer));
});

it("reads a chat that shows its newest message first", async () => {
  const all = table.ids.map((id) => ({ id }));
  const answer = ({ before = Infinity, after }) =>
    (after
      ? all.filter(({ id }) => id > after).slice(0, 10)
      : all.filter(({ id }) => id < before).slice(-10)
    ).toReversed();
  expectWhole(await walkTool("before:s after:s", answer));
});
