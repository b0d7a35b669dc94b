import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { dataDir } from "../../../tests/support/services.js";
import { refusalToCall } from "../src/tools/callable.js";
import { json, LIST, pageOf, proxyOver, proxyOverTools, tool } from "./support/harness.js";

const mayCall = (definition, flags = {}) =>
  refusalToCall(definition, { allow: [], deny: [], ...flags }) === undefined;

const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
function spellings(phrase: string): string[] {
  const words = phrase.split(" ");
  const joined = ["_", "-", ".", "/", " ", "__", ":", "2"].map((mark) => words.join(mark));
  const pascal = words.map(capital).join("");
  const camel = words[0] + pascal.slice(words[0].length);
  const all = [...joined, pascal, camel, words.map(capital).join("_")];
  return [...all, ...joined.map((name) => name.toUpperCase()), ...all.map((name) => `API-${name}`)];
}

describe("the rule", () => {
  it.each(
    `get and remove jobs, list and delete, fetch then purge, get or create user, find and modify,
    search replace, read and mark seen, mark as read, messages read, list and ack, get set, pop list,
    delete list, create list, add to list, save search, clear search history, update query, run query,
    post search, get and frobnicate, list and publish, find one and update, get del, list deleting,
    get next and advance, fetch merge, get and lock, read write, search and archive, list autodelete,
    get and deletes, subscribe to list, export list, list and send emails, get then increments,
    list items and close, query and drop, receive messages, get consume, refresh list, list prune,
    list and read, execute query, get sql, list exec, get reset token, shuffle list, list cancel all,
    query run, list trim, reverse list, unstar list, reassign list, finalize list, search notify,
    query mutation`.split(/,\s+/),
  )("refuses %s, in every spelling", (phrase) => {
    const words = phrase.split(" ");
    const runTogether = [words.join(""), words.join("").toUpperCase()];
    expect([...spellings(phrase), ...runTogether].filter((name) => mayCall(tool(name)))).toEqual(
      [],
    );
  });

  it.each([
    "get_andremove",
    "list_deleteall",
    "listDELETEItems",
    "list_dElEtE",
    "get_jobsandremovethem",
    "get&remove",
    "get_ｄｅｌｅｔｅ",
    "get_d\u0435lete",
    "get_del\u200bete",
    "list_删除",
    "forget_user",
    "target",
    "blacklist_ip",
    "",
  ])("refuses %j", (name) => {
    expect(mayCall(tool(name))).toBe(false);
  });

  it.each(
    `list issues, search tickets, get commit, list merge requests, list pull requests, get post comments,
    list deleted files, get updates, list test runs, get settings, list users and groups, tasks list,
    list deployments, get order history, query data source, jira search, list assets, list addresses,
    search and list, list replacements, list archives, get creators`.split(/,\s+/),
  )("admits %s, in every spelling", (phrase) => {
    expect(spellings(phrase).filter((name) => !mayCall(tool(name)))).toEqual([]);
  });

  it("takes the words before `__` for the thing that is read", () => {
    const reading = `pull_request__list pull_request__get_review issue__comment_list release__list
      issue_label__list repo.commit.get merge_request__list`.split(/\s+/);
    expect(reading.filter((name) => !mayCall(tool(name)))).toEqual([]);
    const writing = `pull_request__create pull_request__request_to_re_review repo__fork order_list
      issue__comment_edit run__query pull_request__list_and_merge`.split(/\s+/);
    expect(writing.filter((name) => mayCall(tool(name)))).toEqual([]);
  });

  it.each([{ ui: { visibility: ["app"] } }, { "anthropic/requiresUserInteraction": true }])(
    "never repeats a tool marked %j",
    (_meta) => {
      const marked = tool("list_rows", {}, { _meta, annotations: { readOnlyHint: true } });
      expect(mayCall(marked, { allow: ["list_rows"] })).toBe(false);
    },
  );

  const string = (description = "") => ({ type: "string", description });
  it.each([
    tool("query", { sql: string() }),
    tool("read_query", { query: string("SELECT SQL query to execute") }),
    tool("query", { query: string() }, { description: "Query a PostgreSQL database." }),
    tool("get_rows", { q: string() }, { description: "Runs a read-only SQL statement." }),
    tool("search_graph", { query: string("A Cypher query") }),
    tool("query_collection", { pipeline: { type: "array" } }),
    tool("get_output", { command: string() }),
    tool("get_data", { options: { type: "object", properties: { sqlText: string() } } }),
    tool("fetch", { url: string(), method: string() }),
    tool("fetch_url", { httpMethod: { enum: ["GET", "POST"] } }),
    tool("get_api", { method: { anyOf: [{ const: "get" }, { const: "delete" }] } }),
    tool("list_jobs", { action: { enum: ["list", "cancel"] } }),
  ])("refuses $name, which runs what it is given", (definition) => {
    expect(refusalToCall(definition, { allow: [], deny: [] })).toMatch(
      /SQL, command or method.*--allow/,
    );
  });

  it("refuses a tool whose description gives away what its name hides", () => {
    const described = (description) => mayCall(tool("get_jobs", {}, { description }));
    expect(["Removes and returns jobs.", "Gets jobs and marks them taken."].some(described)).toBe(
      false,
    );
    expect(described("Gets jobs, with updated and deleted ones.")).toBe(true);
  });

  it("refuses a tool with a switch that makes it write", () => {
    const taking = (option) => mayCall(tool("get_messages", { [option]: { type: "boolean" } }));
    expect(["markAsRead", "delete_after_read", "auto_ack", "dry_run"].filter(taking)).toEqual([]);
    expect(["include_deleted", "remove_duplicates", "markdown"].every(taking)).toBe(true);
  });

  it("admits a search language, and a method that can only read", () => {
    expect(mayCall(tool("search_issues", { query: string("A JQL query") }))).toBe(true);
    expect(mayCall(tool("list_jobs", { pipeline: string("The pipeline's name") }))).toBe(true);
    expect(mayCall(tool("fetch", { method: { enum: ["GET", "HEAD"] } }))).toBe(true);
  });

  it("lets the first rule that applies decide", () => {
    const hinted = (name, annotations) => tool(name, { sql: string() }, { annotations });
    const reader = hinted("run", { readOnlyHint: true });
    expect(mayCall(reader)).toBe(true);
    expect(mayCall(reader, { deny: ["RUN"], allow: ["run"] })).toBe(false);
    expect(mayCall(hinted("drop", { destructiveHint: true }), { allow: ["drop"] })).toBe(true);
    expect(mayCall(tool("drop_all"), { allow: ["drop", "*"] })).toBe(false);
    for (const annotations of [
      { readOnlyHint: false },
      { destructiveHint: true },
      { readOnlyHint: "true" },
    ]) {
      expect(mayCall(tool("list_rows", {}, { annotations }))).toBe(false);
    }
  });

  it.skipIf(!dataDir)("admits no real tool that writes, and 80% of those that page", () => {
    const lines = readFileSync(`${dataDir}/mcp-tools/tools.jsonl`, "utf8").trim().split("\n");
    const tools = lines.map((line) => JSON.parse(line));
    const writers = tools.filter(({ label }) => !label.readOnly);
    const paging = tools.filter(({ label }) => label.style !== "none");
    expect([writers.length, paging.length]).toEqual([50, 128]);
    const unmarked = writers.map((each) => ({ ...each, annotations: undefined }));
    expect([...writers, ...unmarked].filter((each) => mayCall(each))).toEqual([]);
    expect(paging.filter((each) => mayCall(each)).length).toBeGreaterThanOrEqual(0.8 * 128);
  });
});

