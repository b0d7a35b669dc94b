import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { byId, code, ids, range, rows, secrets, setUp } from "./harness.js";

const source = () => byId(rows(5));
afterEach(() => vi.useRealTimers());

describe.each([
  ["handles", {}],
  ["sealed tokens", { secrets }],
])("with %s", (_, pagerOptions) => {
  const { call, pages } = setUp({ source }, pagerOptions);
  const token = async (args = {}) => (await call({ pageSize: 2, ...args })).continuation;

  it("walks to the end, and says where it stands", async () => {
    const all = await pages({ pageSize: 2 });
    expect(ids(all)).toEqual(range(5));
    expect(all.map(({ coverage: c }) => [c.state, c.page, c.delivered])).toEqual([
      ["partial", 1, 2],
      ["partial", 2, 4],
      ["complete", 3, 5],
    ]);
    expect(new Set(all.map(({ coverage: c }) => c.walk + c.cutoff + c.expiresAt)).size).toBe(1);
    expect(Object.keys(all[0])).toEqual(["coverage", "continuation", "items"]);
    expect(all[1].coverage.note).toMatch(/2 items on this page, 4 so far.*Call search again/);
    expect(all[2].coverage.note).toMatch(/^Complete: 1 item .*5 in all.*Live: /);
  });

  it.each([null, "", " ", "null"])("starts a walk on the continuation %j", async (continuation) => {
    expect((await call({ continuation })).coverage.page).toBe(1);
  });

  it("refuses any other text, and says how to start again", async () => {
    const real = await token();
    for (const continuation of ["0", "start", `${real}!`, ` ${real}`, 0, false, {}, [real]]) {
      const page = await call({ continuation });
      expect(code(page)).toBe("invalid_continuation");
      expect(page.coverage.note).toMatch(/restart.*without a continuation/);
    }
  });

  it("refuses other arguments, valid or not", async () => {
    const continuation = await token();
    expect(code(await call({ status: "closed", continuation }))).toBe("arguments_changed");
    expect(code(await call({ status: 7, continuation }))).toBe("arguments_changed");
  });

  it("takes another page size, another key order and a default spelled out", async () => {
    const continuation = await token({ tag: "a" });
    const page = await call({ continuation, pageSize: 1, tag: "a", status: "open" });
    expect(ids([page])).toEqual([3]);
  });

  it("replays a token, the last one included", async () => {
    const [, second, last] = await pages({ pageSize: 2 });
    expect(await call({ continuation: second.continuation })).toEqual(last);
  });

  it("expires an hour after page 1", async () => {
    vi.useFakeTimers();
    const first = await token();
    vi.advanceTimersByTime(3_599_000);
    const { continuation } = await call({ continuation: first, pageSize: 1 });
    vi.advanceTimersByTime(1000);
    expect(code(await call({ continuation }))).toBe("expired");
  });
});

it("survives a restart with secrets, and not without", async () => {
  const afterRestart = async (options) => {
    const { continuation } = await setUp({ source }, options).call({ pageSize: 2 });
    return setUp({ source }, options).call({ continuation });
  };
  expect(ids([await afterRestart({ secrets })])).toEqual([3, 4, 5]);
  expect(code(await afterRestart({}))).toBe("invalid_continuation");
});

it.each([
  ["version", { version: 2 }],
  ["sort", { source: () => ({ ...source(), fingerprint: "newest first" }) }],
  ["key", { key: ["id", "text"] }],
])("ends a walk as expired when the tool's %s changes", async (_, change) => {
  const { continuation } = await setUp({ source }, { secrets }).call({ pageSize: 2 });
  const { call } = setUp({ source, ...change }, { secrets });
  expect(code(await call({ continuation }))).toBe("expired");
});

it.each([
  [0, 1],
  [-3, 1],
  [2.9, 2],
  ["3", 3],
  [1e9, 100],
  [null, 100],
  ["", 100],
  ["many", 100],
])("clamps the page size %j to %i", async (pageSize, count) => {
  const { call } = setUp({ source: () => byId(rows(300)) });
  expect((await call({ pageSize })).items).toHaveLength(count);
});

