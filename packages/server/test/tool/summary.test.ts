import { memoryStore } from "@mcp-pagination/store";
import { McpServer as McpServer1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer } from "@modelcontextprotocol/server";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { arraySource, createPager, PaginationError } from "../../src/index.js";
import { SeenKeys } from "../../src/summary/seen-keys.js";
import { connect, info } from "../catalogs/connect.js";
import { anyone, byId, lookupIn, range, user } from "./harness.js";

const item = z.object({
  id: z.number(),
  status: z.string().nullable(),
  amount: z.union([z.string(), z.number()]).nullable(),
  tags: z.array(z.string()),
  owner: z.object({ name: z.string() }),
});
const table = (count = 25) =>
  range(count).map((id) => ({
    id,
    status: id % 5 ? "paid" : null,
    amount: id % 2 ? "9.80" : 0.1,
    tags: id % 2 ? ["a", "b", "a"] : [],
    owner: { name: `u${id % 2}` },
  }));
const choices = {
  groupBy: ["status", "tags", "owner.name", "owner", "id"],
  sum: ["amount", "status"],
};
const validate = new Ajv2020();

function setUp(list = {}, options = {}, pagerOptions = {}, server = null) {
  const pager = createPager({ ...anyone, onEvent() {}, ...pagerOptions });
  const settings = {
    description: "Rows.",
    input: z.object({ from: z.number().default(0) }),
    item,
    key: "id",
    limits: { bulk: { items: 10 } },
    source: ({ args }) => byId(table().filter(({ id }) => id >= args.from)),
    ...list,
  };
  const rows = server ? pager.tool(server, "rows", settings) : pager.define("rows", settings);
  const summary = pager.summary(server, "count_rows", rows, { ...choices, ...options });
  async function ask(args = {}, context = {}) {
    const { content, structuredContent, isError } = await summary.call(
      { arguments: args },
      context,
    );
    expect(validate.validate(summary.tool.outputSchema, structuredContent)).toBe(true);
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    expect(isError === true).toBe(structuredContent.state === "failed");
    expect("count" in structuredContent).toBe(structuredContent.state === "complete");
    return structuredContent;
  }
  return { pager, rows, summary, ask };
}

/** A source that calls `later` in place of its second read. */
function onSecondRead(later, rows = table()) {
  let reads = 0;
  const source = byId(rows);
  return () => ({
    ...source,
    read: async (request) => (++reads === 2 && (await later()), source.read(request)),
  });
}

it("counts under the list's own arguments, adds money exactly, and keeps the caveat", async () => {
  expect(await setUp().ask({ from: 6, groupBy: "status", sum: "amount" })).toEqual({
    summary: expect.stringMatching(/^Exactly 20\. Live: /),
    ...{ state: "complete", exact: true, count: 20, sum: 99, consistency: "live" },
    groups: [
      { key: "paid", count: 16, sum: 79.2 },
      { key: null, count: 4, sum: 19.8 },
    ],
  });
});

it("gives every digit of a sum that no number holds", async () => {
  const rows = table(2).map((row) => ({ ...row, amount: "9007199254740993.01" }));
  const { sumDigits } = await setUp({ source: () => byId(rows) }).ask({ sum: "amount" });
  expect(sumDigits).toBe("18014398509481986.02");
});

it.each([
  [{ groupBy: "tags" }, {}, { a: 13, b: 13, null: 12 }],
  [{ groupBy: "owner.name" }, {}, { u1: 13, u0: 12 }],
  [{ groupBy: "", sum: null, wait_for_previous: true }, {}, {}],
  [{}, { defaultGroupBy: "status" }, { paid: 20, null: 5 }],
])("groups by %j", async (args, options, expected) => {
  const { groups, count } = await setUp({}, options).ask(args);
  expect(Object.fromEntries(groups.map(({ key, count }) => [key, count]))).toEqual(expected);
  expect(count).toBe(25);
});

it.each([
  [{ groupBy: "amount" }, /choose one of status, tags/],
  [{ group_by: "status" }, /mean "groupBy"/],
  [{ form: 3 }, /mean "from".*call count_rows again/],
  [{ continuation: "x" }, /no argument "continuation"/],
  [{ sum: "status" }, /status holds a value that is not a number/],
  [{ groupBy: "owner" }, /owner holds a value that is not text/],
])("refuses the arguments %j", async (args, problem) => {
  const summary = expect.stringMatching(problem);
  expect(await setUp().ask(args)).toMatchObject({ reason: "invalid_arguments", summary });
});

it("offers the list's arguments without those of paging", () => {
  const { properties } = setUp({ fields: true }).summary.tool.inputSchema;
  expect(Object.keys(properties)).toEqual(["from", "groupBy", "sum"]);
});