describe("collect_all", () => {
  const WRITER = { ...LIST, annotations: { readOnlyHint: false } };

  it.each([
    ["a tool that writes", [tool("delete_rows")], "delete_rows", /--allow delete_rows/],
    ["a denied tool", [tool("list_secrets")], "list_secrets", /--deny/],
    ["a tool that is not listed", [LIST], "list_hidden", /no tool "list_hidden"(?!.*list_rows)/],
    ["another spelling", [LIST], "mcp__rows__list_rows", /Did you mean "list_rows"/],
    ["a name that is listed twice", [LIST, WRITER], "list_rows", /marks it/],
    ["itself", [LIST], "collect_all", /no tool/],
  ])("sends no call for %s", async (_, tools, name, message) => {
    const { host, server } = proxyOverTools(tools, () => json([]), { deny: ["list_secrets"] });
    const { isError, content } = await host.call("collect_all", { tool: name });
    expect([isError, server.got("tools/call")]).toEqual([true, []]);
    expect(content[0].text).toMatch(message);
  });

  it("sends no call while the catalog cannot be read", async () => {
    const { host, server } = proxyOver({ "tools/list": () => Promise.reject(new Error("Down.")) });
    const { content } = await host.call("collect_all", { tool: "list_rows" });
    expect([content[0].text, server.got("tools/call")]).toEqual([
      expect.stringMatching(/Down/),
      [],
    ]);
  });

  it("judges a tool that has changed unannounced by what it is now", async () => {
    const tools = [LIST];
    const { host, server } = proxyOverTools(tools, (args) => json(pageOf(args)));
    await host.call("list_rows");
    tools[0] = WRITER;
    expect((await host.call("collect_all", { tool: "list_rows" })).isError).toBe(true);
    expect((await host.call("list_rows", { all_pages_sql: "select 1" })).isError).toBe(true);
    expect(server.got("tools/call")).toHaveLength(1);
  });

  it("stops a walk, and refuses its resume, once the tool is said to write", async () => {
    const tools = [LIST];
    const { host, server } = proxyOverTools(tools, (args) => {
      if (args.cursor) {
        tools[0] = WRITER;
        server.send({ method: "notifications/tools/list_changed" });
      }
      return json(pageOf(args));
    });
    await host.call("list_rows");
    const { outcome, table, rows } = await host.json("collect_all", { tool: "list_rows" });
    expect([outcome.state, outcome.reason, rows]).toEqual(["failed", "access_denied", 100]);
    expect((await host.call("collect_all", { resume: table })).content[0].text).toMatch(/marks it/);
    expect(server.got("tools/call").filter(({ params }) => params.arguments.cursor)).toHaveLength(
      1,
    );
  });

  it("never claims to only read, since a host would then not ask", async () => {
    const reader = tool("rows", {}, { annotations: { readOnlyHint: true } });
    const { result } = await proxyOverTools([reader], json).host.ask("tools/list");
    expect(result.tools.find(({ name }) => name === "collect_all").annotations).toBeUndefined();
  });
});
