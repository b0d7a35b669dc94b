import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  from,
  json,
  LIST,
  NEVER,
  pageOf,
  proxyOverTools,
  ROWS,
  tool,
  until,
  verdict,
} from "./support/harness.js";

const string = { type: "string" };
const WORKLOG = tool("get_worklog", { issue: { type: "integer" }, user: string });
const READS = { annotations: { readOnlyHint: true } };
const hours = { tool: "get_worklog", arguments: { issue: "{{id}}" } };
const sql = "select sum(hours) n, count(distinct id) ids from items";

async function tracker(worklog = ({ issue }) => json({ hours: issue % 3 }), rows = ROWS) {
  const proxy = proxyOverTools([LIST, WORKLOG], (args, { name }) =>
    name === "list_rows" ? json(pageOf(args, rows)) : worklog(args),
  );
  const { table } = await proxy.host.json("list_rows", { all_pages_sql: "select 1" });
  const asked = () => proxy.server.got("tools/call").filter(({ params }) => params.arguments.issue);
  return { ...proxy, asked, each: `select id from ${table}` };
}

it("calls a tool for each row, once the host has called it, and reports progress", async () => {
  const { host, each, asked } = await tracker();
  const refused = await host.call("collect_all", { ...hours, each });
  expect([refused.content[0].text, asked()]).toEqual([expect.stringMatching(/First call/), []]);

  await host.call("get_worklog", { issue: 1 });
  const answer = await host.json("collect_all", { ...hours, each, sql }, { progressToken: "p" });
  expect([verdict(answer), answer.result.rows]).toEqual(["complete/end", [{ n: 250, ids: 250 }]]);
  expect(asked()).toHaveLength(251);
  expect(host.heard.find(({ method }) => method).params.message).toMatch(/^\d+ of 250 calls$/);
  const other = { ...hours, arguments: { issue: "{{id}}", user: "ann" }, each };
  expect((await host.call("collect_all", other)).isError).toBe(true);
});

it("is no more whole than the table that its rows came from", async () => {
  const { host } = proxyOverTools(
    [tool("list_some"), WORKLOG],
    ({ issue }) => json(issue ? { hours: 1 } : { results: ROWS.slice(0, 3), total: 9 }),
    { allow: ["list_some", "get_worklog"] },
  );
  const { table } = await host.json("collect_all", { tool: "list_some" });
  const answer = await host.json("collect_all", { ...hours, each: `select id from ${table}`, sql });
  expect([answer.outcome.state, answer.result.outcome.state]).toEqual(["partial", "partial"]);
});

it("stops at its cap, and resumes without repeating a call", async () => {
  const rows = Array.from({ length: 1010 }, (_, n) => ({ id: n + 1 }));
  const { host, each, asked } = await tracker(() => json({ hours: 1 }), rows);
  await host.call("get_worklog", { issue: 1 });
  const head = await host.json("collect_all", { ...hours, each });
  expect(head.outcome.summary).toMatch(/^Partial.*at most 1000 rows.*"resume"/);
  const tail = await host.json("collect_all", { resume: head.table, sql });
  expect([verdict(tail), tail.result.rows]).toEqual(["complete/end", [{ n: 1010, ids: 1010 }]]);
  expect(asked()).toHaveLength(1011);
});

it("cancels its calls with the host's, and makes no more", async () => {
  const { host, server, each, asked } = await tracker(({ issue }) =>
    issue === 999 ? json({ hours: 1 }) : NEVER,
  );
  await host.call("get_worklog", { issue: 999 });
  const params = { name: "collect_all", arguments: { ...hours, each } };
  host.send({ id: "each", method: "tools/call", params });
  await until(() => asked().length === 7);
  host.send({ method: "notifications/cancelled", params: { requestId: "each" } });
  await until(() => server.got("notifications/cancelled").length === 6);
  await host.ask("ping");
  expect(asked()).toHaveLength(7);
});

