import { expect, it } from "vitest";
import { json, LIST, pageOf, proxyOverTools, text, tool, verdict } from "./support/harness.js";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const SEARCH = tool(
  "search_rows",
  {
    project: string,
    project_id: integer,
    q: string,
    path: string,
    labels: { type: "array" },
    created_after: string,
    created_before: string,
    cursor: string,
    limit: integer,
  },
  { annotations: { readOnlyHint: true } },
);
const range = { from: "2020-01-01", to: "2020-12-31" };
const dated = "project = A and created >= {{from}} and created <= {{to}}";
const ids = { from: 7, to: 7 };
const token = (argument) => ({ items: "results", step: { by: "token", argument, next: "n" } });

/** What `collect_all` says after the host has made this call, and whether it called the tool. */
async function after(made, job) {
  const { host, server } = proxyOverTools([SEARCH], () => json({ results: [], has_more: false }));
  await host.call("search_rows", made);
  const { content } = await host.call("collect_all", { tool: "search_rows", ...job });
  return { called: server.got("tools/call").length > 1, said: content[0].text };
}

it.each([
  [{ project: "A" }, { arguments: { project: "A" } }],
  [{ project: "A", labels: ["x"] }, { arguments: '{"labels":["x"],"project":"A"}' }],
  [{ project: "A" }, { arguments: { _json: '{"project":"A"}' } }],
  [{ cursor: "at-50", limit: 5, wait_for_previous: true, q: null }, { arguments: { limit: 99 } }],
  [{ path: "/rows?state=open&limit=5" }, { arguments: { path: "/rows?state=open&limit=50" } }],
  [
    { q: "select * from t limit 5 offset 0" },
    { arguments: { q: "select * from t limit {{limit}} offset {{offset}}" } },
  ],
  [
    { q: "project = A and created >= 2020-01-01 and created <= 2020-02-01" },
    { arguments: { q: dated }, range },
  ],
  [{}, { arguments: { created_after: "{{from}}", created_before: "{{to}}" }, range }],
  [{}, { profile: token("at") }],
  [{ q: "id:1..9" }, { arguments: { q: "id:{{from}}..{{to}}" }, range: ids }],
  [{ q: "id >= 1 and id<=9" }, { arguments: { q: "id >= {{from}} and id<={{to}}" }, range: ids }],
  [{}, { arguments: { minIssueId: "{{from}}", maxIssueId: "{{to}}" }, range: ids }],
  [
    { q: "x startAt=0 maxResults=5" },
    { arguments: { q: "x startAt={{offset}} maxResults={{limit}}" } },
  ],
])("after %j, repeats %j", async (made, job) => {
  expect(await after(made, job)).toMatchObject({ called: true });
});

