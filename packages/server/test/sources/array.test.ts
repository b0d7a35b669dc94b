import { expect, it } from "vitest";
import { arraySource } from "../../src/index.js";
import { code, ids, rows, setUp } from "../tool/harness.js";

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
