// Who reads a result decides what may be done to it.
import { describe, expect, it } from "vitest";
import {
  from,
  json,
  LIST,
  pageOf,
  proxyOver,
  proxyOverTools,
  ROWS,
  text,
  tool,
} from "./support/harness.js";

const LOG = Array.from({ length: 20_000 }, (_, n) => `${n}`).join("\n");
const header = (result) => JSON.parse(result.content[0].text);
const echo = (definition = {}, options = {}) =>
  proxyOverTools([tool("echo", {}, definition)], ({ result }) => result, options).host;

/** Every result from the first on. */
async function readOn(host, first, _meta?) {
  const results = [first];
  for (let next; (next = header(results.at(-1)).continuation);) {
    results.push(await host.call("read_more", { continuation: next }, _meta));
  }
  return results;
}

describe("a program", () => {
  const page = { ...json(pageOf({})), structuredContent: pageOf({}) };

  it("gets every result as the server sent it, in a host that runs scripts", async () => {
    const listed = tool("echo", {}, { outputSchema: { type: "object" } });
    const { host } = proxyOver(
      {
        initialize: () => ({ capabilities: { tools: {} } }),
        "tools/list": () => ({ tools: [listed, LIST] }),
        "tools/call": ({ arguments: args }) => args.result ?? json(pageOf(args)),
      },
      { resultBytes: 500 },
    );
    await host.ask("initialize", { clientInfo: { name: "codex-mcp-client" } });
    expect((await host.ask("tools/list")).result.tools[0]).toEqual(listed);
    for (const result of [page, { content: [text(LOG)] }]) {
      expect(await host.call("echo", { result })).toEqual(result);
    }
    const { result } = await host.json("list_rows", { all_pages_sql: "select id from items" });
    expect(result.rows).toHaveLength(250);
  });

  it("keeps the structured data that a view draws, and all of an app's own call", async () => {
    const options = { resultBytes: 500 };
    const viewed = echo({ _meta: { ui: { resourceUri: "ui://rows" } } }, options);
    const cut = await viewed.call("echo", { result: page });
    expect([header(cut).note, cut.structuredContent]).toEqual([
      expect.stringMatching(/Piece 1/),
      page.structuredContent,
    ]);
    const app = echo({ _meta: { ui: { visibility: ["app"] } } }, options);
    expect(await app.call("echo", { result: page })).toEqual(page);
  });
});

describe("a model", () => {
  it("gets pieces that OpenCode does not cut again", async () => {
    const host = echo({}, { resultBytes: 1_000_000 });
    const opencode = from("opencode");
    for (const whole of [LOG, LOG.slice(0, 12_000), "x".repeat(90_000)]) {
      const first = await host.call("echo", { result: { content: [text(whole)] } }, opencode);
      const results = await readOn(host, first, opencode);
      expect(results.map(({ content }) => content[1].text).join("")).toBe(whole);
      for (const { content } of results) {
        const shown = content.map((block) => block.text).join("\n\n");
        expect(shown.split("\n").length).toBeLessThan(2000);
        expect(shown.length).toBeLessThan(50_000);
      }
    }
  });

  const resource = (uri, words) => ({
    type: "resource",
    resource: { uri, mimeType: "text/plain", text: words },
  });

  it("gets an embedded resource in pieces, beside its caption", async () => {
    const host = echo();
    const content = [text("Downloaded."), resource("file:///log", LOG)];
    const [first, ...rest] = await readOn(host, await host.call("echo", { result: { content } }));
    const { text: start } = first.content[1].resource;
    expect(first.content.slice(1)).toEqual([resource("file:///log", start), content[0]]);
    expect(start + rest.map((each) => each.content[1].text).join("")).toBe(LOG);
  });

  it("gets many small resources within one result's size, and loses none", async () => {
    const host = echo();
    const content = ROWS.map(({ id }) => resource(`file:///${id}`, "x".repeat(1000)));
    const results = await readOn(host, await host.call("echo", { result: { content } }));
    expect(JSON.stringify(results[0]).length).toBeLessThan(25_000);
    const whole = results.map((each) => each.content[1].text).join("");
    expect(whole.match(/^file:\/\/\/\d+\nx{1000}$/gm)).toHaveLength(250);
  });

  it("is told that a bare array may be one page", async () => {
    const paged = tool("pull_request__list", {
      page: { type: "number" },
      limit: { type: "number" },
    });
    const { host } = proxyOverTools([paged], ({ limit = 30 }) =>
      json(ROWS.slice(0, Math.min(limit, 30))),
    );
    for (const args of [{}, { limit: 5 }, { page: 1, limit: 100 }]) {
      const { content } = await host.call(paged.name, args);
      expect(content[1].text).toMatch(/one page.*all_pages_sql/);
    }
  });

  it("gets no table, and no count, from an answer too large to read within the memory", async () => {
    const csv = `id,title\n${"1,A long enough title for one row of this list\n".repeat(100_000)}`;
    const { host } = proxyOverTools([LIST], () => ({ content: [text(csv)] }), { memoryMb: 16 });
    expect(await host.json("list_rows")).toEqual({
      note: expect.stringMatching(/too large.*only one page.*Piece 1/),
      continuation: expect.any(String),
    });
    const { outcome } = await host.json("list_rows", { all_pages_sql: "select 1" });
    expect([outcome.state, outcome.summary]).toEqual([
      "failed",
      expect.stringMatching(/--memory-mb/),
    ]);
  });

  it("is shown no object schema that a provider refuses", async () => {
    const { tools } = (await echo().ask("tools/list")).result;
    const sizes = [];
    JSON.stringify(tools.slice(1), (_, part) => {
      if (part?.type === "object") sizes.push(Object.keys(part.properties ?? {}).length);
      return part;
    });
    expect([sizes.length > 3, sizes.includes(0)]).toEqual([true, false]);
  });
});

describe("text for the user alone", () => {
  const annotations = { audience: ["user"] };
  const secret = {
    ...json(ROWS.map((row) => ({ ...row, pin: "secret" }))).content[0],
    annotations,
  };
  const unmarked = (results) =>
    results.flatMap(({ content }) => content).filter((block) => !block.annotations);

  it.each([[[secret]], [[text("Shown."), secret]], [[secret, text(LOG.slice(0, 900)), secret]]])(
    "keeps its mark on every piece, and makes no table (%#)",
    async (content) => {
      const host = echo({}, { resultBytes: 500 });
      const first = await host.call("echo", { result: { content } });
      const note = first.content[first.content.findIndex((block) => block.annotations) - 1];
      const results = [first, ...(await readOn(host, { content: [note] })).slice(1)];
      expect(JSON.stringify(unmarked(results))).not.toMatch(/secret|table/);
      expect(results.at(-1).content[1].annotations).toEqual(annotations);
      const search = { continuation: JSON.parse(note.text).continuation, find: "secret" };
      expect((await host.call("read_more", search)).isError).toBe(true);
    },
  );

  it("is not collected, and does not pass for an empty list", async () => {
    const { host } = proxyOverTools([LIST], () => ({ content: [secret] }));
    const answer = await host.json("list_rows", { all_pages_sql: "select * from items" });
    expect([answer.outcome.state, answer.rows]).toEqual(["failed", 0]);
  });
});
