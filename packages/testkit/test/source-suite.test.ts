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

/** Sorts by one field, with missing values first, and resumes wherever `resumes` says. */
function loadedBy(field, resumes) {
  const valueOf = (row) => row[field] ?? null;
  const text = (value) => (value === null ? "" : `${typeof value} ${value}`);
  const place = (value, id) => `${text(value).padEnd(40)}${String(id).padStart(3)}`;
  const placeOf = (row) => place(valueOf(row), row.id);
  return (rows) => ({
    source: () => ({
      async read({ after, limit }) {
        const [value, id] = after ? JSON.parse(after[0]) : [];
        const rest = rows
          .toSorted((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1))
          .filter(
            (row) => !after || (placeOf(row) > place(value, id) && resumes(row, value, id, rows)),
          );
        const positionAfter = (at) => [JSON.stringify([valueOf(rest[at]), rest[at].id])];
        const next = rest.length > limit ? positionAfter(limit - 1) : null;
        return { items: rest.slice(0, limit), positionAfter, next };
      },
    }),
    remove: (row) => rows.splice(rows.indexOf(row), 1),
  });
}

async function failuresOver(load) {
  const failed = [];
  for (const { name, run } of sourceSuite({ load, abilities: ["live"] })) {
    await run().catch((error) => failed.push(`${name}: ${error.message}`));
  }
  return failed.join("\n");
}

it.each(["rank", "title", "time", "mixed"])(
  "passes a sound order by the suite's %s",
  async (field) => {
    expect(await failuresOver(loadedBy(field, () => true))).toBe("");
  },
);

it.each([
  ["a missing field", "rank", (row) => "rank" in row, /At limit 1/],
  ["a null", "rank", (row) => row.rank !== null, /At limit 1/],
  ["a tie", "title", (row, value) => value === null || row.title !== value, /At limit 1/],
  [
    "another type",
    "mixed",
    (row, value) => value === null || typeof row.mixed === typeof value,
    /At limit 1/,
  ],
  [
    "microseconds",
    "time",
    (row, value, id) => Date.parse(row.time) !== Date.parse(value) || row.id > id,
    /At limit 1/,
  ],
  [
    "a deleted anchor",
    "rank",
    (_, __, id, rows) => rows.some((row) => row.id === id),
    /each anchor/,
  ],
])("brings the rows that show a loss to %s", async (_, field, resumes, message) => {
  expect(await failuresOver(loadedBy(field, resumes))).toMatch(message);
});

it("fails a source that never gives some of the suite's rows", async () => {
  const load = (rows) => loadedBy("rank", () => true)(rows.filter((row) => "rank" in row));
  expect(await failuresOver(load)).toMatch(/30 rows were to be loaded, but the whole set has 26/);
});

it("names a misspelt option", () => {
  expect(() => sourceSuite({ abilites: [], load() {} })).toThrow(/"abilities"/);
  expect(() => sourceSuite({ abilities: [], loads() {} })).toThrow(/"load"/);
});
