import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { collectRange, toolPages, walkRange } from "../src/index.js";
import { scaleOf } from "../src/ranges/scale.js";

const BOUNDS = {
  "[]": (at, from, to) => at >= from && at <= to,
  "[)": (at, from, to) => at >= from && at < to,
  "(]": (at, from, to) => at > from && at <= to,
  "()": (at, from, to) => at > from && at < to,
};
const PROFILE = {
  items: "items",
  key: "id",
  step: { by: "token", argument: "after", next: "next" },
  total: "total",
};
const ids = (items) => items.map(({ id }) => id).sort((a, b) => a - b);
const rowsAt = (places) => places.map((at, id) => ({ id, at }));
const spread = (count) => rowsAt(Array.from({ length: count }, (_, at) => at + 1));

/** A search that stops at `cap`: in silence, or with an error on the page past it. */
function search(
  rows,
  { cap = 20, bounds = "[]", total = true, past = "silence", before, ...rest } = {},
) {
  const calls = [];
  const tool = async ({ arguments: args }) => {
    calls.push(args);
    const early = await before?.(args, calls.length);
    if (early) return early;
    const found = rows.filter(({ at }) => BOUNDS[bounds](at, args.from, args.to));
    const start = Number(args.after?.slice(1) ?? 0);
    if (start >= cap)
      return {
        isError: true,
        content: [{ type: "text", text: "422 Only the first results are available" }],
      };
    const end = Math.min(start + 10, cap);
    const more = end < (past === "silence" ? Math.min(cap, found.length) : found.length);
    const stated =
      total === "capped"
        ? Math.min(cap, found.length)
        : total === "global"
          ? rows.length
          : found.length;
    const page = {
      items: found.slice(start, end),
      next: more ? `t${end}` : null,
      ...(total && { total: stated }),
    };
    return { content: [], structuredContent: page };
  };
  const profile = { ...PROFILE, ...(!total && { total: undefined }), ...rest.profile };
  const pages = (args) => toolPages(tool, "search", args, { profile });
  return {
    calls,
    query: (from, to) => ({ args: { from: "{{from}}", to: "{{to}}" }, from, to, pages }),
  };
}

const anyServer = fc.record({
  bounds: fc.constantFrom(...Object.keys(BOUNDS)),
  total: fc.boolean(),
  past: fc.constantFrom("silence", "error"),
});

