import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  json,
  LIST,
  MODERN,
  NEVER,
  pageOf,
  proxyOver,
  proxyOverTools,
  ROWS,
  text,
  tool,
  until,
} from "./support/harness.js";

const ECHO = tool("echo");
const echoing = (options = {}) => proxyOverTools([ECHO], ({ result }) => result, options).host;
const header = (result) => JSON.parse(result.content[0].text);

async function piecesOf(host, first) {
  const pieces = [first.content[1].text];
  for (let { continuation } = header(first); continuation;) {
    const next = await host.call("read_more", { continuation });
    pieces.push(next.content[1].text);
    ({ continuation } = header(next));
  }
  return pieces;
}

describe("the note on a page", () => {
  it("says that more exists, in both forms, and costs no call", async () => {
    const page = (args) => ({ ...json(pageOf(args)), structuredContent: pageOf(args) });
    const { host, server } = proxyOverTools([LIST], page);
    await host.ask("tools/list");
    const { content, structuredContent } = await host.call("list_rows");
    expect(content).toEqual([
      page({}).content[0],
      text(expect.stringMatching(/one page.*all_pages_sql/)),
    ]);
    expect(structuredContent).toEqual({ ...pageOf({}), paginationNote: content[1].text });
    expect(server.heard).toHaveLength(2);
    expect(await host.call("list_rows", { cursor: "at-200" })).toEqual(page({ cursor: "at-200" }));
  });

  it("promises no further page where a list only has a gap", async () => {
    const gapped = {
      coverage: { state: "partial", gaps: [{ reason: "access_denied" }] },
      items: ROWS.slice(0, 3),
    };
    const { content } = await proxyOverTools([LIST], () => json(gapped)).host.call("list_rows");
    expect(content[1].text).toMatch(
      /^This list of 3 items says that a part is missing(?!.*all_pages_sql)/,
    );
  });

  it("says how to read on only where the tool may be repeated", async () => {
    const { host } = proxyOverTools([LIST, tool("pop_rows")], (args) => json(pageOf(args)));
    expect((await host.call("list_rows")).content[1].text).toContain("all_pages_sql");
    const { text: note } = (await host.call("pop_rows")).content[1];
    expect([/one page/.test(note), /all_pages_sql|collect_all/.test(note)]).toEqual([true, false]);
  });

  it("keeps a large integer exact in a result that it changes", async () => {
    const data = '{"results":[{"id":12345678901234567891}],"has_more":true,"next_cursor":"b"}';
    const { host, server } = proxyOverTools([LIST], (_, __, id) => {
      server.write(
        `{"jsonrpc":"2.0","id":${id},"result":{"content":[],"structuredContent":${data}}}`,
      );
      return NEVER;
    });
    await host.call("list_rows");
    expect(host.lines[0]).toContain(`${data.slice(0, -1)},"paginationNote"`);
  });

  it.each([
    { content: [text("x".repeat(24_000))], extra: 1 },
    { ...json(ROWS), _meta: { a: 1 } },
    { ...json(pageOf({})), isError: true },
    { content: [{ type: "image", mimeType: "image/png", data: "A".repeat(40_000) }] },
    { resultType: "input_required", requestState: "x".repeat(40_000) },
    { content: "not blocks" },
  ])("leaves result %# untouched", async (result) => {
    expect(await echoing().call("echo", { result })).toEqual(result);
  });
});

