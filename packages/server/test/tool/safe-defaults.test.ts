import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it, vi } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { arraySource, createPager } from "../../src/index.js";
import { byId, code, identify, ids, lookupIn, range, Row, rows, setUp, user } from "./harness.js";

const source = () => byId(rows(5));
const strict = { allowAnonymous: undefined };

describe("a pager with identify", () => {
  it.each([
    ["no authInfo", {}],
    ["no tenant claim", { authInfo: { ...user("u1").authInfo, extra: { sub: "u1" } } }],
    ["a null tenant", user("u1", null)],
  ])("serves a call with %s only where the author admits it", async (_, context) => {
    const watched = vi.fn(source);
    expect(code(await setUp({ source: watched }, strict).call({}, context))).toBe("access_denied");
    expect(watched).not.toHaveBeenCalled();
    const admitting = setUp({ source }, { allowAnonymous: true });
    expect(ids([await admitting.call({}, context)])).toEqual(range(5));
  });

  it("needs no tenant where identify names none", async () => {
    const { call } = setUp({ source }, { ...strict, identify: () => ({ subject: "u1" }) });
    expect(ids([await call({}, user("u1"))])).toEqual(range(5));
  });

  it("takes no text for the switch", () => {
    expect(() => createPager({ identify, allowAnonymous: "false" })).toThrow(/true or false/);
  });
});

describe("a snapshot, on a pager with identify", () => {
  const snapshot = { consistency: "snapshot", recheckAccess: undefined, source };
  const authorize = () => ({});

  it.each([
    ["no check", {}],
    ["a mode that the caller chooses", { consistency: () => "live" }],
    ["sourceOnce", { authorize, sourceOnce: true }],
    ["no key", { authorize, key: undefined }],
  ])("throws at set-up with %s, unless that is waived", (_, more) => {
    expect(() => setUp({ ...snapshot, ...more })).toThrow(/lookup.*recheckAccess: false/);
    expect(() => setUp({ ...snapshot, ...more, recheckAccess: false })).not.toThrow();
    expect(() => setUp({ ...snapshot, ...more }, { identify: undefined })).not.toThrow();
  });

  it.each([
    ["its lookup", (table) => ({ sourceOnce: true, lookup: () => lookupIn(table) })],
    ["the source that authorize scopes", () => ({ authorize })],
  ])("withholds a row that is hidden after page 1, by %s", async (_, more) => {
    const table = rows(5);
    const source = () => arraySource(table, { key: "id" });
    const { pages } = setUp({ ...snapshot, source, ...more(table) });
    const all = await pages({ pageSize: 2 }, user("u1"), () => table.splice(3, 1));
    expect(ids(all)).toEqual([1, 2, 3, 5]);
    expect(all.at(-1).coverage.gaps).toEqual([{ reason: "unavailable", count: 1 }]);
  });

  it("sends nothing from a source that cannot find its rows again", async () => {
    const { call, events } = setUp({ ...snapshot, authorize });
    expect(code(await call({}, user("u1")))).toBe("source_failed");
    expect(events[0].error.message).toMatch(/Give it lookup/);
  });
});