describe("a range behind a cap", () => {
  it("comes whole and once, however the bounds are read, across budgets and in parallel", async () => {
    const budget = fc.oneof(
      fc.constant({}),
      fc.record({ items: fc.integer({ min: 5, max: 60 }) }),
      fc.record({ pages: fc.integer({ min: 1, max: 9 }) }),
    );
    const places = fc.uniqueArray(fc.integer({ min: 0, max: 600 }), {
      maxLength: 150,
      size: "max",
    });
    await fc.assert(
      fc.asyncProperty(
        places,
        anyServer,
        budget,
        fc.constantFrom(1, 4),
        async (halves, server, budget, concurrency) => {
          const rows = rowsAt(halves.map((half) => half / 2));
          const { query } = search(rows, server);
          const items = [];
          let outcome;
          do {
            const run = await collectRange(query(0, 300), {
              budget,
              concurrency,
              resume: outcome?.checkpoint,
            });
            items.push(...run.items);
            outcome = run.outcome;
          } while (outcome.reason === "budget");
          expect(ids(items)).toEqual(
            ids(rows.filter(({ at }) => BOUNDS[server.bounds](at, 0, 300))),
          );
          expect(outcome.state).toBe("complete");
        },
      ),
      { numRuns: 40 },
    );
  });

  it("is never complete with a row missing, where rows crowd on a few steps", async () => {
    const places = fc.array(fc.integer({ min: 0, max: 8 }), { maxLength: 130, size: "max" });
    await fc.assert(
      fc.asyncProperty(places, anyServer, async (at, server) => {
        const rows = rowsAt(at);
        const wanted = rows.filter(({ at }) => BOUNDS[server.bounds](at, 0, 8));
        const { items, outcome } = await collectRange(search(rows, server).query(0, 8));
        expect(new Set(ids(items)).size).toBe(items.length);
        if (outcome.state === "complete") expect(ids(items)).toEqual(ids(wanted));
      }),
      { numRuns: 60 },
    );
  });

  it("splits down to single steps where the bounds prove inclusive", async () => {
    const rows = rowsAt([...Array(15).fill(4), ...Array(15).fill(5), ...Array(15).fill(6)]);
    for (const total of [true, false]) {
      const { items, outcome } = await collectRange(search(rows, { total }).query(0, 9));
      expect([items.length, outcome.state]).toEqual([45, "complete"]);
    }
  });

  it("names the step that cannot be split, and reads the rest", async () => {
    const rows = rowsAt([...Array(25).fill(4), 1, 2, 8, 9]);
    const { items, outcome } = await collectRange(search(rows).query(0, 9));
    expect(items).toHaveLength(24);
    expect(outcome).toMatchObject({ state: "partial", reason: "gaps" });
    expect(outcome.gaps).toEqual([
      { reason: "source_limit", detail: expect.stringMatching(/^4\.\.4 /) },
    ]);
  });

  it("sees through a total that stops at the cap", async () => {
    const { items, outcome } = await collectRange(
      search(spread(170), { cap: 50, total: "capped" }).query(0, 200),
    );
    expect([items.length, outcome.state]).toEqual([170, "complete"]);
  });

  it("reads a range that fits just once", async () => {
    const { query, calls } = search(spread(17));
    expect((await collectRange(query(0, 99))).outcome.state).toBe("complete");
    expect(calls).toEqual([
      { from: 0, to: 99 },
      { from: 0, to: 99, after: "t10" },
    ]);
  });

  it("gives up soon on a tool that ignores the range, or whose total does", async () => {
    const ignoring = search(spread(50), {
      before: (args) => void Object.assign(args, { from: 0, to: 99 }),
    });
    expect((await collectRange(ignoring.query(0, 10 ** 12))).outcome.state).toBe("partial");
    const global = search(spread(50), { total: "global" });
    expect((await collectRange(global.query(0, 10 ** 12))).items).toHaveLength(50);
    expect(Math.max(ignoring.calls.length, global.calls.length)).toBeLessThan(400);
  });

  it("is short of its total only by more than the total moved", async () => {
    const rows = spread(70);
    const deleting = search(rows, { before: (_, call) => void (call === 3 && rows.pop()) });
    expect((await collectRange(deleting.query(0, 99))).outcome).toMatchObject({
      state: "complete",
      items: 69,
    });
    // One row matches the whole range, and no part of it.
    const odd = { id: 99, at: -1 };
    const losing = search([...spread(70), odd], {
      before: ({ from, to }) => void (odd.at = to - from === 99 ? 99 : -1),
    });
    expect((await collectRange(losing.query(0, 99))).outcome.reason).toBe("count_mismatch");
  });

  it("is not short of a total that rose by a row behind the reader", async () => {
    const rows = spread(13);
    const query = async ({ arguments: { after } }) => {
      const rest = after ? rows.filter(({ id }) => id > 9) : rows;
      const items = rest.slice(0, 10);
      const page = { items, next: after ? null : "opaque", total: rows.length };
      if (rows.length === 13) rows.unshift({ id: -2, at: 1 });
      return { content: [], structuredContent: page };
    };
    const pages = (args) => toolPages(query, "search", args, { profile: PROFILE });
    const args = { from: "{{from}}", to: "{{to}}" };
    const { outcome } = await collectRange({ args, from: 0, to: 99, pages });
    expect(outcome).toMatchObject({ state: "complete", items: 13 });
  });

  it("takes other contents in a piece of a part for an edit", async () => {
    const rows = spread(70);
    const before = (_, call) => void (call === 3 && (rows[2] = { ...rows[2], title: "edited" }));
    const { items, outcome } = await collectRange(
      search(rows, { total: false, before }).query(0, 99),
    );
    expect([ids(items), outcome.state]).toEqual([ids(rows), "complete"]);
  });

  it.each([20, 22, 69])("doubts a key that also names row %i", async (twin) => {
    for (const first of [2, 19]) {
      const rows = spread(70).map((row) => (row.id === twin ? { ...row, id: first } : row));
      const { outcome } = await collectRange(search(rows, { total: false }).query(0, 99));
      expect(outcome).toMatchObject({ state: "unverified", reason: "no_key" });
    }
  });

  it("doubts repeats that no key identifies, and keeps equal items of one part", async () => {
    const rows = spread(40).map(({ at }) => ({ at }));
    const { items, outcome } = await collectRange(
      search([...rows, { at: 40 }], { total: false, profile: { key: undefined } }).query(0, 50),
    );
    expect([items.length, outcome.reason]).toEqual([41, "no_key"]);
  });
});

it.each([20, 30, 64, 75, 99])("looks past a total that stops at a cap of %i", async (cap) => {
  const { query } = search(spread(110), { cap, total: "capped" });
  const { items, outcome } = await collectRange(query(0, 200));
  expect([ids(items), outcome.state]).toEqual([ids(spread(110)), "complete"]);
});

