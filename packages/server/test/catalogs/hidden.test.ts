import * as v1 from "@modelcontextprotocol/sdk/server/mcp.js";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import * as v2 from "@modelcontextprotocol/server";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createPager } from "../../src/index.js";
import { byId, rows } from "../tool/harness.js";
import { connect, info, page } from "./connect.js";

const identify = ({ authInfo }) => ({ subject: authInfo.extra.sub });
const visible = ({ entry, caller }) => caller.subject === "admin" || entry.name !== "secret";
const notFound = { code: -32602, message: expect.stringMatching(/Not found/) };

function filled({ McpServer, ResourceTemplate }, lists) {
  const server = new McpServer(info, { capabilities: { resources: { subscribe: true } } });
  const ran = vi.fn(() => ({ content: [], contents: [], messages: [] }));
  const template = (text) => new ResourceTemplate(text, { list: undefined });
  for (const name of ["open", "secret"]) {
    server.registerTool(name, {}, ran);
    server.registerPrompt(name, {}, ran);
    server.registerResource(name, `note://notes/${name}`, {}, ran);
    server.registerResource(name, template(`${name}://rows/{id}/{+part}`), {}, ran);
  }
  server.registerResource("row", template("row://rows/{id}"), {}, ran);
  createPager({ identify }).catalogs(server, lists);
  return Object.assign(server, { ran });
}

const all = (options) =>
  Object.fromEntries(
    ["tools", "prompts", "resources", "templates"].map((name) => [
      name,
      { pageSize: 1, ...options },
    ]),
  );

describe.each([
  ["1.x", v1],
  ["2.x", v2],
])("SDK %s", (_, sdk) => {
  it.each([
    ["tools/call", (name) => ({ name })],
    ["prompts/get", (name) => ({ name })],
    ["resources/read", (name) => ({ uri: `note://notes/${name}` })],
    ["resources/read", (name) => ({ uri: `NOTE://notes/x/../${name}` })],
    ["resources/read", (name) => ({ uri: `${name}://rows/7/a/b` })],
    ["resources/read", (name) => ({ uri: ` ${name.toUpperCase()}://rows/7/a` })],
  ])("refuses %s of what is hidden, and of nothing else (%#)", async (method, params) => {
    const server = filled(sdk, all({ visible }));
    const client = await connect(server, { user: "u1" });
    await expect(page(client, method, params("secret"))).rejects.toMatchObject(notFound);
    expect(server.ran).not.toHaveBeenCalled();
    await page(client, method, params("open"));
    expect(server.ran).toHaveBeenCalledOnce();

    for (const [user, allowHidden] of [["admin"], ["u1", true]]) {
      const other = filled(sdk, all({ visible, allowHidden }));
      await page(await connect(other, { user }), method, params("secret"));
      expect(other.ran).toHaveBeenCalledOnce();
    }
  });

  it.each([
    ["resources/subscribe", { uri: "note://notes/secret" }],
    ["completion/complete", { ref: { type: "ref/prompt", name: "secret" } }],
    ["completion/complete", { ref: { type: "ref/resource", uri: "secret://rows/{id}/{+part}" } }],
  ])("refuses %s too (%#)", async (method, params) => {
    const client = await connect(filled(sdk, all({ visible })), { user: "u1" });
    await expect(page(client, method, params)).rejects.toMatchObject(notFound);
  });

  it("judges a source's entry by its whole row, in any spelling", async () => {
    const resources = {
      pageSize: 10,
      source: () => byId(rows(1500)),
      entry: ({ id }) => ({
        uri: `row://rows/${id}`,
        name: `${id}`,
        _meta: { even: id % 2 === 0 },
      }),
      visible: ({ entry }) => entry._meta?.even === true,
    };
    const client = await connect(filled(sdk, { resources }), { user: "u1" });
    const read = (id) => page(client, "resources/read", { uri: `row://rows/${id}` });
    expect(await read(1400)).toMatchObject({ contents: [] });
    for (const id of [1401, "%31", "01"]) await expect(read(id)).rejects.toMatchObject(notFound);
  });

  it.each([
    ["a field", ({ _meta }) => !_meta?.secret, false],
    ["its name", ({ name }) => name !== "Row 1", false],
    ["its URI", ({ uri }) => uri !== "row://rows/1", false],
    [
      "a copy",
      (entry) => entry.uri.startsWith("row://rows/") && !{ ...entry }._meta?.secret,
      false,
    ],
    ["leaving it out of what is allowed", ({ uri }) => /^row:\/\/rows\/[2-9]$/.test(uri), true],
  ])("serves no other spelling of a URI that is hidden by %s", async (_, rule, servesUnlisted) => {
    const resources = {
      pageSize: 10,
      source: () => byId(rows(2)),
      entry: ({ id }) => ({
        uri: `row://rows/${id}`,
        name: `Row ${id}`,
        _meta: { secret: id === 1 },
      }),
      visible: ({ entry, caller }) => caller.subject === "admin" || rule(entry),
    };
    async function served(user) {
      const client = await connect(filled(sdk, { resources }), { user });
      const read = (id) => page(client, "resources/read", { uri: `row://rows/${id}` });
      const results = await Promise.allSettled(["1", "01", "1.0", "2", "3"].map(read));
      return results.map(({ status }) => status === "fulfilled");
    }
    expect(await served("u1")).toEqual([false, false, false, true, servesUnlisted]);
    expect(await served("admin")).toEqual([true, true, true, true, true]);
  });

  it("reads one batch for an entry that it has passed, and judges it as it is now", async () => {
    const table = rows(3500);
    const reads = vi.fn((batch) => batch);
    const resources = {
      pageSize: 10,
      source: () => byId(table, reads),
      entry: ({ id, text }) => ({ uri: `row://rows/${id}`, name: text }),
      visible,
    };
    const client = await connect(filled(sdk, { resources }), { user: "u1" });
    const read = (id) => page(client, "resources/read", { uri: `row://rows/${id}` });
    await read(3400);
    reads.mockClear();
    await read(2500);
    expect(reads).toHaveBeenCalledOnce();
    table[2499].text = "secret";
    await expect(read(2500)).rejects.toMatchObject(notFound);
    // New rows push it out of the batch where it was.
    table.splice(2100, 0, ...rows(1000).map(({ id }) => ({ id: 2100 + id / 2000, text: "" })));
    await expect(read(2500)).rejects.toMatchObject(notFound);
  });

  it.each([
    ["its name", (entry) => entry.name !== "secret", 0],
    ["a field", (entry) => entry.name !== "" && !entry._meta?.hidden, 1],
    ["a field that must be there", (entry) => !entry._meta.hidden, 1],
    [
      "whether a field is there",
      (entry) => entry.name !== "" && !("title" in entry && entry.title),
      1,
    ],
    ["a copy", (entry) => !{ ...entry }._meta?.hidden, 1],
  ])("lists for a call only if it must, where the rule reads %s", async (_, rule, listings) => {
    const server = new sdk.McpServer(info);
    const ran = () => ({ content: [] });
    server.registerTool("open", { _meta: {} }, ran);
    server.registerTool("secret", { title: "Secret", _meta: { hidden: true } }, ran);
    createPager().catalogs(server, { tools: { pageSize: 9, visible: ({ entry }) => rule(entry) } });
    const handlers = server.server._requestHandlers;
    const list = vi.fn(handlers.get("tools/list"));
    handlers.set("tools/list", list);
    const client = await connect(server);
    await page(client, "tools/call", { name: "open" });
    expect(list).toHaveBeenCalledTimes(listings);
    await expect(page(client, "tools/call", { name: "secret" })).rejects.toMatchObject(notFound);
  });

  it.each([
    ["the rule fails", { visible: () => Promise.reject(new Error("hunter2")) }, "u1"],
    ["the caller is unknown", { visible }, undefined],
  ])("runs nothing where %s", async (_, options, user) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const server = filled(sdk, all(options));
    const call = page(await connect(server, { user }), "tools/call", { name: "open" });
    await expect(call).rejects.toThrow(/could not be read: \w+\.$/);
    expect(server.ran).not.toHaveBeenCalled();
    expect(log).toHaveBeenCalledOnce();
  });

  it("does not run a call that is cancelled while it is checked", async () => {
    let allow;
    const later = ({ entry }) => entry.name && new Promise((done) => (allow = done));
    const server = filled(sdk, all({ visible: later }));
    const client = await connect(server, { user: "u1" });
    const abort = new AbortController();
    const call = client.callTool({ name: "open" }, undefined, { signal: abort.signal });
    await vi.waitFor(() => expect(allow).toBeDefined());
    abort.abort();
    await expect(call).rejects.toThrow();
    allow(true);
    await client.ping();
    expect(server.ran).not.toHaveBeenCalled();
  });
});