describe("a long result", () => {
  it("comes in pieces that join back into any text", async () => {
    const hosts = [16, 17, 50].map((resultBytes) => ({
      resultBytes,
      host: echoing({ resultBytes }),
    }));
    const unit = fc.oneof(
      fc.constantFrom("\n", "\r\n", "a", "é", "€", "😀", "\ud83d", "\ude00", '"', "\\", "\0"),
      fc.string({ unit: "binary" }),
    );
    const blocks = fc.array(fc.string({ unit, maxLength: 40, size: "max" }), {
      minLength: 1,
      maxLength: 3,
    });
    const joins = fc.asyncProperty(fc.constantFrom(0, 1, 2), blocks, async (which, texts) => {
      const { host, resultBytes } = hosts[which];
      const whole = texts.join("\n");
      fc.pre(Buffer.byteLength(whole) > resultBytes);
      const pieces = await piecesOf(
        host,
        await host.call("echo", { result: { content: texts.map(text) } }),
      );
      expect(pieces.join("")).toBe(whole);
      // A character that was split would take more bytes in halves.
      expect(Buffer.concat(pieces.map((piece) => Buffer.from(piece)))).toEqual(Buffer.from(whole));
      for (const piece of pieces) expect(Buffer.byteLength(piece)).toBeLessThanOrEqual(resultBytes);
      for (const piece of pieces.slice(0, -1)) expect(piece).toMatch(/\n$|^[^\n]+$/);
    });
    await fc.assert(joins, { numRuns: 150 });
  });

  it("keeps other blocks, isError and _meta with the first piece", async () => {
    const image = { type: "image", mimeType: "image/png", data: "AAAA" };
    const content = [image, text("x".repeat(150))];
    const result = { content, isError: true, _meta: { a: 1 }, resultType: "complete" };
    const host = echoing({ resultBytes: 100 });
    const first = await host.call("echo", { result }, MODERN);
    expect(first).toEqual({
      ...result,
      content: [expect.anything(), text("x".repeat(100)), image],
    });
    const { continuation } = header(first);
    const last = {
      resultType: "complete",
      content: [text('{"note":"Piece 2 of 2, the last."}'), text("x".repeat(50))],
    };
    expect(await host.call("read_more", { continuation }, MODERN)).toEqual(last);
    expect(await host.call("read_more", { continuation, find: null }, MODERN)).toEqual(last);
  });

  it("loses no structured data, with or without a text", async () => {
    const host = echoing({ resultBytes: 100 });
    const structuredContent = { words: "y".repeat(250) };
    const bare = await host.call("echo", { result: { content: [], structuredContent } });
    expect(bare).not.toHaveProperty("structuredContent");
    expect(JSON.parse((await piecesOf(host, bare)).join(""))).toEqual(structuredContent);

    const told = await host.call("echo", {
      result: { content: [text("Done.")], structuredContent },
    });
    expect(await piecesOf(host, told)).toEqual(["Done."]);
    const [, continuation] = /continuation "(.+?)"/.exec(header(told).note);
    const data = await piecesOf(host, await host.call("read_more", { continuation }));
    expect(JSON.parse(data.join(""))).toEqual(structuredContent);
  });

  it("is searched whole, as plain text in any case", async () => {
    const host = echoing({ resultBytes: 200 });
    const lines = Array.from({ length: 600 }, (_, n) =>
      n % 500 === 1 ? `ÉRROR (a.*) ${n}` : `fine ${n}`,
    );
    const first = await host.call("echo", {
      result: { content: [text(`${lines.join("\r\n")}\n`)] },
    });
    const find = (wanted, { continuation } = header(first)) =>
      host.call("read_more", { continuation, find: wanted });
    expect((await find("érror (A.*)")).content).toEqual([
      text('{"note":"2 of 600 lines match, in the whole result."}'),
      text("2: ÉRROR (a.*) 1\n502: ÉRROR (a.*) 501"),
    ]);
    expect(header(await find("f.ne")).note).toMatch(/^0 of 600/);
    const many = await find("fine");
    expect((await piecesOf(host, many)).join("").split("\n")).toHaveLength(598);
    expect(header(await find("rror", header(many))).note).toMatch(/^2 of 600/);
  });

  it("shows only what is around a match in a very long line", async () => {
    const host = echoing();
    const line = `${"a".repeat(90_000)}needle${"b".repeat(90_000)}`;
    const { continuation } = await host.json("echo", { result: { content: [text(line)] } });
    const { content } = await host.call("read_more", { continuation, find: "needle" });
    expect(content[1].text).toMatch(/^1: …a{150}needleb{150}…$/);
  });

  it("says when it has gone, never fitted, or never was", async () => {
    const host = echoing({ memoryMb: 1 });
    const cut = (size) => host.json("echo", { result: { content: [text("x".repeat(size))] } });
    const { continuation } = await cut(600_000);
    const kept = await cut(600_000);
    const refusal = async (given) =>
      (await host.call("read_more", { continuation: given })).content[0].text;
    expect(await refusal(continuation)).toMatch(/has gone.*Call the tool again/);
    expect(await refusal(kept.continuation.replace(/2$/, "99"))).toMatch(/not the continuation/);
    expect(await refusal("at-50")).toMatch(/not the continuation/);
    expect(await cut(1_200_000)).toEqual({ note: expect.stringMatching(/LOST.*--memory-mb/) });
  });

  it("names no table that its own text has pushed out", async () => {
    const rows = Array.from({ length: 400 }, (_, id) => ({ id, body: "x".repeat(1000) }));
    const { host } = proxyOverTools([LIST], () => json(rows), { memoryMb: 1 });
    expect(await host.json("list_rows")).toEqual({
      note: expect.stringMatching(/^Piece 1 of(?!.*table)/),
      continuation: expect.any(String),
    });
  });

  it("becomes a table, which is complete only where the result shows its end", async () => {
    const results = ({ bare, few, ...args }) =>
      json(bare ? ROWS : pageOf(args, few ? ROWS.slice(0, 40) : ROWS));
    const { host } = proxyOverTools([LIST], results, { resultBytes: 500 });
    const count = async (args) => {
      const { table } = await host.json("list_rows", args);
      const { outcome, rows } = await host.json("query_collected", {
        sql: `select count(*) n from ${table}`,
      });
      return [outcome.state, rows[0].n];
    };
    expect(await count({ few: true })).toEqual(["complete", 40]);
    expect(await count({})).toEqual(["partial", 50]);
    expect(await count({ cursor: "at-200" })).toEqual([expect.not.stringMatching("complete"), 50]);
    expect(await count({ bare: true })).toEqual(["unverified", 250]);
    expect((await host.json("list_rows")).note).toMatch(/one page.*all_pages_sql.*Piece 1 of/);
  });
});

