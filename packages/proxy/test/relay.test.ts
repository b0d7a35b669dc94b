import { describe, expect, it } from "vitest";
import { runProxy } from "../src/index.js";
import { json, MODERN, NEVER, proxyOver, proxyOverTools, tool, until } from "./support/harness.js";

const OURS = ["collect_all", "query_collected", "read_more"];
const names = ({ result }) => result.tools.map(({ name }) => name);

describe("the relay", () => {
  it("passes what it has never heard of, byte for byte, both ways", async () => {
    const { host, server } = proxyOver({ "x/odd": () => NEVER });
    const sent = [
      '{"id":"a", "jsonrpc":"2.0","method":"x/odd","params":{"n":12345678901234567890,"f":1.0},"x":1}',
      '{"jsonrpc":"2.0","method":"notifications/x"}',
      '{"jsonrpc":"2.0","id":"a","result":{"mine":true}}',
    ];
    const back = [
      // The server's own request may have the id of one of the host's.
      '{"jsonrpc":"2.0","id":"a","method":"x/question"}',
      '{"jsonrpc":"2.0","method":"notifications/message","params":{"data":"\\u00e9"}}',
      '{"result":{"tools":[],"nextCursor":"1","n":9007199254740993},"jsonrpc":"2.0","id":"a"}',
    ];
    sent.forEach(host.write);
    await until(() => server.lines.length === 3);
    back.forEach(server.write);
    await until(() => host.lines.length === 3);
    expect([server.lines, host.lines]).toEqual([sent, back]);
  });

  it("tells the number 1 from the string, and keeps an id past 2^53", async () => {
    const { host } = proxyOver({ echo: (params) => params });
    const answers = await Promise.all([1, "1"].map((id) => host.ask("echo", { id }, id)));
    expect(answers.map(({ result }) => result.id)).toEqual([1, "1"]);
    host.write('{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/list"}');
    await until(() => host.lines.length === 3);
    expect(host.lines[2]).toContain('"id":9007199254740993,');
  });

  it("answers a batch with a batch, less what was cancelled", async () => {
    const { host } = proxyOver({ ping: () => ({}), slow: () => NEVER });
    const batch = [
      { id: 7, method: "ping" },
      { id: 8, method: "slow" },
      { method: "x" },
      { id: 9 },
    ];
    host.write(JSON.stringify(batch.map((each) => ({ jsonrpc: "2.0", ...each }))));
    host.send({ method: "notifications/cancelled", params: { requestId: 8 } });
    await until(() => host.heard.length);
    expect(host.heard).toMatchObject([
      [
        { id: 7, result: {} },
        { id: 9, error: { code: -32600 } },
      ],
    ]);
  });

  it("lets nothing overtake an answer", async () => {
    const { host, server } = proxyOver({ initialize: () => NEVER, work: () => NEVER });
    host.send({ id: 1, method: "initialize" });
    host.send({ id: 2, method: "work" });
    await until(() => server.heard.length === 2);
    const sent = [
      { id: 1, result: {} },
      { id: "q", method: "roots/list" },
      { method: "notifications/progress" },
      { id: 2, result: {} },
      { method: "notifications/message" },
    ].map((each) => JSON.stringify({ jsonrpc: "2.0", ...each }));
    server.write(sent.join("\n"));
    await until(() => host.lines.length === sent.length);
    expect(host.lines).toEqual(sent);
  });

  it("knows an id past 2^53 in a cancellation, and in a damaged answer", async () => {
    const { host, server } = proxyOver({ slow: () => NEVER });
    const [cancelled, damaged] = ["9007199254740993", "9007199254740995"];
    for (const id of [cancelled, damaged])
      host.write(`{"jsonrpc":"2.0","id":${id},"method":"slow"}`);
    host.write(
      `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":${cancelled}}}`,
    );
    await until(() => server.lines.length === 3);
    server.write(`{"jsonrpc":"2.0","id":${cancelled},"result":{}}`);
    server.write(`{"jsonrpc":"2.0","id":${damaged},"result":{`);
    await until(() => host.lines.length);
    expect(host.lines).toEqual([expect.stringContaining(`"id":${damaged},"error"`)]);
  });

  it("keeps the order of a catalog's fields, and a large integer in its _meta", async () => {
    const { host, server } = proxyOver({ "prompts/list": () => ({ prompts: [], x: 1 }) });
    host.write(
      '{"jsonrpc":"2.0","id":1,"method":"prompts/list","params":{"_meta":{"n":9007199254740993}}}',
    );
    await until(() => host.lines.length);
    expect(host.lines).toEqual(['{"jsonrpc":"2.0","id":1,"result":{"prompts":[],"x":1}}']);
    expect(server.lines[0]).toContain('"n":9007199254740993');
  });

  it("passes a cancellation on, and drops the late answer", async () => {
    const { host, server } = proxyOver({ slow: () => NEVER, ping: () => ({}) });
    host.send({ id: "s", method: "slow" });
    host.send({ method: "notifications/cancelled", params: { requestId: "s" } });
    await until(() => server.got("notifications/cancelled").length);
    server.send({ id: "s", result: {} });
    await host.ask("ping");
    expect(host.heard).toHaveLength(1);
  });

  it.each(["initialize", "server/discover"])("adds the tools capability to %s", async (method) => {
    const { host } = proxyOver({ [method]: () => ({ capabilities: { prompts: {} }, x: 1 }) });
    expect((await host.ask(method)).result).toEqual({
      capabilities: { prompts: {}, tools: {} },
      x: 1,
    });
    expect(names(await host.ask("tools/list"))).toEqual(OURS);
    expect((await host.ask("tools/list", { _meta: MODERN })).result).toMatchObject({
      resultType: "complete",
      ttlMs: 0,
      cacheScope: "private",
    });
  });

  it("refuses a misspelt or senseless option before it starts anything", () => {
    const server = { command: "never-started" };
    expect(() => runProxy({ server, walkSecond: 1 })).toThrow(/Did you mean "walkSeconds"/);
    expect(() => runProxy({ server: { ...server, arg: [] } })).toThrow(/Did you mean "args"/);
    expect(() => runProxy({ server, resultBytes: 3 })).toThrow(/from 16/);
    expect(() => runProxy({ server, prefix: "a b" })).toThrow(/prefix/);
    expect(() => runProxy({ server, allow: "delete_all" })).toThrow(/arrays/);
  });
});

