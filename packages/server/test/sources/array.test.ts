import { collect, toolPages } from "@mcp-pagination/collector";
import fc from "fast-check";
import { expect, it } from "vitest";
import { arraySource, createPager } from "../../src/index.js";
import { code, ids, range, Row, rows, secrets, setUp } from "../tool/harness.js";

it("orders by its fields and then its key, through nulls and ties", async () => {
  const table = [{ id: 4, text: "a" }, { id: 3 }, { id: 2, text: "b" }, { id: 1, text: "a" }];
  const orderBy = [{ field: "text", direction: "desc" }];
  const { pages } = setUp({ source: () => arraySource(table, { key: "id", orderBy }) });
  expect(ids(await pages({ pageSize: 1 }))).toEqual([2, 1, 4, 3]);
});

it.each([
  ["live", [1, 2, 4, 5], "complete"],
  ["frozen-ids", [1, 2, 4, 5], "partial"],
])(
  "goes on, %s, where the last item sent and the next are deleted",
  async (mode, expected, state) => {
    const table = rows(5);
    const source = () => arraySource(table, { key: "id" });
    const { pages } = setUp({ source, lookup: source, consistency: mode });
    const all = await pages({ pageSize: 2 }, {}, () => table.splice(1, 2));
    expect([ids(all), all.at(-1).coverage.state]).toEqual([expected, state]);
  },
);

it.each([
  [[{ id: 1 }, { id: 1 }], /not unique/],
  [[{ id: null }], /no value for the key/],
  [[{ id: NaN }], /Cannot order by "id"/],
])("refuses %j", async (table, message) => {
  const { call, events } = setUp({ source: () => arraySource(table, { key: "id" }) });
  expect(code(await call())).toBe("source_failed");
  expect(events[0].error.message).toMatch(message);
});

it.each([
  [{ key: "id", orderby: ["text"] }, /mean "orderBy"/],
  [{ key: "id", orderBy: [{ field: "text", dir: "desc" }] }, /mean "direction"/],
  [{ key: "id", orderBy: [{ field: "text", direction: "down" }] }, /"asc" or "desc"/],
  [{ key: "id", orderBy: [{ name: "text", direction: "desc" }] }, /options are field, direction/],
  [{ key: "id", total: true }, /no option "total"/],
  [{ orderBy: ["text"] }, /must name a field/],
])("throws on the options %j", (options, message) => {
  expect(() => arraySource([], options)).toThrow(message);
});

it("orders by numbers above 2^53, which are exact in memory", async () => {
  const table = [3e20, -1e300, 2 ** 53, 2 ** 53 + 2].map((size, id) => ({ id, size }));
  const { pages } = setUp({ source: () => arraySource(table, { key: "id", orderBy: ["size"] }) });
  expect(ids(await pages({ pageSize: 1 }))).toEqual([1, 2, 3, 0]);
});

const toolOver = (table, options = {}, pager = createPager({ secrets })) => {
  const source = () => arraySource(table, { key: "id" });
  return pager.define("rows", {
    description: "",
    item: Row,
    key: "id",
    source,
    lookup: source,
    ...options,
  }).call;
};

it.each(["live", "frozen-ids"])(
  "looks at each row a few times in a %s walk",
  async (consistency) => {
    let looks = 0;
    const table = range(1000).map((id) => ({
      get id() {
        looks++;
        return id;
      },
    }));
    const call = toolOver(table, { consistency }, createPager());
    const { outcome } = await collect(toolPages(call, "rows", {}, { pageSize: 10 }));
    expect([outcome.state, outcome.items]).toEqual(["complete", 1000]);
    expect(looks).toBeLessThan(10 * table.length);
  },
);

it("trusts no sorting that is older than the walk, as another replica may hold", async () => {
  const tables = [rows(1000), rows(1000)];
  const replicas = tables.map((table) => toolOver(table));
  await replicas[1]({ arguments: { pageSize: 2 } });
  for (const table of tables) table[999] = { id: 2.5 };
  const { continuation } = (await replicas[0]({ arguments: { pageSize: 2 } })).structuredContent;
  const second = await replicas[1]({ arguments: { pageSize: 2, continuation } });
  expect(ids([second.structuredContent])).toEqual([2.5, 3]);
});

