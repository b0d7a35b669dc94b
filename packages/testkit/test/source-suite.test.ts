import { sourceSuite } from "@mcp-pagination/testkit";
import { expect, it } from "vitest";

function honest(rows) {
  return {
    async read({ after = [-1], limit }) {
      const rest = rows.filter(({ id }) => id > after[0]);
      const items = rest.slice(0, limit);
      const positionAfter = (index) => [items[index].id];
      return { items, positionAfter, next: rest.length > limit ? positionAfter(limit - 1) : null };
    },
    async readAll({ limit, withItems }) {
      const items = rows.slice(0, limit);
      const keys = items.map(({ id }) => [id]);
      return { keys, items: withItems ? items : undefined, more: rows.length > limit };
    },
    lookup: async ({ keys }) => keys.map(([key]) => rows.find(({ id }) => id === key)),
  };
}

async function failures(spoil, { abilities = ["live", "readAll", "lookup"], length = 12 } = {}) {
  function open() {
    const rows = Array.from({ length }, (_, id) => ({ id, rank: Math.floor(id / 3) }));
    return {
      expected: rows,
      source: () => ({ ...honest(rows), ...spoil(honest(rows), rows) }),
      remove: (row) => rows.splice(rows.indexOf(row), 1),
    };
  }
  const failed = [];
  for (const { name, run } of sourceSuite({ open, abilities })) {
    await run().catch((error) => failed.push(`${name}: ${error.message}`));
  }
  return failed.join("\n");
}

const batch = (change) => (source, rows) => ({
  async read(request) {
    const read = await source.read(request);
    return { ...read, ...change(read, rows, request) };
  },
});

const byOffset = (_, rows) => ({
  read: async ({ after: [at] = [0], limit }) => ({
    items: rows.slice(at, at + limit),
    positionAfter: (index) => [at + index + 1],
    next: at + limit < rows.length ? [at + limit] : null,
  }),
});

it("passes an honest source", async () => {
  expect(await failures(() => ({}))).toBe("");
});

it("passes a source by offset that says so", async () => {
  const admitted = (source, rows) => ({ ...byOffset(source, rows), consistency: "best-effort" });
  expect(await failures(admitted, { abilities: ["readAll", "lookup"] })).toBe("");
});

it.each([
  ["skips ties", batch(({ next }) => ({ next: next && [next[0] - (next[0] % 3) + 2] })), /limit 1/],
  ["leaves next out", batch(({ next }) => ({ next: next ?? undefined })), /null at the end/],
  ["is stuck", batch(() => ({ next: [0] })), /position that the read was given/],
  [
    "never ends",
    batch(({ next }, _, { after }) => ({ next: next ?? [(after?.[0] ?? 0) + 99] })),
    /does not end/,
  ],
  [
    "holds a Date",
    batch(({ next }) => ({ next: next && [...next, new Date()] })),
    /finite numbers/,
  ],
  ["cuts wrongly", batch(({ items }) => ({ positionAfter: () => [items.at(-1).id] })), /Cut after/],
  [
    "miscounts",
    batch(({ items }) => ({ total: { count: items.length, exact: true } })),
    /exact total/,
  ],
  ["invents gaps", batch(() => ({ gaps: [{ reason: "source_limit" }] })), /gaps of a whole/],
  ["calls offsets live", byOffset, /already read is deleted/],
  ["has a random fingerprint", () => ({ fingerprint: crypto.randomUUID() }), /fingerprint/],
  [
    "hides readAll's cut",
    (source) => ({ readAll: async (asked) => ({ ...(await source.readAll(asked)), more: false }) }),
    /readAll at limit 1/,
  ],
  [
    "closes a lookup's holes",
    (source) => ({ lookup: async (asked) => (await source.lookup(asked)).filter(Boolean) }),
    /The lookup/,
  ],
])("catches a source that %s", async (_, spoil, message) => {
  expect(await failures(spoil)).toMatch(message);
});

it("lets no ability go untested, and no fixture be too small to show a fault", async () => {
  expect(await failures(() => ({}), { abilities: [] })).toMatch(/\["live","readAll","lookup"\]/);
  expect(await failures(() => ({}), { length: 3 })).toMatch(/10 items or more/);
});