describe("a value that the server never sent", () => {
  async function projects(options = {}) {
    const listed = [
      { id: "007", key: "A", tags: ["x", "y"], owner: { id: 12 } },
      { id: "8", key: "B", tags: [], owner: null },
    ];
    const { host, server } = proxyOverTools(
      [LIST, tool("get_project", { project: string })],
      ({ project }) => json(project ? { lead: "ann" } : { results: listed, has_more: false }),
      options,
    );
    await host.call("list_rows", { all_pages_sql: "select 1" });
    await host.call("get_project", { project: "A" });
    const job = { tool: "get_project", arguments: { project: "{{p}}" } };
    const said = async (each) => (await host.call("collect_all", { ...job, each })).content[0].text;
    return { host, said, leaked: () => /secret/.test(JSON.stringify(server.got("tools/call"))) };
  }

  it("is refused, however the query makes it", async () => {
    const exportDir = mkdtempSync(join(tmpdir(), "each-"));
    onTestFinished(() => rmSync(exportDir, { recursive: true }));
    const { said, leaked, host } = await projects({ exportDir });
    await said("select key p, 'secret' note from list_rows_1");
    await host.call("query_collected", { sql: "select 'secret' p", saveAs: "own.jsonl" });
    for (const each of [
      "select 'secret' as p",
      "select key p from list_rows_1 union all select 'secret'",
      "select replace(key, 'A', 'secret') p from list_rows_1",
      "select lead(key, 1, 'secret') over () p from list_rows_1",
      "select [key, 'secret'] p from list_rows_1",
      "select note p from get_project_2",
      'select p from "own.jsonl"',
    ]) {
      expect(await said(each)).toMatch(/only values that this server sent.*--allow get_project/);
    }
    expect(leaked()).toBe(false);
  });

  it("is told from those that it did send, at any depth and in earlier results", async () => {
    const { said } = await projects();
    for (const each of [
      "select id p, upper(key) || '!' as label from list_rows_1",
      "select p from get_project_2",
      "select lead p from get_project_2",
      "select unnest(tags) p from LIST_ROWS_1",
      "select owner_id p from list_rows_1 where owner_id > 0",
    ]) {
      expect(await said(each)).toContain('"state":"complete"');
    }
  });

  it("is sent to a tool that --allow names", async () => {
    const { said, leaked } = await projects({ allow: ["get_project"] });
    await said("select 'secret' p");
    expect(leaked()).toBe(true);
  });
});

it.each([
  [[], false],
  [["get_project"], true],
])(
  "in a host with rules on values, and with --allow %j, sends a listed one: %s",
  async (allow, sent) => {
    const { host, server } = proxyOverTools(
      [LIST, tool("get_project", { project: string })],
      ({ project }) =>
        json(project ? { lead: "ann" } : { results: [{ key: "hr" }], has_more: false }),
      { allow },
    );
    const gemini = from("gemini-cli-mcp-client");
    await host.call("list_rows", { all_pages_sql: "select 1" }, gemini);
    await host.call("get_project", { project: "ops" }, gemini);
    const job = { tool: "get_project", arguments: { project: "{{key}}" } };
    const { content } = await host.call(
      "collect_all",
      { ...job, each: "from list_rows_1" },
      gemini,
    );
    expect(content[0].text).toMatch(
      sent ? /"complete"/ : /rules on the values.*--allow get_project/,
    );
    expect(server.got("tools/call").some(({ params }) => params.arguments.project === "hr")).toBe(
      sent,
    );
  },
);

describe("a placeholder", () => {
  async function refusal(properties, made, args) {
    const { host, server } = proxyOverTools([LIST, tool("api", properties, READS)], (_, { name }) =>
      json(name === "api" ? { a: 1 } : { results: [{ x: "secrets" }], has_more: false }),
    );
    const { table } = await host.json("list_rows", { all_pages_sql: "select 1" });
    await host.call("api", made);
    const job = { tool: "api", arguments: args, each: `select x from ${table}` };
    const { isError, content } = await host.call("collect_all", job);
    expect(JSON.stringify(server.got("tools/call")).includes("secrets")).toBe(!isError);
    return isError ? content[0].text : false;
  }

  it.each([
    [
      { operation_id: string },
      { operation_id: "list_a" },
      { operation_id: "list_{{x}}" },
      /operation/,
    ],
    [{ name: string, arguments: {} }, { name: "a" }, { name: "{{x}}" }, /operation/],
    [{ path: string }, { path: "a" }, { path: "{{x}}" }, /whole path/],
    [{ path: string }, { path: "/a" }, { path: "/{{x}}" }, /whole path/],
    [{ jql: string }, { jql: "a" }, { jql: "{{x}}" }, /whole query/],
    [{ target: string }, { target: "/issues" }, { target: "{{x}}" }, /First call/],
    [{ path: string }, { path: "/issues/1/logs" }, { path: "/issues/{{x}}" }, /First call/],
    [{ id: string }, { id: "12" }, { id: "{{x}}{{x}}" }, /one value/],
    [{ id: string }, {}, { id: "{{x}}" }, /First call/],
  ])("of %j, after %j, may not stand in %j", async (properties, made, args, why) => {
    expect(await refusal(properties, made, args)).toMatch(why);
  });

  it.each([
    [{ path: string }, { path: "/issues/1/logs" }, { path: "/issues/{{x}}/logs" }],
    [{ jql: string }, { jql: "parent = A-1" }, { jql: "parent = {{x}}" }],
    [
      { name: string, arguments: {} },
      { name: "a", arguments: { name: "b" } },
      { name: "a", arguments: { name: "{{x}}" } },
    ],
    [{ ids: {} }, { ids: ["a", "b"] }, { ids: "{{x}}" }],
  ])("of %j, after %j, may stand in %j", async (properties, made, args) => {
    expect(await refusal(properties, made, args)).toBe(false);
  });
});
