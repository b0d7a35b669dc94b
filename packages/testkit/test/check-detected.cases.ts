import { check, createStand } from "@mcp-pagination/testkit";
import { describe, expect, it } from "vitest";
import { found, handWritten, invalid, withVerdict } from "./verdicts.js";

const ROWS = Array.from({ length: 57 }, (_, at) => ({ id: at + 1, title: `Row ${at + 1}` }));
const [text, whole] = [{ type: "string" }, { type: "integer" }];

/** Checks a tool that is listed with these arguments, and gives the report and what it was sent. */
async function checked(properties, answer, tool = {}, options = {}) {
  const sent = [];
  const client = handWritten({
    "tools/list": () => ({
      tools: [{ name: "list", inputSchema: { type: "object", properties } }],
    }),
    "tools/call"({ arguments: args }) {
      sent.push(args);
      return { content: [{ type: "text", text: JSON.stringify(answer(args)) }] };
    },
  });
  const report = await check(client, { tool: { name: "list", ...tool }, ...options });
  return {
    ...report,
    sent,
    failed: withVerdict(report, "fail"),
    of: (id) => found(report, "list", id),
  };
}

const tokenOf = (at) => `c_${(at * 7919).toString(36)}_Zq8wXk2Lp`;
const TOKENS = Array.from({ length: 200 }, (_, at) => tokenOf(at));

/** A tool paged by opaque tokens. `step` is how far each token lies past its page. */
function byToken({ rows = ROWS, step = 0, end = () => null, extra = () => ({}) } = {}) {
  const answer = ({ cursor, limit = 10 }) => {
    const from = cursor === undefined ? 0 : TOKENS.indexOf(cursor);
    if (from < 0) throw invalid();
    const results = rows.slice(from, from + Math.min(limit, 20));
    const to = from + results.length;
    const next = to < rows.length ? tokenOf(Math.max(from + 1, to + step)) : end(to);
    return { results, next_cursor: next, ...extra(results) };
  };
  return [{ cursor: text, limit: whole, status: text }, answer];
}

const byPage = (slice) => [
  { page: whole, per_page: whole },
  ({ page = 1, per_page = 10 }) => slice(page - 1, Math.min(per_page, 20)),
];

describe("on a detected profile", () => {
  it("passes an honest tool, varies only its paging, and reports the profile", async () => {
    const { failed, of, profile, sent } = await checked(
      ...byToken(),
      { args: { status: "open" } },
      { against: ROWS },
    );
    expect(failed).toEqual([]);
    const ids = ["ends", "repeats", "page-sizes", "replay", "junk-token", "against"];
    expect(ids.map((id) => of(id).verdict)).toEqual(ids.map(() => "pass"));
    expect(profile).toMatchObject({ items: "results", step: { by: "token", argument: "cursor" } });
    expect(new Set(sent.map(({ status }) => status))).toEqual(new Set(["open"]));
  });

  it.each([
    ["page numbers", byPage((at, size) => ROWS.slice(at * size, (at + 1) * size))],
    [
      "a last page that repeats past the end",
      byPage((at, size) => {
        const page = Math.min(at, Math.ceil(ROWS.length / size) - 1);
        return { items: ROWS.slice(page * size, (page + 1) * size), total: ROWS.length };
      }),
    ],
    [
      "offsets",
      [
        { offset: whole, limit: whole },
        ({ offset = 0, limit = 10 }) => ROWS.slice(offset, offset + Math.min(limit, 20)),
      ],
    ],
    ["a limit alone", [{ limit: whole }, ({ limit = 10 }) => ROWS.slice(0, limit)]],
    [
      "a clamped limit alone",
      [{ limit: whole }, ({ limit = 10 }) => ROWS.slice(0, Math.min(limit, 20))],
    ],
    ["no paging", [{}, () => ({ records: ROWS })]],
    ["a count of the page", byToken({ extra: (results) => ({ count: results.length }) })],
    [
      "an id that is not unique",
      byToken({ rows: ROWS.map((row, at) => ({ ...row, id: at % 25 })) }),
    ],
    ["an empty page that echoes its token", byToken({ end: tokenOf })],
  ])("raises no alarm for %s", async (_, tool) => {
    expect((await checked(...tool)).checks.filter(({ verdict }) => verdict === "fail")).toEqual([]);
  });

  it.each([
    ["page-sizes", byToken({ step: 1 })],
    ["repeats", byToken({ step: -1 })],
    ["totals", byToken({ rows: ROWS.slice(0, 40), extra: () => ({ total: 57 }) })],
    ["totals", byToken({ rows: ROWS.slice(0, 40), end: tokenOf, extra: () => ({ total: 57 }) })],
    ["ends", byToken({ end: () => tokenOf(20) })],
  ])("fails %s where rows are lost or repeated (%#)", async (id, tool) => {
    expect((await checked(...tool)).failed).toContain(`list ${id}`);
  });

  it("passes nothing about the whole set where one answer shows no end", async () => {
    const { of } = await checked({}, () => ({ records: ROWS.slice(0, 10) }));
    expect([of("ends").verdict, of("page-sizes").verdict]).toEqual(["warn", "skip"]);
  });

  it("is not tried under the profile none", async () => {
    expect((await checked(...byToken(), { profile: "none" })).failed).toEqual(["list valid"]);
  });
});

it("only warns of an empty page that echoes its token, under a profile that does not say so", async () => {
  const profile = {
    items: "results",
    key: "id",
    step: { by: "token", argument: "cursor", next: "next_cursor" },
  };
  const { failed, of } = await checked(...byToken({ end: tokenOf }), { profile });
  expect([failed, of("ends").verdict]).toEqual([[], "warn"]);
});

it('takes 1 and "1" for two items, as the collector does, and compares an export as text', async () => {
  const page = {
    coverage: { state: "complete", key: ["id"] },
    items: [{ id: 1 }, { id: "1" }, { id: 2 }],
  };
  const { of } = await checked({}, () => page, {}, { against: [["id"], ["1"], ["2"]] });
  expect([of("repeats").detail, of("against").verdict]).toEqual(["None among 3 items.", "pass"]);
});

it("names the right option for a misspelt one, and refuses others", async () => {
  const client = handWritten({});
  await expect(check(client, { agianst: [] })).rejects.toThrow(/"against"/);
  await expect(check(client, { tool: { name: "t", arguments: {} } })).rejects.toThrow(/name, args/);
  expect(() => createStand({ fault: ["loop"] })).toThrow(/"faults"/);
  expect(() => createStand({ sizes: { row: 3 } })).toThrow(/"rows"/);
  expect(() => createStand({ label: "mine" })).toThrow(/"label"/);
});