const numbered = { items: "results", step: { by: "page", argument: "sheet", first: 7 } };
const BOUNDS = /only for the bounds of a filter/;
const FIRST = /First call search_rows yourself/;
it.each([
  [{ project: "A" }, { arguments: { project: "B" } }, /yourself with \{"project":"B"\}/],
  [{ project: "A" }, {}, FIRST],
  [{}, { arguments: { project: "A" } }, FIRST],
  [{ project_id: 1 }, { arguments: { project_id: "1" } }, FIRST],
  [{ labels: ["x"] }, { arguments: { labels: ["x", "y"] } }, FIRST],
  [{ path: "/rows?state=open&limit=5" }, { arguments: { path: "/rows?limit=5" } }, FIRST],
  [{ project: "A" }, { arguments: { project: "{{p}}" } }, FIRST],
  [{ q: "project = A" }, { arguments: { q: dated }, range }, /real value for each/],
  [
    { q: "project = A and created >= 1 and team = X and created <= 2" },
    { arguments: { q: dated }, range },
    FIRST,
  ],
  [{}, { arguments: { project_id: "{{from}}", limit: "{{to}}" }, range: ids }, BOUNDS],
  [{}, { arguments: { project_id: "{{ from }}", limit: "{{ to }}" }, range: ids }, BOUNDS],
  [
    { project_id: 1 },
    { arguments: { project_id: "{{from}}", limit: "{{to}}" }, range: ids },
    BOUNDS,
  ],
  [
    { q: "team = 1 and id < 9" },
    { arguments: { q: "team = {{from}} and id < {{to}}" }, range: ids },
    BOUNDS,
  ],
  [
    { path: "/teams/1/rows?max=9" },
    { arguments: { path: "/teams/{{from}}/rows?max={{to}}" }, range: ids },
    BOUNDS,
  ],
  [{ q: "account:1" }, { arguments: { q: "account:{{page}}" } }, /only for a page's place/],
  [
    { q: "from t where id=1" },
    { arguments: { q: "from t where id={{offset}}" } },
    /only for a page's place/,
  ],
  [
    { f: { $or: [{ project: "A" }] } },
    { arguments: { f: { $or: [{ project: "A" }, {}] } } },
    FIRST,
  ],
  [{ f: { a: 1 } }, { arguments: { f: { a: 1, deleted: { $ne: null } } } }, FIRST],
  [{}, { profile: numbered }, /with "sheet" set/],
  [{}, { profile: { items: "results", size: { argument: "sheet", default: 7 } } }, FIRST],
  [{}, { profile: { step: { by: "page", argument: "project_id" } } }, /not an argument that pages/],
  [
    { project: "A" },
    { arguments: { project: "A" }, profile: token("project") },
    /not an argument that pages/,
  ],
  [{ project: "A" }, { profile: token("project") }, FIRST],
  [{ sheet: 1 }, { profile: numbered }, FIRST],
  [{ sheet: 1 }, { profile: { items: "results", size: { argument: "sheet" } } }, FIRST],
  [{}, { profile: token("q") }, /not an argument that pages/],
  [
    { q: "se{{x}}cret" },
    { arguments: { q: "se{{x}}cret" }, profile: token("{{x}}") },
    /not an argument that pages/,
  ],
])("after %j, refuses %j", async (made, job, said) => {
  expect(await after(made, job)).toEqual({ called: false, said: expect.stringMatching(said) });
});

it("follows a profile's own page argument once the host has called with and without it", async () => {
  const { host, server } = proxyOverTools([SEARCH], () => json({ results: [] }));
  await host.call("search_rows");
  await host.call("search_rows", { sheet: 2 });
  await host.call("collect_all", { tool: "search_rows", profile: numbered });
  expect(server.got("tools/call").length).toBeGreaterThan(2);
});

it.each(["{{page}}", "A{{offset}}", "{{limit}}"])(
  "never varies a filter that holds %s",
  async (project) => {
    const { host, server } = proxyOverTools([SEARCH], (args) => json(pageOf(args)));
    await host.call("search_rows", { project: "A" });
    await host.call("collect_all", { tool: "search_rows", arguments: { project } });
    await host.call("search_rows", { project, all_pages_sql: "select 1" });
    expect(
      server.got("tools/call").filter(({ params }) => params.arguments.project !== "A"),
    ).toEqual([]);
  },
);

it("takes neither a failed call nor one of another tool as leave", async () => {
  let answer = () => ({ content: [text("No.")], isError: true });
  const { host } = proxyOverTools([LIST, { ...LIST, name: "list_secrets" }], (args) =>
    answer(args),
  );
  const refused = async (name) => (await host.call("collect_all", { tool: name })).isError;
  await host.call("list_rows");
  await host.call("list_rows", { all_pages_sql: "select 1" });
  answer = (args) => json(pageOf(args));
  expect(await refused("list_rows")).toBe(true);
  await host.call("list_rows", { all_pages_sql: "select 1" });
  expect(verdict(await host.json("collect_all", { tool: "list_rows" }))).toBe("complete/end");
  expect(await refused("list_secrets")).toBe(true);
  expect((await host.call("collect_all", { tool: "list_secret" })).content[0].text).not.toContain(
    "list_secrets",
  );
});