describe("stopping a range", () => {
  it.each([0, 1, 2, 3])("loses no item that was asked for %i turns before", async (turns) => {
    const { query } = search(spread(8), { total: false });
    const stop = new AbortController();
    const walk = walkRange(query(0, 99), { signal: stop.signal });
    const items = walk[Symbol.asyncIterator]();
    const asked = [await items.next(), items.next()];
    for (let turn = 0; turn < turns; turn++) await Promise.resolve();
    stop.abort();
    const first = (await Promise.all(asked)).flatMap(({ value }) => value ?? []);
    const { checkpoint: resume, reason } = await walk.outcome;
    const rest = await collectRange(query(0, 99), { resume });
    expect([reason, ids([...first, ...rest.items])]).toEqual(["cancelled", ids(spread(8))]);
  });

  it("fails with a checkpoint where the server does, and goes on from it", async () => {
    let down = true;
    const refusal = { isError: true, content: [{ type: "text", text: "503 Service Unavailable" }] };
    const { query } = search(spread(70), { before: (_, call) => down && call > 5 && refusal });
    const first = await collectRange(query(0, 99), { retry: false });
    expect(first.outcome).toMatchObject({ state: "failed", error: { retryable: true } });
    down = false;
    const resume = first.outcome.checkpoint;
    const second = await collectRange(query(0, 99), { resume });
    expect(ids([...first.items, ...second.items])).toEqual(ids(spread(70)));
    expect(second.outcome).toMatchObject({ state: "complete", itemsBefore: first.items.length });
    expect((await collectRange(query(0, 98), { resume })).outcome.reason).toBe("arguments_changed");
    expect((await collectRange(query(0, 99), { resume: resume.slice(0, -9) })).outcome.reason).toBe(
      "invalid_continuation",
    );
  });

  it("has a checkpoint that is exact after every item", async () => {
    const { query } = search(spread(50));
    const walk = walkRange(query(0, 99), { concurrency: 3 });
    const items = [];
    for await (const item of walk) {
      items.push(item);
      const rest = await collectRange(query(0, 99), { resume: walk.checkpoint() });
      expect([ids([...items, ...rest.items]), rest.outcome.state]).toEqual([
        ids(spread(50)),
        "complete",
      ]);
    }
    expect(items).toHaveLength(50);
  });

  it("is cancelled by a signal, and by leaving the loop", async () => {
    const { query, calls } = search(spread(70));
    expect((await collectRange(query(0, 99), { signal: AbortSignal.abort() })).outcome.reason).toBe(
      "cancelled",
    );
    expect(calls).toEqual([]);
    const walk = walkRange(query(0, 99));
    for await (const { id } of walk) if (id === 30) break;
    expect(await walk.outcome).toMatchObject({
      reason: "cancelled",
      checkpoint: expect.any(String),
    });
  });
});

it("reads parts at once, within the limit, and hands over the same items in the same order", async () => {
  let [open, most] = [0, 0];
  const before = async () => {
    most = Math.max(most, ++open);
    await new Promise(setImmediate);
    open--;
  };
  const { query } = search(spread(300), { before });
  const { items } = await collectRange(query(0, 400));
  expect(most).toBe(1);
  expect((await collectRange(query(0, 400), { concurrency: 3 })).items).toEqual(items);
  expect(most).toBe(3);
});

describe("bounds", () => {
  it.each([
    ["2024-02-28", "2024-03-01", 2n, "2024-02-29"],
    ["2024/12/31", "2025/01/02", 2n, "2025/01/01"],
    ["2024-01-01 23:59", "2024-01-02 00:09", 10n, "2024-01-02 00:00"],
    ["2024-01-01T00:00:59+05:30", "2024-01-01T00:00:59Z", 19_800n, "2024-01-01T00:01:00+05:30"],
    ["2024-01-01T00:00:00.000000Z", "2024-01-01T00:00:01Z", 1000n, "2024-01-01T00:00:00.001000Z"],
    ["0009", "0100", 91n, "0010"],
    [-1, "9007199254740993", 9007199254740994n, "0"],
  ])("%s..%s keep their spelling", (from, to, last, second) => {
    const scale = scaleOf(from, to);
    expect([scale.last, ...[0n, 1n, last].map(scale.spell)]).toEqual([
      last,
      String(from),
      second,
      to,
    ]);
  });

  it.each([
    [{ from: "01/02/2024" }, /not a date/],
    [{ from: "2023-02-30" }, /not a date/],
    [{ from: 1.5 }, /not a date/],
    [{ from: "2024-01-01" }, /starts at a date and ends at an integer/],
    [{ from: 10 }, /backwards/],
    [{ args: { q: "{{from}}" } }, /both \{\{from\}\} and \{\{to\}\}/],
    [{ form: 1 }, /Did you mean "from"/],
  ])("refuse %j", (change, message) => {
    expect(() => walkRange({ ...search([]).query(0, 9), ...change })).toThrow(message);
  });

  it("fill strings at any depth, and only a lone integer becomes a number", async () => {
    const { query, calls } = search([]);
    await collectRange({
      ...query(1, 2),
      args: { q: "id:{{from}}..{{ to }}", and: [{ min: "{{from}}" }] },
    });
    expect(calls).toEqual([{ q: "id:1..2", and: [{ min: 1 }] }]);
  });
});