describe("the result of a task", () => {
  const page = json(pageOf({}));
  const finished = { taskId: "t", status: "completed", result: page };
  async function begin(begun, params) {
    const handlers = {
      "tools/list": () => ({ tools: [LIST] }),
      "tools/call": () => begun,
      "tasks/result": () => page,
      "tasks/get": () => finished,
    };
    const proxy = proxyOver(handlers, { resultBytes: 500 });
    const { result } = await proxy.host.ask("tools/call", { name: "list_rows", ...params });
    expect(result).toEqual(begun);
    return proxy;
  }
  async function expectCut(host, result) {
    expect(header(result).note).toMatch(/one page.*all_pages_sql/);
    expect((await piecesOf(host, result)).join("")).toBe(page.content[0].text);
  }

  it("is noted and cut, in 2025-11-25", async () => {
    const { host } = await begin({ task: { taskId: "t", status: "working" } }, { task: {} });
    await expectCut(host, (await host.ask("tasks/result", { taskId: "t" })).result);
    expect((await host.ask("tasks/result", { taskId: "other" })).result).toEqual(page);
  });

  it("is noted and cut, in 2026-07-28, asked for or pushed", async () => {
    const { host, server } = await begin({ resultType: "task", taskId: "t" }, { _meta: MODERN });
    const { result } = await host.ask("tasks/get", { taskId: "t" });
    expect(result.status).toBe("completed");
    await expectCut(host, result.result);
    server.send({ method: "notifications/tasks", params: finished });
    const pushed = await until(() => host.heard.find(({ method }) => method));
    await expectCut(host, pushed.params.result);
  });
});
