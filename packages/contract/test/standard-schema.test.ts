import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { Ajv2020 } from "ajv/dist/2020.js";
import { scope, type } from "arktype";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { pageSchema } from "../src/index.js";
import { toolSchemas } from "../src/json-schema/index.js";

const page = (...items) => ({ coverage: { state: "complete" }, items });
const compile = (schema) => new Ajv2020({ strictTuples: false }).compile(schema);
const even = (number) => number % 2 === 0;
const Tree = v.object({ id: v.number(), children: v.array(v.lazy(() => Tree)) });

describe.each([
  {
    library: "Valibot",
    input: toStandardJsonSchema(
      v.object({
        status: v.optional(v.string(), "open"),
        since: v.pipe(v.string(), v.trim(), v.transform(Date.parse)),
      }),
    ),
    item: toStandardJsonSchema(
      v.object({
        id: v.pipe(v.number(), v.check(even)),
        assignee: v.nullable(v.pipe(v.string(), v.trim())),
        place: v.tuple([v.number(), v.string()]),
      }),
    ),
    tree: toStandardJsonSchema(Tree),
    dated: toStandardJsonSchema(v.object({ at: v.date() })),
  },
  {
    library: "ArkType",
    input: type({ status: "string = 'open'", since: type("string").pipe(Date.parse) }),
    item: type({
      id: type("number").narrow(even),
      assignee: "string.trim | null",
      place: ["number", "string"],
    }),
    tree: scope({ tree: { id: "number", children: "tree[]" } }).export().tree,
    dated: type({ at: "Date" }),
  },
])("$library", ({ input, item, tree, dated }) => {
  const row = { id: 2, assignee: null, place: [1, "a"] };

  it("gives portable schemas of the arguments and the page", () => {
    const { inputSchema, outputSchema } = toolSchemas({ input, item });
    expect(JSON.stringify([inputSchema, outputSchema])).not.toMatch(/"type":\[|\$ref|\$defs/);
    expect(
      [{ since: "x", pageSize: 5 }, { status: "open" }].map((args) => compile(inputSchema)(args)),
    ).toEqual([true, false]);
    const pages = [row, { ...row, id: "2" }, { ...row, place: ["a", 1] }].map((each) => page(each));
    expect(pages.map((each) => compile(outputSchema)(each))).toEqual([true, false, false]);
  });

  it("keeps a recursive item's references pointing at the item", () => {
    const validate = compile(toolSchemas({ item: tree }).outputSchema);
    const nest = (id) => page({ id: 1, children: [{ id: 2, children: [{ id, children: [] }] }] });
    expect([validate(nest(3)), validate(nest("3"))]).toEqual([true, false]);
  });

  it("refuses what JSON cannot carry", () => {
    expect(() => toolSchemas({ item: dated })).toThrow(/cannot express `item`.*date/is);
  });

  it("parses a page's items through pageSchema", () => {
    const schema = pageSchema(item);
    expect(schema.parse(page({ ...row, assignee: " u1 " })).items[0].assignee).toBe("u1");
    expect(schema.safeParse(page(row, { ...row, id: 3 })).error.issues[0].path).toEqual([
      "items",
      1,
      "id",
    ]);
  });
});

it("names the mend for a bare Valibot schema, and for a misspelt option", () => {
  expect(() => toolSchemas({ item: Tree })).toThrow(/toStandardJsonSchema/);
  expect(() => toolSchemas({ item: type({}), inputs: type({}) })).toThrow(/Did you mean "input"/);
});
