import { arraySource, createPager } from "@mcp-pagination/server";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { scope, type } from "arktype";
import * as v from "valibot";
import { expect, it } from "vitest";
import { z } from "zod";

async function page(options, table, args = {}) {
  const source = () => arraySource(table, { key: "id" });
  const { call } = createPager().define("rows", { description: "", key: "id", source, ...options });
  return (await call({ arguments: args })).structuredContent;
}

const secret = "hunter2";
const libraries = {
  ArkType: type({
    id: "number",
    "owner?": { name: "string" },
    "tags?": type({ name: "string" }).array(),
  }),
  Valibot: toStandardJsonSchema(
    v.object({
      id: v.number(),
      owner: v.optional(v.object({ name: v.string() })),
      tags: v.optional(v.array(v.object({ name: v.string() }))),
    }),
  ),
  zod: z.object({
    id: z.number(),
    owner: z.object({ name: z.string() }).optional(),
    tags: z.array(z.object({ name: z.string() })).optional(),
  }),
};

it.each(Object.entries(libraries))("%s sends only declared fields", async (_, item) => {
  const table = [{ id: 1, secret, owner: { name: "a", secret }, tags: [{ name: "b", secret }] }];
  for (const consistency of ["live", "snapshot"]) {
    expect((await page({ item, consistency }, table)).items).toEqual([
      { id: 1, owner: { name: "a" }, tags: [{ name: "b" }] },
    ]);
  }
  expect(table[0].secret).toBe(secret);
});

it.each(Object.entries(libraries))("%s takes only declared arguments", async (_, schema) => {
  const ask = (args) => page({ input: schema, item: schema }, [{ id: 1 }], { id: 1, ...args });
  expect((await ask({ owner: { name: "a" } })).coverage.state).toBe("complete");
  expect((await ask({ owners: "a" })).coverage.note).toMatch(/mean "owner"/);
  expect((await ask({ owner: { name: "a", nmae: "b" } })).coverage.note).toMatch(/"owner.nmae"/);
});

it.each([
  ["ArkType", type({ "[string]": "unknown" })],
  ["Valibot", toStandardJsonSchema(v.looseObject({}))],
  ["zod", z.looseObject({})],
])("a loose object of %s takes any argument", async (_, input) => {
  const { items } = await page({ input, item: libraries.zod }, [{ id: 1 }], { any: [{ a: 1 }] });
  expect(items).toEqual([{ id: 1 }]);
});

class Model {
  id = 1;
  get name() {
    return "a";
  }
  toJSON() {
    return { secret };
  }
}

it.each([
  [
    "a union, by the branch that fits",
    type({ id: "number", kind: "'a'" }).or({ id: "number", kind: "'b'", secret: "string" }),
    { id: 1, kind: "a", secret },
    { id: 1, kind: "a" },
  ],
  ...[
    ["number < 5", "number >= 5", 1],
    ["'a'", "/^b/", "a"],
    [{ is: "'a' | 'c'" }, { is: "'b'" }, { is: "a" }],
  ].map(([open, closed, kind]) => [
    `a union that is told apart by ${JSON.stringify(open)}`,
    type({ id: "number", kind: open }).or({ id: "number", kind: closed, secret: "string" }),
    { id: 1, kind, secret },
    { id: 1, kind },
  ]),
  [
    "a row that a function reshapes",
    type({ id: "number", at: "Date", big: "bigint" }).pipe((row) => ({
      ...row,
      at: row.at.getTime(),
      big: String(row.big),
    })),
    { id: 1, at: new Date(5), big: 2n, secret },
    { id: 1, at: 5, big: "2" },
  ],
  [
    "a field that a function reshapes",
    type({ id: "number", owner: type({ name: "string" }).pipe((owner) => ({ ...owner, a: 1 })) }),
    { id: 1, owner: { name: "a", secret } },
    { id: 1, owner: { name: "a", a: 1 } },
  ],
  [
    "a tuple, a record and an unknown value",
    type({
      id: "number",
      pair: ["number", { a: "number" }],
      map: { "[string]": { a: "number" } },
      any: "unknown",
    }),
    { id: 1, pair: [1, { a: 1, secret }], map: { k: { a: 1, secret } }, any: { b: 1 } },
    { id: 1, pair: [1, { a: 1 }], map: { k: { a: 1 } }, any: { b: 1 } },
  ],
  [
    "a type that holds itself",
    scope({ node: { id: "number", "next?": "node" } }).export().node,
    { id: 1, secret, next: { id: 2, next: { id: 3, secret } } },
    { id: 1, next: { id: 2, next: { id: 3 } } },
  ],
  ["an ORM's row", type({ id: "number", name: "string" }), new Model(), { id: 1, name: "a" }],
  [
    "an index signature",
    type({ id: "number", "[string]": "unknown" }),
    { id: 1, a: 2 },
    { id: 1, a: 2 },
  ],
  ["a loose object", z.looseObject({ id: z.number() }), { id: 1, a: 2 }, { id: 1, a: 2 }],
])("sends what is declared of %s", async (_, item, row, sent) => {
  expect(JSON.parse(JSON.stringify((await page({ item }, [row])).items))).toEqual([sent]);
});