describe.each([
  ["zod 3", z3],
  ["zod 4", z],
])("with %s", (_, z) => {
  const filter = z.object({ label: z.string().optional() });
  const input = z.object({
    status: z.string().optional(),
    filter: filter.nullish(),
    any: z.array(filter).optional(),
    free: z.record(z.string(), z.unknown()).optional(),
  });

  it.each([
    [{ state: "open" }, /"state": did you mean "status"\? choose from status, filter/],
    [{ Status: "open" }, /mean "status"/],
    [{ page_size: 2 }, /mean "pageSize"/],
    [{ cursor: "abc" }, /mean "continuation"/],
    [{ colour: null }, /"colour": choose from/],
    [{ filter: { lable: "a" } }, /"filter.lable": did you mean "label"/],
    [{ any: [{}, { labels: "a" }] }, /"any.1.labels"/],
    [JSON.parse('{"constructor": 1}'), /"constructor"/],
  ])("refuses the arguments %j", async (args, note) => {
    const page = await setUp({ source, input }).call(args);
    expect(code(page)).toBe("invalid_arguments");
    expect(page.coverage.note).toMatch(note);
  });

  it.each([
    ["a record's keys", { input }, { free: { a: 1 } }],
    ["Gemini's own argument", { input: input.strict() }, { wait_for_previous: true }],
    ["what a loose object keeps", { input: input.passthrough() }, { state: "open" }],
    ["anything, where told to", { input, allowUnknownArguments: true }, { state: "open" }],
  ])("takes %s", async (_, options, args) => {
    expect(ids([await setUp({ source, ...options }).call(args)])).toEqual(range(5));
  });

  it("refuses an argument that has the name of what a transform returns", async () => {
    const renaming = input.transform(({ status = "open" }) => ({ state: status }));
    const page = await setUp({ source, input: renaming }).call({ state: "closed" });
    expect(code(page)).toBe("invalid_arguments");
  });

  it("leaves a NULL null in a tuple, a lazy schema and a catch-all", async () => {
    const text = z.coerce.string();
    const filled = z.preprocess((value) => value ?? "none", z.string());
    const item = z.object({
      id: z.number(),
      tuple: z.tuple([filled, text]).rest(text),
      lazy: z.lazy(() => text),
      more: z.object({ filled }).catchall(text),
    });
    const row = (filled) => ({
      ...{ id: 1, tuple: [filled, null, null], lazy: null },
      more: { filled, other: null },
    });
    const options = { description: "Rows.", item, key: "id", source: () => byId([row(null)]) };
    const { tool, call } = createPager().define("rows", options);
    const page = (await call()).structuredContent;
    expect(page.items).toEqual([row("none")]);
    expect(new Ajv2020({ strictTuples: false }).validate(tool.outputSchema, page)).toBe(true);
  });

  const holder = (text) => z.object({ text });
  const anything = z.record(z.string(), z.unknown());
  const nested = (text) => {
    const node = z.lazy(() => z.object({ text, next: node.optional() }));
    return node;
  };
  it.each([
    [
      "a transform",
      (text) =>
        holder(text)
          .transform((row) => ({ as: row.text }))
          .pipe(anything),
    ],
    ["a preprocess", (text) => z.preprocess((row) => ({ text: row.next.text }), holder(text))],
    ["a pipe", (text) => anything.pipe(holder(text))],
    [
      "a union in a pipe",
      (text) => anything.pipe(z.union([z.object({ no: z.number() }), holder(text)])),
    ],
    ["a schema that holds itself", nested],
  ])("sends no NULL as text from within %s", async (_, schemaOf) => {
    async function send(text, value) {
      const item = z.object({ id: z.number(), inner: schemaOf(text) });
      const table = [{ id: 1, inner: { text: value, next: { text: value } } }];
      const { call, events } = setUp({ item, source: () => byId(table) });
      return JSON.stringify((await call()).items) + (events[0].error?.message ?? "");
    }
    const text = z.coerce.string();
    expect(await send(text, null)).toMatch(/^\[\]An item has no value at inner.*text.*nullable/);
    expect(await send(text, 7n)).toMatch(/:"7"}+\]$/);
    expect(await send(text.nullable(), null)).toMatch(/:null}+\]$/);
  });

  it("leaves a NULL null where a field is coerced, and says so in the schema", async () => {
    const text = z.coerce.string();
    const item = z.object({
      id: text,
      big: text.describe("A bigint."),
      absent: z.preprocess((value) => value ?? "none", text),
      amount: z.coerce.number().optional(),
      flag: z.coerce.boolean().default(false),
      at: z.coerce
        .date()
        .transform((date) => date.toISOString())
        .pipe(z.string()),
      inner: z.object({ list: z.array(text) }).nullable(),
    });
    const empty = { big: null, absent: null, amount: null, at: null };
    const table = [
      { id: 1, ...empty, inner: { list: [null, 2n] } },
      { id: 2, big: 2n ** 63n, absent: 1, amount: "0", flag: null, at: 0, inner: null },
    ];
    const options = { description: "Rows.", item, key: "id", source: () => byId(table) };
    const { tool, call } = createPager().define("rows", options);
    const page = (await call()).structuredContent;
    expect(page.items).toEqual([
      { id: "1", ...empty, absent: "none", flag: false, inner: { list: [null, "2"] } },
      {
        ...{ id: "2", big: "9223372036854775808", absent: "1", amount: 0, flag: null },
        ...{ at: "1970-01-01T00:00:00.000Z", inner: null },
      },
    ]);
    expect(new Ajv2020().validate(tool.outputSchema, page)).toBe(true);
  });
});

it("refuses any argument of a tool that has none, on a later page too", async () => {
  const { call } = setUp({ source, input: undefined });
  const { continuation } = await call({ pageSize: 2, wait_for_previous: false });
  expect(code(await call({ continuation, status: "open" }))).toBe("invalid_arguments");
  expect(ids([await call({ continuation })])).toEqual([3, 4, 5]);
});

it.each([
  ["(args)", (args) => args.mode ?? "live"],
  ["({ args })", ({ args }) => args.mode ?? "live"],
])("gives the arguments to consistency: %s => …", async (_, consistency) => {
  const { call } = setUp({ source, consistency, input: z.object({ mode: z.string() }) });
  expect((await call({ mode: "snapshot" })).coverage.consistency).toBe("snapshot");
});

describe.each([
  ["live", {}],
  ["snapshot", { consistency: "snapshot" }],
  ["run-once", { consistency: "snapshot", sourceOnce: true }],
])("a %s walk", (_, mode) => {
  const moment = new Date("2026-01-01T00:00:00Z");
  async function stated(source) {
    const { pages } = setUp({ ...mode, item: Row, source, cutoff: () => moment });
    return (await pages({ pageSize: 2 })).map(({ coverage }) => coverage.cutoff);
  }

  it("states no cutoff that its source never read", async () => {
    expect(await stated(source)).toEqual([undefined, undefined, undefined]);
  });

  it("states the one that it read, on every page", async () => {
    const bounded = ({ cutoff }) => byId(rows(5).filter(() => cutoff >= moment));
    expect(await stated(bounded)).toEqual(Array(3).fill(moment.toISOString()));
  });
});
