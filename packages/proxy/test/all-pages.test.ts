import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { describe, expect, it, vi } from "vitest";
import {
  from,
  json,
  LIST,
  NEVER,
  pageOf,
  proxyOverTools,
  tool,
  verdict,
} from "./support/harness.js";

const COUNT = { all_pages_sql: "select count(*) n from items" };
const CODEX = from("codex-mcp-client");
const string = { type: "string" };
const rows = (args) => json(pageOf(args));
const accepts = (schema, value) => new AjvJsonSchemaValidator().getValidator(schema)(value).valid;

async function shown(definition) {
  const { host } = proxyOverTools([definition], rows);
  return (await host.ask("tools/list")).result.tools[0];
}

describe("the argument", () => {
  it.each([
    [true, LIST],
    [true, tool("list_top", { limit: { type: "integer" } })],
    [true, tool("search_issues", { jql: string })],
    [true, tool("run", { sql: string }, { annotations: { readOnlyHint: true } })],
    [false, tool("run", { sql: string })],
    [false, tool("get_issue", { id: string })],
    [false, tool("read_file", { path: string })],
    [false, { ...LIST, name: "pop_rows" }],
    [false, { ...LIST, execution: { taskSupport: "required" } }],
  ])("is offered (%s) on %j", async (offered, definition) => {
    expect("all_pages_sql" in (await shown(definition)).inputSchema.properties).toBe(offered);
  });

  const strict = { properties: { cursor: string }, additionalProperties: false };
  it.each([
    strict,
    { allOf: [strict] },
    { oneOf: [strict, { ...strict, properties: { id: string }, required: ["id"] }] },
    { $ref: "#/definitions/Input", definitions: { Input: strict } },
    { properties: { cursor: string }, propertyNames: { enum: ["cursor"] }, maxProperties: 1 },
  ])("is admitted by %j, which stays strict", async (schema) => {
    const listed = { name: "list_rows", inputSchema: { type: "object", ...schema } };
    const { inputSchema } = await shown(listed);
    const calls = [{ cursor: "a", ...COUNT }, { cursor: "a" }, { other: "a" }];
    expect(calls.map((args) => accepts(inputSchema, args))).toEqual([true, true, false]);
  });

  it("leaves a tool its own argument of that name", async () => {
    const own = tool(
      "list_rows",
      { cursor: string, all_pages_sql: { type: "integer" } },
      { annotations: { readOnlyHint: true } },
    );
    const { host, server } = proxyOverTools([own], rows);
    const { content } = await host.call("list_rows", { all_pages_sql: 7 });
    expect(content[1].text).toContain('"pagination_all_pages_sql"');
    const args = { all_pages_sql: 7, pagination_all_pages_sql: COUNT.all_pages_sql };
    expect((await host.json("list_rows", args)).result.rows).toEqual([{ n: 250 }]);
    for (const { params } of server.got("tools/call")) {
      expect({ ...params.arguments, cursor: undefined }).toEqual({ all_pages_sql: 7 });
    }
  });
});

describe("a call with it", () => {
  it("counts every page, and the server sees neither it nor the host's own argument", async () => {
    const { host, server } = proxyOverTools([LIST], rows);
    const answer = await host.json("list_rows", { ...COUNT, wait_for_previous: true });
    expect([verdict(answer), answer.result.rows]).toEqual(["complete/end", [{ n: 250 }]]);
    expect(server.lines.join()).not.toMatch(/all_pages_sql|wait_for_previous/);
    const sql = `select max(id) n from ${answer.table}`;
    const { rows: found } = await host.json("query_collected", { sql, wait_for_previous: false });
    expect(found).toEqual([{ n: 250 }]);
  });

  it.each(["", null, "null"])("is a plain call where it is %j", async (blank) => {
    const { host, server } = proxyOverTools([LIST], rows);
    expect((await host.json("list_rows", { all_pages_sql: blank })).results).toHaveLength(50);
    expect(server.got("tools/call").map(({ params }) => params.arguments)).toEqual([{}]);
  });

  it.each(["pop_rows", "list_rows", "list_unknown"])("never calls %s", async (name) => {
    const tools = [LIST, { ...LIST, name: "pop_rows" }];
    const { host, server } = proxyOverTools(tools, rows, { deny: ["list_rows"] });
    expect([(await host.call(name, COUNT)).isError, server.got("tools/call")]).toEqual([true, []]);
  });

  it("goes on with its table when it is repeated after running out of time", async () => {
    let hangs = true;
    const { host, server } = proxyOverTools([LIST], (args) =>
      hangs && args.cursor === "at-100" ? NEVER : rows(args),
    );
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const walking = host.json("list_rows", COUNT);
    while (!server.lines.at(-1)?.includes("at-100")) await new Promise(setImmediate);
    vi.advanceTimersByTime(45_000);
    vi.useRealTimers();
    const head = await walking;
    expect(head.outcome.summary).toMatch(/^(?!.*collect_all).*To go on, repeat this call/);

    hangs = false;
    const other = await host.json("list_rows", { ...COUNT, status: "open" });
    const tail = await host.json("list_rows", COUNT);
    const anew = await host.json("list_rows", COUNT);
    expect([verdict(tail), tail.result.rows]).toEqual(["complete/end", [{ n: 250 }]]);
    expect([other, tail, anew].map(({ table }) => table === head.table)).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("gives a script an answer that the kept outputSchema admits", async () => {
    const outputSchema = {
      type: "object",
      properties: {
        results: { type: "array", items: { $ref: "#/definitions/Row" } },
        has_more: { type: "boolean" },
        next_cursor: {},
        also: { $ref: "#/properties/has_more" },
      },
      required: ["results"],
      additionalProperties: false,
      definitions: { Row: { type: "object", required: ["id"] } },
    };
    const { host } = proxyOverTools([{ ...LIST, outputSchema }], rows);
    const [kept] = (await host.ask("tools/list", { _meta: CODEX })).result.tools;
    const { structuredContent } = await host.call("list_rows", COUNT, CODEX);
    expect(structuredContent.result.rows).toEqual([{ n: 250 }]);
    const good = [structuredContent, { ...pageOf({}), also: true }];
    const bad = [{ results: [{}] }, { results: [], also: 1 }, {}];
    expect(good.filter((value) => !accepts(kept.outputSchema, value))).toEqual([]);
    expect(bad.filter((value) => accepts(kept.outputSchema, value))).toEqual([]);
  });
});

it("tells the model to count in the query, where a tool that takes SQL is capped", async () => {
  const marks = { annotations: { readOnlyHint: true } };
  const { host } = proxyOverTools([tool("execute_sql", { sql: { type: "string" } }, marks)], () =>
    json({ rows: [{ id: 1 }, { id: 2 }], has_more: true }),
  );
  const [shown] = (await host.ask("tools/list")).result.tools;
  expect(shown.inputSchema.properties.all_pages_sql.description).toMatch(/^Omit unless/);
  const { content } = await host.call("execute_sql", { sql: "select * from orders" });
  expect(content.at(-1).text).toMatch(/in the query itself.*\{\{limit\}\} and \{\{offset\}\}/);
});
