import { collect, toolPages } from "@mcp-pagination/collector";
import { expect, it } from "vitest";
import { byId, ids, range, rows, setUp, user } from "./harness.js";

const byOffset = (table) => ({
  consistency: "best-effort",
  async read({ after: [start] = [0], limit }) {
    const items = table.slice(start, start + limit);
    const next = start + limit < table.length ? [start + limit] : null;
    return { items, next, positionAfter: (index) => [start + index + 1] };
  },
});
const over = (source, options = {}) => setUp({ source: () => source, ...options });

function collected({ tool }, options) {
  const call = (params) => tool.call(params, user("ann"));
  return collect(toolPages(call, "search", {}, { pageSize: 10 }), options);
}

it("ends a best-effort walk as unverified, on its last page alone", async () => {
  const pages = await over(byOffset(rows(25))).pages({ pageSize: 10 });
  expect(ids(pages)).toEqual(range(25));
  expect(pages.map(({ coverage }) => coverage.gaps?.[0].reason)).toEqual([
    undefined,
    undefined,
    "unverified",
  ]);
  const { state, note } = pages[2].coverage;
  expect(state).toBe("partial");
  expect(note).toMatch(/nothing is known to be missing/);
  expect(note).not.toMatch(/complete/i);
});

it("needs no proof of a list that came from a single read", async () => {
  const [page] = await over(byOffset(rows(25))).pages();
  expect(page.coverage.state).toBe("complete");
});

it("passes on the source's own doubt of a single read", async () => {
  const source = byId(rows(5), (batch) => ({ ...batch, doubt: "A shard was slow." }));
  const [page] = await over(source).pages();
  expect(page.coverage.gaps).toEqual([{ reason: "unverified", detail: "A shard was slow." }]);
  const { outcome } = await collected(over(source), { confirm: true });
  expect(outcome.state).toBe("unverified");
});

it("is unverified to the collector, until a second pass confirms it", async () => {
  const server = over(byOffset(rows(25)));
  const { items, outcome } = await collected(server);
  expect([items.length, outcome.state, outcome.gaps]).toEqual([25, "unverified", []]);
  expect((await collected(server, { confirm: true })).outcome.state).toBe("complete");
});