describe("catalogs", () => {
  const paged =
    (count, size, entry = (n) => ({ name: `p${n}` }), field = "prompts") =>
    ({ cursor = "0" }) => {
      const at = Number(cursor);
      const length = Math.min(size, count - at);
      const nextCursor = at + size < count ? String(at + size) : undefined;
      return { [field]: Array.from({ length }, (_, n) => entry(at + n)), nextCursor };
    };

  it.each([
    ["prompts/list", "prompts"],
    ["resources/list", "resources"],
    ["resources/templates/list", "resourceTemplates"],
  ])("joins %s, with the lowest ttlMs", async (method, field) => {
    const page = paged(25, 10, undefined, field);
    const ttlMs = (cursor) => (cursor === "10" ? 5 : 900);
    const { host, server } = proxyOver({
      [method]: (p) => ({ ...page(p), ttlMs: ttlMs(p.cursor) }),
    });
    const { result } = await host.ask(method, { _meta: { ...MODERN, progressToken: 1 } });
    expect(result).toEqual({ ...paged(25, 25, undefined, field)({}), ttlMs: 5 });
    expect(server.heard.map(({ params }) => params._meta)).toEqual([MODERN, MODERN, MODERN]);
  });

  it("drops outputSchema, and puts its three tools on the first answer only", async () => {
    const entry = (n) => tool(`get_${n}`, {}, { outputSchema: { type: "object" } });
    const { host } = proxyOver({ "tools/list": paged(10_002, 5000, entry, "tools") });
    const head = await host.ask("tools/list");
    expect(names(head).slice(9999)).toEqual(["get_9999", ...OURS]);
    const tail = await host.ask("tools/list", { cursor: head.result.nextCursor });
    expect(tail.result).toEqual({ tools: [tool("get_10000"), tool("get_10001")] });
  });

  it("stops short of 8 MiB, and goes on from there", async () => {
    const entry = (n) => ({ name: `p${n}`, description: "x".repeat(3 * 2 ** 20) });
    const { host } = proxyOver({ "prompts/list": paged(3, 1, entry) });
    const { prompts, nextCursor } = (await host.ask("prompts/list")).result;
    expect([prompts.length, nextCursor]).toEqual([2, "2"]);
  });

  it.each([
    ["an error", () => Promise.reject(new Error("Down."))],
    ["no list", () => ({})],
    ["a cursor that is no string", () => ({ prompts: [], nextCursor: 4 })],
    ["silence", () => NEVER],
  ])("gives a cursor for the rest after %s", async (_, fault) => {
    const page = paged(30, 10);
    const list = (params) => (params.cursor === "20" ? fault() : page(params));
    const { host } = proxyOver({ "prompts/list": list }, { walkSeconds: 0.3 });
    const { prompts, nextCursor } = (await host.ask("prompts/list")).result;
    expect([prompts.length, nextCursor]).toEqual([20, "20"]);
  });

  it("passes on the error of a first page", async () => {
    const { host } = proxyOver({});
    expect((await host.ask("prompts/list")).error).toEqual({
      code: -32601,
      message: "Method not found",
    });
  });

  it("never passes off a list that goes in a circle as whole", async () => {
    const { host } = proxyOver({
      "prompts/list": () => ({ prompts: [{ name: "a" }], nextCursor: "x" }),
    });
    expect((await host.ask("prompts/list")).result).toEqual({
      prompts: [{ name: "a" }],
      nextCursor: "x",
    });
    expect((await host.ask("prompts/list", { cursor: "x" })).error.message).toMatch(/circle/);
  });

  it('follows the cursor "", and takes it for the end only from an older server', async () => {
    const list = ({ cursor }) => ({ prompts: [{ name: `${cursor}` }], nextCursor: cursor ?? "" });
    const { host } = proxyOver({ "prompts/list": list });
    const prompts = [{ name: "undefined" }, { name: "" }];
    expect((await host.ask("prompts/list")).result).toEqual({ prompts });
    expect((await host.ask("prompts/list", { _meta: MODERN })).result).toEqual({
      prompts,
      nextCursor: "",
    });
  });

  it("leaves a clashing name to the server, and says so", async () => {
    const { host } = proxyOverTools([tool("read_more")], () => json("theirs"));
    expect(await host.json("read_more")).toBe("theirs");
    const ours = ["collect_all", "query_collected", "pagination_read_more"];
    expect(names(await host.ask("tools/list"))).toEqual(["read_more", ...ours]);
    expect((await host.call("pagination_read_more")).isError).toBe(true);
    expect(host.log).toMatch(/has a tool named read_more.*--prefix/);
  });

  it("renames its tools with a prefix, and warns of a flag that names no tool", async () => {
    const options = { prefix: "p_", deny: ["lsit"] };
    const { host } = proxyOverTools([tool("read_more")], () => json("theirs"), options);
    expect(names(await host.ask("tools/list"))).toEqual([
      "read_more",
      ...OURS.map((name) => `p_${name}`),
    ]);
    expect(await host.json("read_more")).toBe("theirs");
    expect(host.log).toBe("mcp-pagination: --deny names lsit, and the server has no such tool.\n");
  });
});

