import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { z as z3 } from "zod/v3";
import { z as z4 } from "zod/v4";
import { toolSchemas } from "../src/json-schema/index.js";

const page = (...items) => ({ coverage: { state: "complete" }, items });

describe.each([
  ["zod 3", "2020-12", z3, Ajv2020],
  ["zod 3", "draft-07", z3, Ajv],
  ["zod 4", "2020-12", z4, Ajv2020],
  ["zod 4", "draft-07", z4, Ajv],
])("%s to %s", (_, dialect, z, Validator) => {
  const compile = (schema) => new Validator({ strictTuples: false }).compile(schema);
  const output = (item) => toolSchemas({ item, dialect }).outputSchema;
  const Person = z.object({ name: z.string().describe("A handle.") });
  const Ticket = z.object({
    id: z.number().int(),
    assignee: z.string().nullish(),
    opener: Person,
    closer: Person.nullable(),
    place: z.tuple([z.number(), z.string()]),
    default: z.object({ type: z.union([z.string(), z.number()]) }),
  });
  const ticket = {
    id: 1,
    opener: { name: "u1" },
    closer: null,
    place: [1, "a"],
    default: { type: 1 },
  };

  it("accepts good pages, also with fields that a later version adds", () => {
    const validate = compile(output(Ticket));
    expect(validate(page(ticket, { ...ticket, assignee: null }))).toBe(true);
    expect(validate({ coverage: { state: "partial", later: 1 }, items: [], later: 1 })).toBe(true);
  });

  it("accepts a null continuation", () => {
    expect(compile(output(Ticket))({ ...page(ticket), continuation: null })).toBe(true);
  });

  it.each([
    page({ ...ticket, id: "1" }),
    page({ ...ticket, closer: {} }),
    page({ ...ticket, place: ["a", 1] }),
    page({ ...ticket, undeclared: 1 }),
    { items: [] },
    { coverage: { state: "done" }, items: [] },
    { coverage: { state: "partial" }, continuation: "", items: [] },
    { coverage: { state: "partial", gaps: [{}] }, items: [] },
  ])("rejects broken page %#", (broken) => {
    expect(compile(output(Ticket))(broken)).toBe(false);
  });

  it("is portable, and keeps descriptions", () => {
    const text = JSON.stringify(toolSchemas({ input: Ticket, item: Ticket, dialect }));
    expect(text).not.toMatch(/"type":\[|\$ref|\$defs|definitions|9007199254740991/);
    expect(text).toContain("A handle.");
    expect(text).toContain(dialect);
  });

  it("describes arguments as the caller writes them", () => {
    const input = z.object({
      status: z.string().default("open"),
      since: z.string().transform((text) => new Date(text)),
    });
    const { inputSchema } = toolSchemas({ input, item: Person, dialect });
    expect(Object.keys(inputSchema.properties)).toEqual([
      "status",
      "since",
      "continuation",
      "pageSize",
    ]);
    expect(compile(inputSchema)({ since: "x", continuation: "t", pageSize: 5 })).toBe(true);
    expect(compile(inputSchema)({ status: "open" })).toBe(false);
  });

  it("keeps a recursive item's references pointing at the item", () => {
    const Tree = z.object({ id: z.number(), children: z.array(z.lazy(() => Tree)) });
    for (const [item, wrap] of [
      [Tree, (tree) => tree],
      [z.object({ a: Tree, b: Tree }), (tree) => ({ a: tree, b: tree })],
    ]) {
      const validate = compile(output(item));
      const nest = (id) => wrap({ id: 1, children: [{ id: 2, children: [{ id, children: [] }] }] });
      expect([validate(page(nest(3))), validate(page(nest("3")))]).toEqual([true, false]);
    }
  });

  it.each([
    ["date", () => z.date()],
    ["bigint", () => z.bigint().optional()],
    ["map", () => z.map(z.string(), z.string())],
    ["transform", () => z.string().transform(Number)],
  ])("names a field of the type %s, which JSON cannot carry", (type, make) => {
    const item = z.object({ outer: z.object({ inner: make() }) });
    expect(() => output(item)).toThrow(new RegExp(`"outer.inner" is of the type ${type}`));
  });

  it("takes the mends that it suggests", () => {
    const iso = (date) => date.toISOString();
    const item = z.object({
      a: z.date().transform(iso).pipe(z.string()),
      b: z.preprocess(iso, z.string()),
    });
    expect(compile(output(item))(page({ a: "x", b: "y" }))).toBe(true);
    expect(compile(output(item))(page({ a: "x", b: 1 }))).toBe(false);
  });

  it("refuses input that is no object, or that has a paging argument", () => {
    const make = (input) => () => toolSchemas({ input, item: Person });
    expect(make(z.union([Person, Ticket]))).toThrow(/one z.object/);
    expect(make(z.object({ pageSize: z.number() }))).toThrow(/"pageSize"/);
  });
});

it("describes every field of the envelope", () => {
  const undescribed = (schema, path) =>
    Object.entries(schema.properties ?? schema.items?.properties ?? {}).flatMap(([name, field]) => [
      ...(field.description ? [] : [`${path}.${name}`]),
      ...undescribed(field, `${path}.${name}`),
    ]);
  expect(undescribed(toolSchemas({ item: z4.unknown() }).outputSchema, "page")).toEqual([]);
});

it("ships the envelope's schema as a file", async () => {
  const { outputSchema } = toolSchemas({ item: z4.unknown() });
  await expect(`${JSON.stringify(outputSchema, null, 2)}\n`).toMatchFileSnapshot(
    "../page.schema.json",
  );
});
