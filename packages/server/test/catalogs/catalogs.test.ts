import { catalogPages, collect } from "@mcp-pagination/collector";
import { CATALOGS, PaginationError } from "@mcp-pagination/contract";
import * as low1 from "@modelcontextprotocol/sdk/server/index.js";
import * as v1 from "@modelcontextprotocol/sdk/server/mcp.js";
import * as v2 from "@modelcontextprotocol/server";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createPager } from "../../src/index.js";
import { anyone, byId, range, rows, secrets } from "../tool/harness.js";
import { connect, info, page, pagesOf } from "./connect.js";

const names = (pages, field) => pages.map((each) => each[field].map(({ name }) => name).join(""));
const newPager = (options) => createPager({ ...anyone, onEvent() {}, ...options });
const entry = ({ id }) => ({ uri: `row://${id}`, name: String(id), description: null });
const invalidParams = { code: -32602 };

describe.each([
  ["1.x", v1, low1.Server],
  ["2.x", v2, v2.Server],
])("SDK %s", (_, { McpServer, ResourceTemplate }, Server) => {
  function filled() {
    const server = new McpServer(info);
    const tools = {};
    for (const name of "ecadb") {
      tools[name] = server.registerTool(name, {}, () => ({ content: [] }));
      server.registerPrompt(name, {}, () => ({ messages: [] }));
      server.registerResource(name, `note://${name}`, {}, () => ({ contents: [] }));
      const template = new ResourceTemplate(`page://${name}/{id}`, { list: undefined });
      server.registerResource(name, template, {}, () => ({ contents: [] }));
    }
    return Object.assign(server, { tools });
  }
  function paged(lists, pager = newPager(), server = filled()) {
    pager.catalogs(server, lists);
    return server;
  }
  const two = { pageSize: 2 };

  it.each(Object.entries(CATALOGS))("pages %s in order, and no other list", async (name, shape) => {
    const client = await connect(paged({ [name]: two }));
    expect(names(await pagesOf(client, shape.method), shape.field)).toEqual(["ab", "cd", "e"]);
    for (const { method } of Object.values(CATALOGS).filter((other) => other !== shape)) {
      expect(await pagesOf(client, method)).toHaveLength(1);
    }
  });

  it("pages what is registered later, and goes on where the last entry sent is removed", async () => {
    const server = paged({ tools: two });
    server.registerTool("f", {}, () => ({ content: [] }));
    const pages = await pagesOf(await connect(server), "tools/list", () => server.tools.b.remove());
    expect(names(pages, "tools")).toEqual(["ab", "cd", "ef"]);
  });

  it.each(["page-2", "MTA=", 7, "A".repeat(100_000)])("refuses junk cursor %#", async (cursor) => {
    const client = await connect(paged({ resources: two }));
    await expect(page(client, "resources/list", { cursor })).rejects.toMatchObject(invalidParams);
  });

  it("binds a cursor to its caller, list and session", async () => {
    const pager = newPager({ secrets });
    const as = (user, session) =>
      connect(paged({ tools: two, prompts: two }, pager), { user, session });
    const { nextCursor: cursor } = await page(await as("u1", "s1"), "tools/list");
    for (const [client, method] of [
      [await as("u2", "s1"), "tools/list"],
      [await as("u1", "s2"), "tools/list"],
      [await as("u1", "s1"), "prompts/list"],
    ]) {
      await expect(page(client, method, { cursor })).rejects.toMatchObject(invalidParams);
    }
    expect(names([await page(await as("u1", "s1"), "tools/list", { cursor })], "tools")).toEqual([
      "cd",
    ]);
  });

  it("shows each caller its own entries, in full pages", async () => {
    const visible = async ({ entry: { name }, caller }) =>
      caller.subject === "admin" || "ade".includes(name);
    const seenBy = async (user) =>
      names(
        await pagesOf(await connect(paged({ tools: { ...two, visible } }), { user }), "tools/list"),
        "tools",
      );
    expect([await seenBy("admin"), await seenBy("u1")]).toEqual([
      ["ab", "cd", "e"],
      ["ad", "e"],
    ]);
  });

  it("sends no whole list to a client that reuses a request's id", async () => {
    const client = await connect(paged({ tools: { ...two, visible: () => false }, prompts: two }));
    const answers = [];
    client.transport.onmessage = (message) => answers.push(message);
    for (const method of ["tools/list", "ping", "prompts/list"]) {
      void client.transport.send({ jsonrpc: "2.0", id: 99, method });
    }
    await vi.waitFor(() => expect(answers).toHaveLength(3));
    expect(answers.flatMap(({ result }) => result?.tools ?? [])).toEqual([]);
  });

  it("reads a source a page at a time, on the low-level server", async () => {
    const source = byId(rows(1000));
    const read = vi.spyOn(source, "read");
    const lists = { resources: { pageSize: 300, source: () => source, entry } };
    const client = await connect(paged(lists, newPager(), new Server(info)));
    expect((await client.listResources()).resources).toHaveLength(300);
    expect(read.mock.calls).toMatchObject([[{ limit: 300 }]]);
    const pages = await pagesOf(client, "resources/list");
    expect(pages.flatMap(({ resources }) => resources.map(({ name }) => Number(name)))).toEqual(
      range(1000),
    );
    await expect(page(client, "prompts/list")).rejects.toMatchObject({ code: -32601 });
  });

  it("lists a source's visible entries after the registered ones", async () => {
    const visible = ({ entry: { name } }) => !"b23".includes(name);
    const client = await connect(
      paged({ resources: { ...two, visible, source: () => byId(rows(7)), entry } }),
    );
    expect(names(await pagesOf(client, "resources/list"), "resources")).toEqual([
      "ac",
      "de",
      "14",
      "56",
      "7",
    ]);
  });

  it.each([
    [
      "a gap",
      { source: () => byId(rows(1), (batch) => ({ ...batch, gaps: [{ reason: "x" }] })), entry },
    ],
    [
      "an end short of the total",
      {
        source: () => byId(rows(1), (batch) => ({ ...batch, total: { count: 45, exact: true } })),
        entry,
      },
    ],
    [
      "an end far short of a total that moved",
      {
        source: () =>
          byId(rows(12), (batch, after) => ({
            ...batch,
            total: { count: after ? 44 : 45, exact: true },
          })),
        visible: () => false,
        entry,
      },
    ],
    ["items that are no entries", { source: () => byId(rows(1)) }],
    ["a source that fails", { source: () => Promise.reject(new Error("hunter2")) }],
    ["a rule that fails", { visible: () => Promise.reject(new Error("hunter2")) }],
  ])("answers %s with an error, not a short list", async (_, options) => {
    const client = await connect(paged({ resources: { pageSize: 9, ...options } }));
    const error = await page(client, "resources/list").catch((thrown) => thrown);
    expect(error.code).toBe(-32603);
    expect(error.message).not.toContain("hunter2");
  });

  it("sends only the protocol's fields of a source's rows, though a rule sees all", async () => {
    const table = rows(2).map((row) => ({ ...row, ...entry(row), owner: `u${row.id}` }));
    const lists = {
      resources: {
        ...two,
        source: () => byId(table),
        visible: ({ entry: { owner } }) => owner === "u2",
      },
    };
    const client = await connect(paged(lists, newPager(), new Server(info)));
    expect((await page(client, "resources/list")).resources).toEqual([
      { uri: "row://2", name: "2" },
    ]);
  });

  it("tells the collector where its source pages by offset", async () => {
    const source = () => ({ ...byId(rows(5)), consistency: "best-effort" });
    const client = await connect(paged({ resources: { ...two, source, entry } }));
    const state = async (confirm) =>
      (await collect(catalogPages(client, "resources"), { confirm })).outcome.state;
    expect([await state(false), await state(true)]).toEqual(["unverified", "complete"]);
  });

  /** A low-level server whose one handler answers every method. */
  function handled(handler, lists = { resources: two }) {
    const server = new Server(info, { capabilities: { resources: { listChanged: true } } });
    server.fallbackRequestHandler = vi.fn(async (...request) => handler(...request));
    return paged(lists, newPager(), server);
  }
  const listed = (...ids) => ({
    resources: ids.map((id) => ({ uri: `row://${id}`, name: `${id}` })),
  });

  it("leaves alone another method's answer that has a list's field", async () => {
    const client = await connect(handled(() => listed(1, 2, 3)));
    expect(await page(client, "resources/directory/read")).toEqual(listed(1, 2, 3));
  });

  it("lists once for a walk, and again for a new walk or after list_changed", async () => {
    let ids = range(7);
    const server = handled(() => listed(...ids));
    const client = await connect(server);
    const walk = async (between) =>
      names(await pagesOf(client, "resources/list", between), "resources");
    expect(await walk()).toEqual(["12", "34", "56", "7"]);
    expect(server.fallbackRequestHandler).toHaveBeenCalledTimes(1);
    ids = range(6);
    const change = () => ((ids = [1, 4, 5, 6, 9]), server.sendResourceListChanged());
    expect(await walk(change)).toEqual(["12", "45", "69"]);
    expect(server.fallbackRequestHandler).toHaveBeenCalledTimes(3);
  });

  it("keeps a listing from other callers on its connection, and from other credentials", async () => {
    const authInfo = { token: "t", clientId: "app", scopes: ["all"], extra: { sub: "u1" } };
    const server = handled(() => (authInfo.scopes.length > 0 ? listed(1, 2, 3, 4) : listed(1, 4)));
    const client = await connect(server, { authInfo });
    const { nextCursor: cursor } = await page(client, "resources/list");
    Object.assign(authInfo, { scopes: [], extra: { sub: "u2" } });
    expect(await page(client, "resources/list")).toEqual(listed(1, 4));
    await expect(page(client, "resources/list", { cursor })).rejects.toMatchObject(invalidParams);
    authInfo.extra = { sub: "u1" };
    expect(await page(client, "resources/list", { cursor })).toEqual(listed(4));
  });

  it.each([
    ["a header", (who, id) => [{}, { "x-user": who, "x-request-id": id }]],
    ["_meta", (who, id) => [{ who, progressToken: id }, {}]],
  ])("keeps a listing from a caller who differs only by %s", async (_, as) => {
    let ids = [1, 2, 3, 4, 5, 6];
    const server = handled(() => listed(...ids));
    const client = await connect(server);
    const { transport } = server.server ?? server;
    const { onmessage } = transport;
    function ask(who, cursor) {
      const [_meta, headers] = as(who, cursor ?? "first");
      const extra =
        Server === v2.Server
          ? { request: new Request("http://localhost", { headers }) }
          : { requestInfo: { headers } };
      transport.onmessage = (message) => onmessage(message, extra);
      return page(client, "resources/list", { cursor, _meta });
    }
    const { nextCursor } = await ask("u1", (await ask("u1")).nextCursor);
    expect(server.fallbackRequestHandler).toHaveBeenCalledTimes(1);
    ids = [6];
    expect(await ask("u2", nextCursor)).toEqual(listed(6));
  });

  it("follows the handler's own array where it changes without a word", async () => {
    const whole = listed(1, 2, 3, 4);
    const client = await connect(handled(() => whole));
    const grow = () => whole.resources.push(...listed(5).resources);
    const pages = await pagesOf(client, "resources/list", grow);
    expect(names(pages, "resources")).toEqual(["12", "34", "5"]);
  });

  it("takes a server of the author's that has an addTool", () => {
    for (const server of [new McpServer(info), new Server(info)]) {
      Object.assign(server, { addTool() {} });
      expect(() => newPager().catalogs(server, { tools: two })).not.toThrow();
    }
  });

  it("passes on the handler's own error, and the client's cancellation", async () => {
    const refusal = Object.assign(new Error("Not now"), { code: -32099 });
    const refusing = await connect(handled(() => Promise.reject(refusal)));
    await expect(page(refusing, "resources/list")).rejects.toMatchObject({ code: -32099 });

    let signal;
    const client = await connect(
      handled((_, context) => new Promise(() => ({ signal } = context.mcpReq ?? context))),
    );
    const abort = new AbortController();
    const asked = client.request({ method: "resources/list" }, z.any(), { signal: abort.signal });
    await vi.waitFor(() => expect(signal).toBeDefined());
    abort.abort();
    await expect(asked).rejects.toThrow();
    await vi.waitFor(() => expect(signal.aborted).toBe(true));
  });

  it("gives the collector the code that a tool would", async () => {
    const failures = [];
    const source = () => (failures.length > 0 ? Promise.reject(failures.pop()) : byId(rows(3)));
    const client = await connect(handled(() => listed(), { resources: { ...two, source, entry } }));
    const outcome = async (error) => {
      failures.push(error);
      return (await collect(catalogPages(client, "resources"))).outcome;
    };
    const denied = await outcome(new PaginationError("access_denied"));
    expect(denied).toMatchObject({ state: "failed", reason: "access_denied" });
    const limited = await outcome(new PaginationError("rate_limited", "", { retryAfterMs: 1 }));
    expect(limited).toMatchObject({ state: "complete", retries: 1 });
  });

  it("tells the collector of a best-effort batch on a later page", async () => {
    const lower = (batch, after) => (after ? { ...batch, consistency: "best-effort" } : batch);
    const lists = { resources: { ...two, source: () => byId(rows(7), lower), entry } };
    const { outcome } = await collect(catalogPages(await connect(paged(lists)), "resources"));
    expect(outcome.state).toBe("unverified");
  });

  it("tells the collector of an end that its source doubts", async () => {
    const source = () => byId(rows(1), (batch) => ({ ...batch, doubt: "It may be a cap." }));
    const client = await connect(paged({ resources: { ...two, source, entry } }));
    expect((await collect(catalogPages(client, "resources"))).outcome.state).toBe("unverified");
  });

  it("ends a page at 4 MiB of entries, and no sooner", async () => {
    const large = (row) => ({ ...entry(row), description: "x".repeat(2 ** 19) });
    const resources = { pageSize: 100, source: () => byId(rows(10)), entry: large };
    const client = await connect(paged({ resources }, newPager(), new Server(info)));
    expect((await page(client, "resources/list")).resources).toHaveLength(8);
  });

  it("throws on a mistake at set-up", async () => {
    expect(() => paged({ tool: two })).toThrow(/catalogs has no option "tool".*"tools"/);
    expect(() => paged({ tools: { ...two, visibel: () => false } })).toThrow(/visibel/);
    expect(() => paged({ tools: {} })).toThrow(/tools.pageSize/);
    expect(() => paged({ prompts: two }, newPager(), paged({ tools: two }))).toThrow(/once/);
    const connected = filled();
    await connect(connected);
    expect(() => paged({ tools: two }, newPager(), connected)).toThrow(
      /before the server connects/,
    );
  });
});
