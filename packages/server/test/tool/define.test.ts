import { collect, toolPages } from "@mcp-pagination/collector";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer as McpServer1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer } from "@modelcontextprotocol/server";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { arraySource, createPager, textSource } from "../../src/index.js";
import { connect, info, page } from "../catalogs/connect.js";
import { anyone, byId, code, lookupIn, range, Row, rows, setUp, user } from "./harness.js";

const options = { description: "Rows.", item: Row, key: "id", source: () => byId(rows(5)) };
const newPager = () => createPager({ ...anyone, onEvent() {} });
const itemsOf = (pages) => pages.flatMap(({ items }) => items);

describe("define", () => {
  it("takes the caller, the signal and bulk from either generation's context", async () => {
    const { call } = newPager().define("rows", options);
    const first = await call({ arguments: { pageSize: 2 } }, user("u1"));
    const params = { arguments: { continuation: first.structuredContent.continuation } };
    const as = async (context) => code((await call(params, context)).structuredContent);
    expect(await as({ mcpReq: {}, http: user("u1") })).toBeUndefined();
    expect(await as({ mcpReq: {}, http: user("u2") })).toBe("invalid_continuation");
    const mcpReq = { signal: AbortSignal.abort() };
    expect(await as({ mcpReq, http: user("u1") })).toBe("source_failed");
    const bulk = await call({}, { mcpReq: { _meta: { "mcp-pagination/bulk": true } } });
    expect(bulk.content[0].text).toMatch(/^Complete/);
  });

  it.each([McpServer1, McpServer])(
    "lists what pager.tool registers, icons too (%#)",
    async (Mcp) => {
      const more = { title: "Rows", _meta: { a: 1 }, icons: [{ src: "data:image/png;base64,AA" }] };
      const server = new Mcp(info);
      const icons = [{ src: "data:image/png;base64,BB" }];
      newPager().tool(server, "rows", { ...options, ...more });
      newPager().tool(server, "plain", options);
      newPager().tool(server, "other", { ...options, icons });
      const { tool } = newPager().define("rows", { ...options, ...more });
      expect(tool).toMatchObject(more);
      const { tools } = await page(await connect(server), "tools/list");
      expect(tools[0]).toMatchObject(tool);
      expect([tools[1].icons, tools[2].icons]).toEqual([undefined, icons]);
    },
  );

  it("gives each tool its own schemas", () => {
    const schemaOf = (input) => newPager().define("rows", { ...options, input }).tool.inputSchema;
    expect(schemaOf(Row).properties).toHaveProperty("id");
    expect(schemaOf(undefined).properties).not.toHaveProperty("id");
    delete schemaOf(Row).properties.id;
    expect(schemaOf(Row).properties).toHaveProperty("id");
  });

  it("is named where pager.tool meets a low-level server", () => {
    expect(() => newPager().tool(new Server(info), "rows", options)).toThrow(/pager.define/);
  });

  it.each([
    [{ sourceonce: true }, /mean "sourceOnce"/],
    [{ annotations: { readonlyHint: false } }, /mean "readOnlyHint"/],
    [{ annotations: { readOnly: false } }, /mean "readOnlyHint"/],
    [{ icons: [{ src: "a.png", mimetype: "image/png" }] }, /mean "mimeType"/],
    [{ limits: 50 }, /limits must be an object/],
    [{ limits: { page: { item: 5 } } }, /mean "items"/],
    [{ sourceOnce: true }, /needs consistency: "snapshot"/],
    [{ key: undefined, item: z.object({ id: z.number() }) }, /key must name/],
    [{ item: { id: z.number() } }, /`item` must be a schema/],
    [{ fields: true, input: z.object({ fields: z.string() }) }, /named "fields"/],
    [{ fields: true, item: z.record(z.string(), z.number()) }, /object with fields/],
  ])("refuses mistake %#", (mistake, message) => {
    expect(() => newPager().define("rows", { ...options, ...mistake })).toThrow(message);
  });
});