it.each([
  [{}, { groupBy: ["staus"] }, /no field "staus"/],
  [{}, { sum: ["owner.nmae"] }, /no field "owner.nmae"/],
  [{}, { groupBy: ["status.name"] }, /no field "status.name"/],
  [{}, { groupBy: ["tags.name"] }, /no field "tags.name"/],
  [{}, { groupBy: "status" }, /must be a list/],
  [{}, { groupby: [] }, /mean "groupBy"/],
  [{}, { defaultGroupBy: "amount" }, /one of the fields/],
  [{}, { limits: { timeMs: 0 } }, /above 0/],
  [{ input: z.object({ sum: z.number() }) }, {}, /argument named "sum"/],
])("throws on mistake %# at set-up", (list, options, message) => {
  expect(() => setUp(list, options)).toThrow(message);
});

it("takes no list of another pager, whose access rules may differ", () => {
  expect(() => createPager().summary(null, "count", setUp().rows)).toThrow(/this pager's/);
});

describe("access", () => {
  it("is the caller's own", async () => {
    const source = ({ caller }) =>
      byId(table().filter(({ owner }) => owner.name === caller.subject));
    const { ask } = setUp({ source }, {}, { allowAnonymous: false });
    expect([(await ask({}, user("u0"))).count, (await ask({}, user("u1"))).count]).toEqual([
      12, 13,
    ]);
    expect(await ask()).toMatchObject({ reason: "access_denied", atLeast: 0 });
  });

  it("leaves no figure where it changes on the way", async () => {
    let pages = 0;
    const authorize = () => ({ scope: { project: pages++ ? "b" : "a" } });
    const summary = await setUp({ authorize }).ask({ groupBy: "status" });
    expect(summary).toMatchObject({ reason: "access_changed", atLeast: 0, groups: [] });
  });

  it("ends where `visible` hides the list", async () => {
    const server = new McpServer(info);
    const visible = ({ entry }) => entry.name !== "rows";
    setUp({}, {}, {}, server).pager.catalogs(server, { tools: { pageSize: 9, visible } });
    const client = await connect(server);
    expect((await client.listTools()).tools).toEqual([]);
    await expect(client.callTool({ name: "count_rows" })).rejects.toThrow(/Not found/);
  });
});

describe("lower bounds", () => {
  const offsets = () => ({ ...byId(table()), consistency: "best-effort" });
  const fail = () => Promise.reject(new Error("hunter2"));

  it.each([
    ["access_denied", { authorize: () => ({ denied: ["payroll"] }) }, {}, 25],
    ["unverified", { source: offsets }, {}, 25],
    ["walk_limit", { limits: { walk: { items: 7 } } }, {}, 7],
    ["source_failed", { source: onSecondRead(fail) }, {}, 10],
    ["group_limit", {}, { groups: 12 }, 13],
    ["time_limit", { source: onSecondRead(() => new Promise(() => {})) }, { timeMs: 500 }, 10],
  ])("come with the reason %s, and hold no quota", async (reason, list, limits, atLeast) => {
    const { ask, rows } = setUp(list, { limits }, { quotas: { walksPerTenant: 1 } });
    const summary = await ask({ groupBy: "id", sum: "amount" });
    expect(summary).toMatchObject({ exact: false, reason, atLeast });
    expect(summary.summary).toMatch(new RegExp(`^At least ${atLeast}\\..*say so`, "i"));
    expect(summary.groups[0]).toEqual({ key: 1, atLeast: 1, sumSoFar: 9.8 });
    expect(JSON.stringify(summary)).not.toContain("hunter2");
    expect((await rows.call()).isError).toBeUndefined();
  });

  it("come from a source that never waits and never ends", async () => {
    const [row] = table(1);
    const read = async ({ after: [id] = [0] }) => ({ items: [{ ...row, id }], next: [id + 1] });
    const { ask } = setUp({ source: () => ({ read }) }, { limits: { timeMs: 30 } });
    expect((await ask()).reason).toBe("time_limit");
  });

  it("come when the caller cancels", async () => {
    const abort = new AbortController();
    const { ask } = setUp({ source: onSecondRead(() => abort.abort()) });
    expect(await ask({}, { signal: abort.signal })).toMatchObject({
      reason: "cancelled",
      atLeast: 10,
    });
  });
});

it("waits out a rate limit", async () => {
  const limited = () =>
    Promise.reject(new PaginationError("rate_limited", "", { retryAfterMs: 1 }));
  expect((await setUp({ source: onSecondRead(limited) }).ask()).count).toBe(25);
});

it.each([
  ["a row that moves ahead once", (rows) => (rows[0].amount = 99), { count: 25 }],
  [
    "no exact figure where an unread row moves behind",
    (rows) => (rows[20].amount = 0),
    { reason: "source_limit", atLeast: 24 },
  ],
  [
    "no total that a repeat made up",
    (rows) => ([rows[0].amount, rows[20].amount] = [99, 0]),
    { exact: false, atLeast: 24 },
  ],
])("counts %s", async (_, edit, expected) => {
  const rows = table().map((row) => ({ ...row, amount: row.id }));
  let pages = 0;
  function source() {
    if (++pages === 2) edit(rows);
    return arraySource(rows, { key: "id", orderBy: ["amount"] });
  }
  expect(await setUp({ source }).ask()).toMatchObject(expected);
});

describe("the keys that were seen", () => {
  const scattered = (id) => `[${Math.imul(id, 0x2545f491) >>> 0}]`;
  const tell = (seen, keys) => [...new Set(keys.map((key) => seen.add(key)))];

  it("are known for certain up to a quarter of a million, and never called new again", () => {
    const seen = new SeenKeys();
    const keys = range(250_000).map(scattered);
    expect([tell(seen, keys), tell(seen, keys)]).toEqual([["new"], ["old"]]);
    expect(tell(seen, range(250_000, 250_001).map(scattered))).toEqual(["new"]);
    expect(tell(seen, keys)).toEqual(["unsure"]);
  });

  it.each([
    ["no row comes twice", 250_002, { exact: true, count: 250_002 }],
    ["a late row may be a repeat", 7, { exact: false, reason: "unverified", atLeast: 250_001 }],
  ])("decide a longer summary where %s", async (_, last, expected) => {
    const items = [...range(250_001), last].map((id) => ({ id }));
    const read = async ({ after: [from] = [0], limit }) => ({
      items: items.slice(from, from + limit),
      next: from + limit < items.length ? [from + limit] : null,
    });
    const list = { item: z.object({ id: z.number() }), limits: {}, source: () => ({ read }) };
    expect(await setUp(list, { groupBy: [], sum: [] }).ask()).toMatchObject(expected);
  });
});

it("reaches into each element of a list", async () => {
  const line = z.object({ sku: z.string().optional(), amount: z.string().nullable() });
  const item = z.object({ id: z.number(), "a.b": z.number(), lines: z.array(line).nullable() });
  const rows = [
    [{ sku: "x", amount: "0.10" }, { sku: "y", amount: "0.20" }, { amount: null }],
    [{ sku: "x", amount: "1" }],
    null,
  ].map((lines, id) => ({ id, "a.b": 2, lines }));
  const fields = { groupBy: ["lines.sku", "lines.*.sku"], sum: ["lines.amount", "a.b"] };
  const { ask } = setUp({ item, source: () => byId(rows) }, fields);
  for (const groupBy of fields.groupBy) {
    expect(await ask({ groupBy, sum: "lines.amount" })).toMatchObject({
      sum: 1.3,
      groups: [
        { key: null, count: 2 },
        { key: "x", count: 2, sum: 1.3 },
        { key: "y", count: 1 },
      ],
    });
  }
  expect((await ask({ sum: "a.b" })).sum).toBe(6);
});

it("claims its place in a quota for no longer than it may run", async () => {
  const store = memoryStore();
  const admit = vi.spyOn(store, "admit");
  await setUp({}, {}, { store, quotas: { walksPerTenant: 1 } }).ask();
  expect(admit.mock.calls[0][0].ttlMs).toBeLessThanOrEqual(45_000);
});

it.each(["snapshot", "frozen-ids"])("leaves nothing of a %s in the store", async (consistency) => {
  const store = memoryStore();
  const put = vi.spyOn(store, "put");
  const list = { consistency, lookup: () => lookupIn(table()) };
  const { ask } = setUp(list, {}, { store, quotas: { frozenBytesPerTenant: 3000 } });
  for (let turn = 0; turn < 30; turn++)
    expect(await ask()).toMatchObject({ count: 25, consistency });
  expect(put).not.toHaveBeenCalled();
});

it("lists the largest groups, and keeps long keys short and apart", async () => {
  const rows = table().map((row) => ({ ...row, status: "x".repeat(9000) + String(row.id % 3) }));
  const { ask } = setUp({ source: () => byId(rows) }, { limits: { listedGroups: 2 } });
  const summary = await ask({ groupBy: "status" });
  expect(summary).toMatchObject({
    count: 25,
    omittedGroups: 1,
    groups: [{ count: 9 }, { count: 8 }],
  });
  expect(JSON.stringify(summary).length).toBeLessThan(1000);
});

it.each([McpServer1, McpServer])("reports progress over MCP (%#)", async (Server) => {
  const server = new Server(info);
  setUp({ source: () => arraySource(table(), { key: "id" }) }, {}, {}, server);
  const client = await connect(server);
  await client.listTools();
  const onprogress = vi.fn();
  const result = await client.callTool({ name: "count_rows" }, undefined, { onprogress });
  expect(result.structuredContent.count).toBe(25);
  expect(onprogress.mock.calls[0]).toEqual([{ progress: 10, total: 25 }]);
});