it("names a bad argument in a failed page, and keeps it out of the log", async () => {
  const { call, events } = setUp({ source });
  const page = await call({ status: 7 });
  expect(code(page)).toBe("invalid_arguments");
  expect(page.coverage.note).toMatch(/status: /);
  expect(events[0].error).toBeUndefined();
});

it("tells apart arguments that a transform turned into objects", async () => {
  const input = z.object({
    since: z.string().transform((text) => new Date(text)),
    tags: z.array(z.string()).transform((tags) => new Set(tags)),
  });
  const { call } = setUp({ source, input });
  const args = { since: "2026-01-01", tags: ["a", "b"] };
  const { continuation } = await call({ ...args, pageSize: 1 });
  expect(code(await call({ ...args, tags: ["b", "a"], continuation }))).toBeUndefined();
  expect(code(await call({ ...args, tags: ["a"], continuation }))).toBe("arguments_changed");
  expect(code(await call({ ...args, since: "2026-01-02", continuation }))).toBe(
    "arguments_changed",
  );
});

it("refuses arguments nested past the limit", async () => {
  const { call } = setUp({ source, input: z.object({ filter: z.unknown() }) });
  const filter = range(50_000).reduce((inner) => [inner], []);
  expect(code(await call({ filter }))).toBe("invalid_arguments");
});

it("fixes the cutoff on page 1", async () => {
  const seen = [];
  let day = 1;
  const { pages } = setUp({
    cutoff: () => new Date(Date.UTC(2020, 0, day++)),
    source: ({ cutoff }) => (seen.push(cutoff.toISOString()), source()),
  });
  const all = await pages({ pageSize: 2 });
  expect(seen).toEqual(Array(3).fill("2020-01-01T00:00:00.000Z"));
  expect(all[2].coverage.cutoff).toBe(seen[0]);
});

it("sends the page twice, and in bulk the note alone as text", async () => {
  const { tool } = setUp({ source: () => byId(rows(1500)) });
  const plain = await tool.call();
  expect(JSON.parse(plain.content[0].text)).toEqual(plain.structuredContent);
  const bulk = await tool.call({ _meta: { "mcp-pagination/bulk": true } });
  expect(bulk.structuredContent.items).toHaveLength(1000);
  expect(bulk.content).toEqual([{ type: "text", text: bulk.structuredContent.coverage.note }]);
});

it.each([
  [{ input: z.object({ continuation: z.string() }) }, {}, /continuation/],
  [{ input: z.object({ pageSize: z.number() }) }, {}, /pageSize/],
  [{ key: "uuid" }, {}, /"uuid" is not in the item schema/],
  [{ key: [] }, {}, /key must name/],
  [{ limits: { page: { items: 0 } } }, {}, /limits.page.items/],
  [{ limits: { pages: {} } }, {}, /limits has no option "pages".*mean "page"/],
  [{ consistency: "frozen-ids" }, {}, /needs a lookup/],
  [{ consistency: "strong" }, {}, /live, frozen-ids or snapshot/],
  [{ consistency: "snapshot" }, { secrets }, /needs a store/],
  [{ consistency: () => "live" }, { secrets }, /needs a store/],
  [{}, { secrets, quotas: { walksPerSubject: 1 } }, /needs a store for quotas/],
  [{}, { quotas: { walks: 1 } }, /quotas has no option "walks"/],
  [{}, { secrets: ["short"] }, /32 characters/],
  [{}, { ttlMs: -1 }, /ttlMs/],
  [{ authorise() {} }, {}, /"authorise".*mean "authorize"/],
  [{}, { secret: secrets[0] }, /"secret".*mean "secrets"/],
])("throws at set-up on mistake %#", (options, pagerOptions, message) => {
  expect(() => setUp({ source, ...options }, pagerOptions)).toThrow(message);
});
