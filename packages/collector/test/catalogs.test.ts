import type { StandFault } from "@mcp-pagination/testkit";
import { describe, expect, it } from "vitest";
import { catalogPages, collect, walk } from "../src/index.js";
import { onStand, verdict } from "./support/scripts.js";

describe.each(["v1", "v2"] as const)("with the %s client", (sdk) => {
  it.each(["tools", "resources", "templates", "prompts"] as const)("reads all %s", async (list) => {
    const { stand, client } = await onStand({ sizes: { [list]: 5 }, pageSize: 2 }, sdk);
    const { items, outcome } = await collect(catalogPages(client, list));
    expect(items).toEqual(stand.expected(list));
    expect(outcome).toMatchObject({ state: "complete", items: 5, pages: 3 });
  });

  it.each<[StandFault, string, number, number]>([
    ["empty-cursor-loop", "partial/no_progress", 10, 2],
    ["dropped-cursor", "partial/no_progress", 10, 2],
    ["null-cursor", "complete/end", 45, 5],
    ["empty-page", "complete/end", 45, 6],
    ["loop-fresh-tokens", "partial/no_progress", 20, 5],
    ["invalid-page", "failed/unreadable", 10, 2],
    ["expiry", "failed/invalid_continuation", 10, 4],
    ["expiry-once", "complete/end", 45, 7],
  ])("meets %s with %s", async (fault, expected, count, requests) => {
    const { client, asked } = await onStand({ faults: [fault] }, sdk);
    const { items, outcome } = await collect(catalogPages(client, "tools"));
    expect([verdict(outcome), items.length]).toEqual([expected, count]);
    expect(asked("tools/list")).toBe(requests);
    expect(outcome.checkpoint).toBeUndefined();
  });

  it("spends one request on a server that does not page", async () => {
    const { client, asked } = await onStand({ pageSize: 100, faults: ["null-cursor"] }, sdk);
    const pages = catalogPages(client, "prompts");
    expect(verdict((await collect(pages)).outcome)).toBe("complete/end");
    expect(asked("prompts/list")).toBe(1);
    expect(await pages.read()).toMatchObject({ raw: { nextCursor: null } });
    expect(await pages.read({ token: "junk" })).toMatchObject({ raw: { code: -32602 } });
  });

  it("fails at once on a closed connection, and keeps what it read", async () => {
    const { client } = await onStand({ faults: ["cut-off"] }, sdk);
    const { items, outcome } = await collect(catalogPages(client, "resources"));
    expect(outcome).toMatchObject({ state: "failed", reason: "network", retries: 0 });
    expect(items.length).toBeGreaterThan(30);
  });
});

function listing(...answers: unknown[]) {
  return {
    getServerCapabilities: () => ({ tools: {} }),
    async request() {
      const answer = answers.shift();
      if (answer instanceof Error) throw answer;
      return answer;
    },
  };
}
const tools = (names: string, nextCursor?: string) => ({
  tools: [...names].map((name) => ({ name })),
  nextCursor,
});
const rpcError = (code: number) => Object.assign(new Error("refused"), { code });

it('follows the cursor ""', async () => {
  const { outcome } = await collect(catalogPages(listing(tools("ab", ""), tools("c")), "tools"));
  expect(outcome).toMatchObject({ state: "complete", items: 3 });
});

describe("a catalog that changed when its cursor was rejected", () => {
  const changed = () =>
    catalogPages(
      listing(tools("ab", "x"), rpcError(-32602), tools("bc", "y"), tools("d")),
      "tools",
    );

  it("is collected as it is now, visibly", async () => {
    const events: string[] = [];
    const { items, outcome } = await collect(changed(), { onEvent: (e) => events.push(e.type) });
    expect(items).toEqual(tools("bcd").tools);
    expect(outcome).toMatchObject({ state: "complete", items: 3, restarts: 1, duplicates: 0 });
    expect(events).toEqual(["page", "restart", "page", "page", "end"]);
  });

  it("is not complete in a stream, which cannot take an entry back", async () => {
    const stream = walk(changed());
    const names = [];
    for await (const { name } of stream) names.push(name);
    expect(names.join("")).toBe("abcd");
    expect(verdict(await stream.outcome)).toBe("partial/count_mismatch");
  });
});

it("takes an unknown method as an empty list only if the list was not announced", async () => {
  const read = async (list: "tools" | "prompts") =>
    verdict((await collect(catalogPages(listing(rpcError(-32601)), list))).outcome);
  expect(await read("prompts")).toBe("complete/end");
  expect(await read("tools")).toBe("failed/source_failed");
});
