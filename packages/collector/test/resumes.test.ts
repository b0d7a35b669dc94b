import fc from "fast-check";
import { expect, it } from "vitest";
import { collect, toolPages, type CallTool, type Pages, type WalkOptions } from "../src/index.js";
import type { Args } from "./support/foreign.js";
import { rows, text, verdict } from "./support/scripts.js";

/** Still data behind a server with one flaw, so that only the stops differ between two walks. */
const servers = fc.record({
  by: fc.constantFrom("cursor", "offset", "page"),
  size: fc.constantFrom(4, 7, 10),
  count: fc.integer({ min: 1, max: 36 }),
  key: fc.constantFrom("named", "guessed", "none"),
  flag: fc.boolean(),
  total: fc.boolean(),
  flaw: fc.constantFrom(
    "none",
    "equal rows",
    "shared key",
    "boundary repeat",
    "skipping token",
    "filtered window",
    "failed shard",
    "silent cap",
    "rows that only a probe shows",
  ),
  /** The flaw's place in the list, and the places of that row's copies. */
  at: fc.nat(35),
  copies: fc.array(fc.nat(35), { minLength: 1, maxLength: 2 }),
});
type Server = typeof servers extends fc.Arbitrary<infer Value> ? Value : never;

function dataOf({ count, flaw, at, copies }: Server) {
  const data = rows(0, count).map(({ id }) => ({ id: `row-${id}`, note: "" }));
  const one = data[at % count]!;
  for (const other of copies) {
    if (flaw === "equal rows") data[other % count] = one;
    if (flaw === "shared key") data[other % count] = { ...one, note: "another" };
  }
  return data;
}

function answerOf(server: Server, args: Args) {
  const { by, size, flaw, count } = server;
  const data = dataOf(server);
  const spot = server.at % count;
  const width = Math.min(args.limit ?? size, size);
  const starts = { cursor: Number.parseInt(args.cursor ?? "0", 36), offset: args.offset ?? 0 };
  const start = by === "page" ? Math.max(0, (args.page ?? 1) - 1) * width : starts[by];
  const served = flaw === "silent cap" ? spot : count;
  const end = Math.min(start + width, served);
  const holdsSpot = start <= spot && spot < end;
  const hides = (at: number) =>
    (flaw === "failed shard" && at === spot) ||
    (flaw === "filtered window" && Math.floor(at / size) === Math.floor(spot / size));
  const items = data.filter((_, at) => at >= start && at < end && !hides(at));
  const slip = { "boundary repeat": width > 1 ? -1 : 0, "skipping token": 1 }[flaw as string] ?? 0;
  const isProbe = flaw === "rows that only a probe shows" && args.limit !== size;
  return {
    items: isProbe ? items.map((item) => ({ ...item, id: `other-${item.id}` })) : items,
    ...(by === "cursor" && {
      next_cursor: end < served ? `${(end + slip).toString(36)}-opaque` : null,
    }),
    ...(server.flag && { has_more: end < served }),
    ...(server.total && { total: count }),
    ...(flaw === "failed shard" && { _shards: { total: 2, failed: Number(holdsSpot) } }),
  };
}

function pagesOf(server: Server): Pages {
  const { by, size, key } = server;
  const properties = {
    [by]: { type: by === "cursor" ? "string" : "integer" },
    limit: { type: "integer", maximum: size },
  };
  const tools = [{ name: "list_rows", inputSchema: { type: "object", properties } }];
  const request = async ({ method, params }: { method: string; params: Args }) =>
    method === "tools/list" ? { tools } : text(answerOf(server, params.arguments));
  const options = { named: { key: "id" }, guessed: {}, none: { profile: { key: null } } }[key];
  return toolPages({ request }, "list_rows", {}, options);
}

/** Each run is made anew, as by another process. The last has no budget. */
async function resumed(open: () => Pages, budgets: WalkOptions["budget"][]) {
  const items: unknown[] = [];
  for (let resume: string | undefined; ;) {
    const { items: arrived, outcome } = await collect(open(), { resume, budget: budgets.shift() });
    items.push(...arrived);
    resume = outcome.checkpoint;
    if (outcome.reason !== "budget" || resume === undefined) return { items, outcome };
  }
}

const spelled = (items: unknown[]) => items.map((item) => JSON.stringify(item)).sort();

it("is complete after a resume only where one run would be, and with the same rows", async () => {
  const stop = fc.oneof(
    fc.record({ items: fc.integer({ min: 1, max: 30 }) }),
    fc.record({ pages: fc.integer({ min: 1, max: 5 }) }),
  );
  const stops = fc.array(stop, { minLength: 1, maxLength: 3 });
  const plain = {
    by: "page",
    size: 10,
    count: 35,
    key: "guessed",
    flag: true,
    total: false,
  } as const;
  const examples: [Server, typeof stops extends fc.Arbitrary<infer Value> ? Value : never][] = [
    [{ ...plain, flaw: "equal rows", at: 1, copies: [27] }, [{ items: 32 }]],
    [{ ...plain, flaw: "equal rows", at: 1, copies: [3, 25] }, [{ items: 6 }]],
    [{ ...plain, key: "named", flaw: "shared key", at: 0, copies: [5] }, [{ items: 6 }]],
    [
      { ...plain, by: "cursor", flaw: "rows that only a probe shows", at: 0, copies: [0] },
      [{ items: 3 }],
    ],
  ];
  const seen = { doubted: 0, complete: 0 };
  await fc.assert(
    fc.asyncProperty(servers, stops, async (server, budgets) => {
      const { items, outcome } = await resumed(() => pagesOf(server), [...budgets]);
      if (outcome.itemsBefore === undefined) return;
      seen[outcome.state === "complete" ? "complete" : "doubted"]++;
      if (outcome.state !== "complete") return;
      const once = await collect(pagesOf(server));
      // A resume may set off a second pass, which is evidence that one run gets by `confirm`.
      const straight =
        once.outcome.state === "complete"
          ? once
          : await collect(pagesOf(server), { confirm: true });
      expect(verdict(straight.outcome)).toBe("complete/end");
      expect(spelled(items)).toEqual(spelled(straight.items));
    }),
    { numRuns: 150, examples },
  );
  expect(Math.min(seen.doubted, seen.complete)).toBeGreaterThan(15);
});

it("doubts a server that starts over at a resume, past the keys that a checkpoint holds", async () => {
  const data = rows(0, 1650);
  // Its tokens are signed, and one that another process signed counts as none.
  const open = (signature: string) => {
    const call: CallTool = async ({ arguments: { after } }) => {
      const [signed, at] = String(after).split("/");
      const start = signed === signature ? Number.parseInt(at!, 36) : 0;
      const next = start + 100 < data.length ? `${signature}/${(start + 100).toString(36)}` : null;
      return text({ rows: data.slice(start, start + 100), next });
    };
    const step = { by: "token", argument: "after", next: "next", byOffset: false } as const;
    return toolPages(call, "t", {}, { profile: { items: "rows", key: "id", step } });
  };
  const { checkpoint } = (await collect(open("old"), { budget: { pages: 15 } })).outcome;
  const { items, outcome } = await collect(open("new"), { resume: checkpoint });
  expect(items.slice(0, 500)).toEqual(rows(0, 500));
  expect(verdict(outcome)).toBe("unverified/no_key");
});