async function overHttp(lists, mode) {
  const handler = v2.createMcpHandler(() => filled(v2, lists));
  const authInfo = { token: "t", clientId: "app", scopes: [], extra: { sub: "u1" } };
  const client = new Client(info, { versionNegotiation: { mode } });
  const fetch = (url, init) => handler.fetch(new Request(url, init), { authInfo });
  await client.connect(new StreamableHTTPClientTransport(new URL("http://127.0.0.1/"), { fetch }));
  onTestFinished(() => client.close());
  return client;
}

it.each(["legacy", "auto"])("holds over HTTP, for a client in %s mode", async (mode) => {
  const client = await overHttp(all({ visible }), mode);
  expect(await client.callTool({ name: "open" })).toMatchObject({ content: [] });
  expect(await client.readResource({ uri: "open://rows/1/a" })).toMatchObject({ contents: [] });
  await expect(client.callTool({ name: "secret" })).rejects.toMatchObject(notFound);
});

it.each([
  [all({ visible }), false],
  [{ templates: { pageSize: 1, visible } }, false],
  [{ tools: { pageSize: 1, visible } }, true],
  [all({ visible, allowListening: true }), true],
  [all({ visible, allowHidden: true }), true],
])("grants no URI to a listener where some are hidden (%#)", async (lists, granted) => {
  const client = await overHttp(lists, "auto");
  const uris = { resourceSubscriptions: ["note://notes/secret"] };
  const { honoredFilter } = await client.listen({ resourcesListChanged: true, ...uris });
  expect(honoredFilter).toEqual({ resourcesListChanged: true, ...(granted && uris) });
});