describe("faults", () => {
  it.each([
    ["{oops", null, -32700],
    ['{"jsonrpc":"2.0","id":5,"method":"ping","params":{', 5, -32700],
    ['{"id":5,"method":"ping"}', 5, -32600],
    ['{"jsonrpc":"2.0","id":5,"method":7}', 5, -32600],
    ['{"jsonrpc":"2.0","id":{},"method":"ping"}', null, -32600],
    ["null", null, -32600],
    ["[]", null, -32600],
  ])("answers the host's %s with an error, and goes on", async (line, id, code) => {
    const { host, server } = proxyOver({ ping: () => ({}) });
    host.write(line);
    expect((await host.ask("ping")).result).toEqual({});
    expect(host.heard[0]).toMatchObject({ id, error: { code } });
    expect(server.heard).toHaveLength(1);
  });

  it("refuses a message of the host's above the limit, whose id comes last", async () => {
    const { host } = proxyOver({ ping: () => ({}) });
    const refused = host.answerTo(77);
    host.send({ method: "ping", params: { id: 3, text: '"id":4,'.repeat(1_200_000) }, id: 77 });
    expect((await refused).error.message).toMatch(/above the limit of 10 MiB/);
    expect((await host.ask("ping")).result).toEqual({});
  });

  it("tells the server when the host's answer to it is unreadable", async () => {
    const { host, server } = proxyOver({});
    server.send({ id: 9, method: "roots/list" });
    await until(() => host.heard.length);
    host.write('{"jsonrpc":"2.0","id":9}');
    await until(() => server.heard.length);
    expect(server.heard[0]).toMatchObject({ id: 9, error: { code: -32600 } });
  });

  it.each([
    ['{"jsonrpc":"2.0","id":1,"result":{"content":[', /not valid JSON\./],
    ['{"result":{"content":[{"id":2', /not valid JSON\./],
    ['{"jsonrpc":"2.0","id":1}', /not valid JSON-RPC/],
    ['{"jsonrpc":"2.0","id":1,"result":null}', /not valid JSON-RPC/],
    ['{"jsonrpc":"2.0","id":1,"error":"no"}', /not valid JSON-RPC/],
    ['{"id":1,"result":{}}', /not valid JSON-RPC/],
    ['Working...{"jsonrpc":"2.0","id":1,"result":{}}', /not valid JSON\./],
  ])("turns the server's %s into an error", async (line, message) => {
    const { host, server } = proxyOver({ work: () => (server.write(line), NEVER) });
    expect((await host.ask("work")).error.message).toMatch(message);
  });

  it("keeps the server's noise off stdout, and secrets out of the log", async () => {
    const redact = (words) => words.replaceAll("hunter2", "[redacted]");
    const noise = [
      "Listening with hunter2 \u001b[31m",
      '{"level":30,"id":1,"error":"x"}',
      '{"level":30,"result":"ok"}',
      'Got {"jsonrpc":"2.0","id":1,"method":"work"}',
      '[debug] Sending {"jsonrpc":"2.0","id":1,"result":{}}',
      'The "result": fine',
      "[1]",
      "",
    ];
    const { host, server } = proxyOver(
      { work: () => (noise.forEach(server.write), {}) },
      { redact },
    );
    expect((await host.ask("work")).result).toEqual({});
    expect([host.heard.length, server.heard.length]).toEqual([1, 1]);
    expect(host.log).toContain("Listening with [redacted] \\u001b");
  });

  it.each([
    [13, /above the limit of 12 MiB/],
    [11, /above the limit of 10 MiB for one message/],
  ])("refuses an answer of %i MiB, and goes on", async (size, message) => {
    const { host } = proxyOver({
      read: () => ({ blob: "x".repeat(size * 2 ** 20) }),
      ping: () => ({}),
    });
    expect((await host.ask("read")).error.message).toMatch(message);
    expect((await host.ask("ping")).result).toEqual({});
  });

  it("gives up on a silent server, but not on a subscription or while a person is asked", async () => {
    const handlers = { work: () => NEVER, "subscriptions/listen": () => NEVER };
    const { host, server } = proxyOver(handlers, { timeoutSeconds: 0.02 });
    host.send({ id: "listen", method: "subscriptions/listen" });
    expect((await host.ask("work")).error).toMatchObject({
      code: -32001,
      message: expect.stringMatching(/silent/),
    });
    expect(server.got("notifications/cancelled")).toMatchObject([{ params: { requestId: 1 } }]);

    server.send({ id: "q", method: "elicitation/create" });
    await until(() => host.heard.length === 2);
    const waiting = host.ask("work");
    await new Promise((resolve) => setTimeout(resolve, 80));
    expect(host.heard).toHaveLength(2);
    host.send({ id: "q", result: {} });
    expect((await waiting).error.code).toBe(-32001);
  });

  it("answers everything that is open when the server dies, and ends", async () => {
    const { host, server } = proxyOver({ work: () => NEVER, "prompts/list": () => NEVER });
    const open = [host.ask("work"), host.ask("prompts/list")];
    await until(() => server.heard.length === 2);
    server.die();
    for (const { error } of await Promise.all(open))
      expect(error.message).toMatch(/exited with code 3/);
    expect(await host.ended).toBe(1);
  });

  it("refuses an id that is in use", async () => {
    const { host, server } = proxyOver({ work: () => NEVER });
    host.send({ id: 1, method: "work" });
    expect((await host.ask("work", {}, 1)).error.code).toBe(-32600);
    expect(server.heard).toHaveLength(1);
  });
});