it.each([
  [200, 100.5, 200, "complete"],
  [200, 0, 199, "partial"],
  [2000, 0, 1999, "partial"],
  [2000, 100.5, 1999, "partial"],
  [2000, 1500.5, 2000, "complete"],
])("of %i rows, where one moves to %d, sends %i and is %s", async (size, rank, count, state) => {
  const table = range(size).map((id) => ({ id, rank: id }));
  const source = () => arraySource(table, { key: "id", orderBy: ["rank"] });
  const call = toolOver(table, { source });
  const all = [(await call({ arguments: { pageSize: 5 } })).structuredContent];
  table[size - 50 - (rank > 1000 ? 1000 : 0)].rank = rank;
  for (let next; (next = all.at(-1).continuation);) {
    const args = { pageSize: size / 40, continuation: next };
    all.push((await call({ arguments: args })).structuredContent);
  }
  expect([new Set(ids(all)).size, all.at(-1).coverage.state]).toEqual([count, state]);
});

it.each([
  ["moves as another comes", [0, 0.5], 9, "partial"],
  ["moves as another goes", [0, undefined], 8, "partial"],
  ["comes", [undefined, 0.5], 10, "complete"],
  ["goes", [undefined, undefined], 9, "complete"],
])("where a row %s, ends truly with one array or a new one", async (_, edits, count, state) => {
  for (const copies of [false, true]) {
    const [rank, added] = edits;
    const table = range(10).map((id) => ({ id, rank: id }));
    const source = () => arraySource(copies ? [...table] : table, { key: "id", orderBy: ["rank"] });
    const all = await setUp({ source }).pages({ pageSize: 3 }, {}, () => {
      if (rank !== undefined) table[9].rank = rank;
      if (added === undefined) table.splice(7, 1);
      else table.push({ id: added, rank: added });
    });
    expect([ids(all).length, all.at(-1).coverage.state]).toEqual([count, state]);
  }
});

it("takes one name as its orderBy", async () => {
  const table = [
    { id: 1, text: "b" },
    { id: 2, text: "a" },
  ];
  const { pages } = setUp({ source: () => arraySource(table, { key: "id", orderBy: "text" }) });
  expect(ids(await pages())).toEqual([2, 1]);
});

it("refuses different rows in their own order that share the tool's key", async () => {
  const table = [
    { id: 1, text: "a" },
    { id: 1, text: "b" },
  ];
  const { call, events } = setUp({ source: () => arraySource(table) });
  expect(code(await call())).toBe("source_failed");
  expect(events[0].error.message).toMatch(/share a key/);
});

it("gives each row that stayed once, and no deleted row, however the array changes", async () => {
  const change = fc.record({
    page: fc.nat(40),
    at: fc.nat(979),
    kind: fc.constantFrom("delete", "insert", "replace", "edit", "reverse", "other walk"),
  });
  const property = fc.asyncProperty(fc.array(change, { maxLength: 12 }), async (changes) => {
    const table = rows(1000);
    const stable = new Set(range(1000));
    const call = toolOver(table);
    const seen = [];
    let page;
    let made = 0;
    do {
      const args = { pageSize: 25, continuation: page?.continuation };
      page = (await call({ arguments: args })).structuredContent;
      const there = new Set(table.map(({ id }) => id));
      expect(ids([page]).filter((id) => !there.has(id))).toEqual([]);
      seen.push(...ids([page]));
      for (const { at, kind } of changes.filter((each) => each.page === page.coverage.page)) {
        const id = ((at * 7) % 1000) + ++made / 100;
        if (["delete", "replace", "edit"].includes(kind)) stable.delete(table[at].id);
        if (kind === "delete") table.splice(at, 1);
        if (kind === "insert") table.splice(at, 0, { id });
        if (kind === "replace") table[at] = { id };
        if (kind === "edit") table[at].id = id;
        if (kind === "reverse") table.reverse();
        if (kind === "other walk") await call();
      }
    } while (page.continuation);
    expect(seen.filter((id) => stable.has(id))).toEqual([...stable]);
    expect(page.coverage.state).toBe("complete");
  });
  await fc.assert(property, { numRuns: 25 });
});
