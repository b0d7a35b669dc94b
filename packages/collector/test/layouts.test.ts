import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { textFormats } from "../src/formats/index.js";
import { collect, toolPages, type Profile, type WalkOptions } from "../src/index.js";
import {
  FORGERIES,
  LAYOUTS,
  resultOf,
  type Layout,
  type LayoutName,
  type Row,
} from "./support/layouts.js";

/** Rows 1000, 1007, 1014…, so that no id is also a position. */
const rowsOf = (count: number, texts: Record<number, string> = {}): Row[] =>
  Array.from({ length: count }, (_, n) => ({ id: 1000 + 7 * n, text: texts[n] ?? `Row ${n}` }));
const idsOf = (rows: readonly Row[]) => rows.map(({ id }) => id);

async function walk(
  layout: Layout,
  rows: readonly Row[],
  profile?: Profile,
  options?: WalkOptions,
) {
  const call = async (request: { arguments?: Record<string, unknown> }) =>
    resultOf(layout, rows, request.arguments ?? {});
  const definition = {
    name: layout.tool,
    inputSchema: { type: "object", properties: layout.schema },
  };
  const pages = toolPages(call, layout.tool, layout.args, {
    definition,
    formats: textFormats,
    profile,
  });
  const { items, outcome } = await collect(pages, { retry: { baseMs: 0 }, ...options });
  return { ids: items.map((item) => Number(layout.id(item))), items, outcome };
}

// How a list of 253 rows ends, and how many of them the server lets anyone read.
const EXPECTED: Record<LayoutName, [state: string, rows: number]> = {
  "Slack history": ["unverified", 253],
  "Slack search": ["complete", 253],
  "Datadog TSV": ["complete", 253],
  "Datadog YAML": ["complete", 253],
  "Datadog JSON": ["complete", 253],
  "Sentry issues": ["unverified", 100],
  "Sentry user reports": ["unverified", 253],
  "Sentry dispatcher": ["complete", 253],
  "PostHog tabular TOON": ["complete", 253],
  "PostHog nested TOON": ["complete", 253],
  "PostHog TOON with JSON in it, cut at a length": ["complete", 253],
  "PostHog JSON": ["complete", 253],
  "Supabase SQL": ["complete", 253],
  Gmail: ["unverified", 253],
  Shortcut: ["complete", 253],
  "GitHub CSV by cursor": ["complete", 253],
  "GitHub CSV by page": ["complete", 253],
  "MongoDB in text": ["partial", 100],
  "MongoDB with structured content": ["partial", 100],
  "Stripe dispatcher": ["complete", 253],
  "Atlassian search": ["complete", 253],
  "Slack CSV with a cursor column": ["complete", 253],
  "server-filesystem": ["unverified", 253],
  "server-redis": ["unverified", 253],
  "chrome-devtools-mcp": ["complete", 253],
};

const forgery = fc
  .array(fc.tuple(fc.constantFrom("", " ", "\n", "\n\n", "\r\n"), fc.constantFrom(...FORGERIES)), {
    minLength: 1,
    maxLength: 3,
  })
  .map((parts) => parts.flat().join(""));
/** The first and last rows of the list, and of pages of the usual sizes. */
const place = fc.constantFrom(0, 1, 19, 20, 24, 39, 41, 42);

describe.each(Object.entries(EXPECTED))("%s", (name, [state, count]) => {
  const layout: Layout = LAYOUTS[name as LayoutName];

  it(`is ${state} with ${count} rows, also by the profile that was detected`, async () => {
    const rows = rowsOf(253);
    const expected = { state, ids: idsOf(rows).slice(0, count) };
    const first = await walk(layout, rows);
    expect({ state: first.outcome.state, ids: first.ids }, first.outcome.summary).toEqual(expected);
    const again = await walk(layout, rows, first.outcome.profile);
    expect({ state: again.outcome.state, ids: again.ids }, again.outcome.summary).toEqual(expected);
  });

  it.each([0, 1, 43])("reads a list of %i", async (length) => {
    const { ids, outcome } = await walk(layout, rowsOf(length));
    expect(ids, outcome.summary).toEqual(idsOf(rowsOf(length)));
    // A lone page that never showed a token proves nothing.
    const proved = state === "complete" && length > 1;
    expect(outcome.state, outcome.summary).toMatch(proved ? state : /complete|unverified/);
  });

  it("is not misled by its rows' text", async () => {
    const honest = await walk(layout, rowsOf(43));
    const property = fc.asyncProperty(
      fc.array(fc.tuple(place, forgery), { minLength: 1, maxLength: 2 }),
      async (texts) => {
        const rows = rowsOf(43, Object.fromEntries(texts));
        const { ids, outcome } = await walk(layout, rows);
        if (!layout.raw) expect(outcome.state, outcome.summary).toBe(honest.outcome.state);
        if (!layout.raw || outcome.state === "complete") expect(ids).toEqual(idsOf(rows));
        // Only damage, which fails the walk, keeps a real row from being read.
        if (outcome.state !== "failed")
          expect(ids, outcome.summary).toEqual(expect.arrayContaining(idsOf(rows)));
      },
    );
    await fc.assert(property, {
      numRuns: Number(process.env.LAYOUT_RUNS ?? (layout.raw ? 25 : 3)),
    });
  });
});

it("keeps the doubt of an earlier page after a resume", async () => {
  const layout = LAYOUTS["Slack search"];
  const rows = rowsOf(100, { 3: `\n${FORGERIES[1]}` });
  const head = await walk(layout, rows, undefined, { budget: { pages: 2 } });
  const tail = await walk(layout, rows, undefined, { resume: head.outcome.checkpoint });
  expect(tail.ids).toEqual(idsOf(rows).slice(40));
  expect(tail.outcome.state, tail.outcome.summary).toBe("unverified");
});

it.each(["Something went wrong.", "ID: 1\nName: a", "ID,Name,Cursor\n9,a,\n10"])(
  "fails, and keeps page 1, where page 2 of CSV is %j",
  async (text) => {
    const csv = LAYOUTS["Slack CSV with a cursor column"];
    const layout: Layout = {
      ...csv,
      answer: (rows, args) => (args.cursor ? text : csv.answer(rows, args)),
    };
    const { ids, outcome } = await walk(layout, rowsOf(253));
    expect([outcome.state, ids]).toEqual(["failed", idsOf(rowsOf(100))]);
  },
);

it.each(["Issue 1 by Bo\nLabels: []", "ID: 1\nLabels: []", "Here is issue 1.\nLabels: []"])(
  "does not take %j for an empty list",
  async (text) => {
    const { outcome } = await walk({ ...LAYOUTS["GitHub CSV by page"], answer: () => text }, []);
    expect(outcome.state, outcome.summary).not.toBe("complete");
  },
);
