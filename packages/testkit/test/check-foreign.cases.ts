import { check } from "@mcp-pagination/testkit";
import { McpServer as ServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer as ServerV2 } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { connect } from "./connect.js";
import { found, handWritten, invalid, toolOf, withVerdict } from "./verdicts.js";

const rowsOf = (length) => Array.from({ length }, (_, id) => ({ id }));
const tool = { name: "list" };

function minimal(rows, usual, spell = String, read = String) {
  return toolOf(({ continuation, pageSize = usual }) => {
    const text = continuation === undefined ? "0" : read(continuation);
    if (!/^\d+$/.test(text)) return { items: [], coverage: { state: "failed" } };
    const end = Number(text) + pageSize;
    const more = end < rows.length;
    return {
      items: rows.slice(Number(text), end),
      continuation: more ? spell(end) : undefined,
      coverage: { state: more ? "partial" : "complete" },
    };
  });
}

it("fails no minimal server with offset tokens, whatever its size", async () => {
  const base64 = [btoa, (token) => Buffer.from(token, "base64").toString()];
  const sizes = [fc.nat(250), fc.integer({ min: 1, max: 120 }), fc.boolean(), fc.boolean()];
  await fc.assert(
    fc.asyncProperty(...sizes, async (length, usual, encoded, keyed) => {
      const client = minimal(rowsOf(length), usual, ...(encoded ? base64 : []));
      const named = { ...tool, args: { q: "a" }, key: keyed ? "id" : undefined };
      expect(withVerdict(await check(client, { tool: named, second: client }), "fail")).toEqual([]);
    }),
  );
});

it("does not take items that are alike for repeats, without a key", async () => {
  const report = await check(minimal([..."aaaaaaaaaaab"], 2), { tool });
  expect([report.ok, found(report, "list", "repeats").verdict]).toEqual([true, "skip"]);
});

it("does not take a field that depends on the page for a loss, without a key", async () => {
  const client = toolOf(({ continuation = "0", pageSize = 4 }) => {
    if (!/^\d+$/.test(continuation)) return { items: [], coverage: { state: "failed" } };
    const end = Number(continuation) + pageSize;
    const items = rowsOf(9)
      .slice(Number(continuation), end)
      .map((row, at) => ({ ...row, at }));
    if (end >= 9) return { items, coverage: { state: "complete" } };
    return { items, continuation: String(end), coverage: { state: "partial" } };
  });
  const report = await check(client, { tool });
  expect([report.ok, found(report, "list", "page-sizes").verdict]).toEqual([true, "warn"]);
});

it("passes where the data changes once, between two walks", async () => {
  const rows = rowsOf(30);
  const steady = minimal(rows, 10);
  const client = {
    request(request) {
      if (request.params.arguments?.pageSize && rows.length === 30) rows.splice(12, 1);
      return steady.request(request);
    },
  };
  const report = await check(client, { tool: { ...tool, key: "id" } });
  expect([report.ok, found(report, "list", "page-sizes").verdict]).toEqual([true, "pass"]);
});

it.each([ServerV1, ServerV2])("passes an official McpServer, which never pages", async (Server) => {
  const server = new Server({ name: "plain", version: "1" });
  server.registerTool("hello", {}, () => ({ content: [] }));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  const report = await check(await connect(near));
  expect([report.ok, withVerdict(report, "warn")]).toEqual([true, []]);
  expect(found(report, "tools/list", "junk-token").verdict).toBe("skip");
  expect(found(report, "prompts/list", "ends").detail).toMatch(/does not offer/);
});

it("only warns where the cursor is the last name, so that junk is a position", async () => {
  const names = ["a", "b", "c", "x", "y"];
  const client = handWritten({
    "tools/list"({ cursor = "" }) {
      const rest = names.filter((name) => name > cursor);
      const tools = rest.slice(0, 2).map((name) => ({ name }));
      return { tools, nextCursor: rest.length > 2 ? rest[1] : undefined };
    },
  });
  const report = await check(client);
  expect([report.ok, found(report, "tools/list", "junk-token").verdict]).toEqual([true, "warn"]);
});

describe("a tool with a profile", () => {
  const profile = {
    items: "hits",
    key: "id",
    step: { by: "token", argument: "after", next: "next" },
    size: { argument: "limit" },
  };

  it.each([1, 10])("fails where limit 1 gives one hit and no token (default %i)", async (usual) => {
    const client = toolOf(({ limit = usual }) => ({ hits: rowsOf(3).slice(0, limit), next: null }));
    const report = await check(client, { tool: { ...tool, profile } });
    expect(withVerdict(report, "fail")).toEqual(["list page-sizes"]);
  });

  it("passes by page number, and is never called with other arguments", async () => {
    const methods = new Set();
    const client = toolOf(({ page, per_page, method }) => {
      methods.add(method);
      const size = Math.min(per_page, 20);
      return rowsOf(55).slice((page - 1) * size, page * size);
    });
    const named = { ...tool, args: { method: "GET" }, profile: "gitlab" };
    const report = await check(client, { tool: named });
    expect([report.ok, [...methods]]).toEqual([true, ["GET"]]);
    expect(found(report, "list", "page-sizes").verdict).toBe("pass");
    expect(found(report, "list", "junk-token").verdict).toBe("skip");
  });

  it("fails without its profile, and says so", async () => {
    const report = await check(
      toolOf(() => ({ hits: [] })),
      { tool },
    );
    expect(found(report, "list", "valid")).toMatchObject({ verdict: "fail", mend: /profile/ });
  });
});

it("fails a gap that a later page forgets", async () => {
  const gaps = [{ reason: "too_large" }];
  const client = toolOf(({ continuation }) =>
    continuation
      ? { items: [2], coverage: { state: "complete" } }
      : { items: [1], continuation: "1", coverage: { state: "partial", gaps } },
  );
  expect(found(await check(client, { tool }), "list", "valid").detail).toMatch(/drops the gap/);
});

it("is no success where nothing could be checked", async () => {
  expect(withVerdict(await check(handWritten({})), "fail")).toEqual(["server ran"]);
  expect(withVerdict(await check(handWritten({}), { tool }), "fail")).toEqual(["list ends"]);
});

it("gives up on a silent server, and stops when told to", async () => {
  const silent = {
    request: (_, __, { signal }) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason))),
  };
  const report = await check(silent, { requestTimeoutMs: 5 });
  expect(found(report, "tools/list", "ends").detail).toMatch(/No answer within/);
  await expect(check(silent, { signal: AbortSignal.timeout(5) })).rejects.toThrow(/timeout/);
  await expect(check(silent, { maxPages: 0 })).rejects.toThrow(/maxPages/);
});

it("reports no token and no control character", async () => {
  const client = handWritten({
    "tools/list"({ cursor }) {
      if (cursor) throw invalid(`\u001b[2Jbad ${cursor}\u202e; try A1b2C3d4E5f6G7h8I9j0K1`);
      return { tools: [{ name: "\u009b31m" }, { name: "\u009b31m" }], nextCursor: "s3cret.token" };
    },
  });
  const text = (await check(client)).checks.map(({ detail }) => detail).join(" ");
  expect(text).toContain("\\u001b[2Jbad [token]\\u202e; try […]");
  expect(text).not.toMatch(/s3cret|\p{Cc}/u);
});