it("refuses a bare value in place of a pager's options", () => {
  expect(() => createPager(["a-secret"])).toThrow(/must be an object: { secrets/);
  expect(() => createPager({ quotas: 5 })).toThrow(/quotas must be an object/);
});

it("refuses a caller whose tenant is misspelt", async () => {
  const { call, events } = setUp(options, { identify: () => ({ tennant: "a", subject: "u1" }) });
  expect(code(await call({}, user("u1")))).toBe("source_failed");
  expect(events[0].error.message).toMatch(/mean "tenant"/);
});

it("names the cause where a pager is made for each request", async () => {
  const { continuation } = await setUp(options).call({ pageSize: 2 });
  const other = setUp(options);
  expect((await other.call({ continuation })).coverage.note).toMatch(/createPager for each/);
  await other.call({ pageSize: 2 });
  expect((await other.call({ continuation })).coverage.note).not.toMatch(/createPager/);
});

describe("a snapshot", () => {
  const snapshot = { consistency: "snapshot", key: undefined };

  it("with no key keeps the rows' order and their repeats, and loads them once", async () => {
    const table = [3, 1, 1, 1, 1, 1, 2].map((id) => ({ id }));
    const source = vi.fn(() => arraySource(table));
    const authorize = vi.fn(() => ({}));
    const { pages, tool } = setUp({ ...snapshot, source, authorize });
    const all = await pages({ pageSize: 2 });
    expect(itemsOf(all)).toEqual(table);
    expect(all.at(-1).coverage).toMatchObject({ state: "complete", total: { count: 7 } });
    expect(all[0].coverage).not.toHaveProperty("key");
    expect([source.mock.calls.length, authorize.mock.calls.length]).toEqual([1, 4]);
    const { items, outcome } = await collect(toolPages(tool.call, "search", {}, { pageSize: 2 }));
    expect([items, outcome.state]).toEqual([table, "complete"]);
  });

  it.each([
    [undefined, 3],
    [true, 1],
  ])("with a key and sourceOnce %s runs its source %i times", async (sourceOnce, runs) => {
    const source = vi.fn(options.source);
    await setUp({ consistency: "snapshot", source, sourceOnce }).pages({ pageSize: 2 });
    expect(source).toHaveBeenCalledTimes(runs);
  });

  it.each([
    ["the source's key", undefined, (table) => arraySource(table, { key: "id" })],
    ["the tool's key", "id", (table) => arraySource(table)],
  ])("still asks its lookup, by %s", async (_, key, source) => {
    const table = rows(5);
    const lookup = () => lookupIn(table);
    const { pages } = setUp({
      ...snapshot,
      key,
      sourceOnce: true,
      source: () => source(table),
      lookup,
    });
    const all = await pages({ pageSize: 2 }, {}, () => table.splice(2, 1));
    expect(itemsOf(all).map(({ id }) => id)).toEqual([1, 2, 4, 5]);
    expect(all.at(-1).coverage.gaps).toEqual([{ reason: "unavailable", count: 1 }]);
  });

  it("expires with the tool's version", async () => {
    const keyless = { ...snapshot, source: () => arraySource(rows(5)) };
    const { call, pager } = setUp(keyless);
    const { continuation } = await call({ pageSize: 2 });
    const next = setUp({ ...keyless, version: 2 }, { pager });
    expect(code(await next.call({ continuation }))).toBe("expired");
  });

  it("is the only way to serve rows with no key", async () => {
    const source = () => arraySource(rows(5));
    const { call, events } = setUp({ key: undefined, consistency: () => "live", source });
    expect(code(await call())).toBe("source_failed");
    expect(events[0].error.message).toMatch(/need consistency: "snapshot"/);
  });
});

describe("fields", () => {
  const item = z.object({ id: z.number(), text: z.string(), size: z.number() });
  const table = rows(150, 1000).map((row) => ({ ...row, size: 1 }));
  const define = (more) =>
    newPager().define("rows", {
      ...options,
      item,
      fields: true,
      recheckAccess: false,
      source: () => byId(table),
      ...more,
    });
  const read = async (tool, args) => (await tool.call({ arguments: args })).structuredContent;

  it.each(["live", "snapshot"])("narrows %s items before the page is cut", async (consistency) => {
    const tool = define({ consistency });
    const first = await read(tool, { fields: ["size"] });
    expect(first.items).toEqual(range(100).map((id) => ({ id, size: 1 })));
    expect(new Ajv2020().validate(tool.tool.outputSchema, first)).toBe(true);
    const { continuation } = first;
    const second = await read(tool, { continuation, fields: "size, id" });
    expect([second.items.at(-1), second.coverage.state]).toEqual([
      { id: 150, size: 1 },
      "complete",
    ]);
    expect(code(await read(tool, { continuation }))).toBe("arguments_changed");
  });

  it.each([[null], [""], ["null"], [[]]])("takes %j as all of them", async (fields) => {
    expect((await read(define(), { fields })).items[0]).toEqual(table[0]);
  });

  it.each([[["secret"]], [[7]], [{}]])("answers %j with the choices", async (fields) => {
    expect((await read(define(), { fields })).coverage.note).toMatch(/choose from id, text, size/);
  });

  it("is the author's own argument unless it is turned on", async () => {
    const source = vi.fn(() => byId(table));
    const tool = define({ fields: undefined, input: z.object({ fields: z.string() }), source });
    expect((await read(tool, { fields: "size" })).items[0]).toEqual(table[0]);
    expect(source.mock.calls[0][0].args).toEqual({ fields: "size" });
  });
});

describe("textSource", () => {
  const item = z.object({ line: z.number(), text: z.string() });
  const over = (text, more) =>
    setUp({ item, key: undefined, source: () => textSource(text()), ...more });
  const joined = (items) => items.map(({ text }) => text).join("");
  const texts = [
    "",
    "\n",
    "a",
    "\uFEFFa\r\n\r\nb\rc\n",
    `x${"😀".repeat(3000)}\n\ud800`,
    "\0".repeat(9000),
  ];

  it.each(texts.map((text) => [text]))("joins back into text %#", async (text) => {
    for (const more of [{}, { consistency: "snapshot" }, { key: "line" }]) {
      const { tool } = over(() => text, more);
      const { items, outcome } = await collect(toolPages(tool.call, "search", {}, { pageSize: 1 }));
      expect([joined(items), outcome.state]).toEqual([text, "complete"]);
      expect(items.slice(0, -1).every((piece) => piece.text.isWellFormed())).toBe(true);
    }
  });

  it("numbers lines, and cuts a long one anywhere but in its line end", async () => {
    const { items } = await over(() => `${"a".repeat(1999)}\r\nb`).call();
    expect(items.map(({ line, text }) => [line, text.slice(-2)])).toEqual([
      [1, "aa"],
      [1, "\r\n"],
      [2, "b"],
    ]);
  });

  it.each([
    ["a\nb\nc\nd\n", "complete"],
    ["x\nb\nc", "expired"],
    ["a\nb\nx", "expired"],
    ["a\nb\n", "expired"],
  ])("where the text becomes %j, is %s", async (later, end) => {
    let text = "a\nb\nc";
    const all = await over(() => text).pages({ pageSize: 1 }, {}, () => (text = later));
    expect(code(all.at(-1)) ?? all.at(-1).coverage.state).toBe(end);
    expect(joined(itemsOf(all))).toBe(end === "complete" ? later : "a\n");
  });
});
