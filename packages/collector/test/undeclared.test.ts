// Most servers ignore an argument that they do not know. The whole list is then not the one asked for.
import { expect, it } from "vitest";
import { collect, toolPages } from "../src/index.js";
import { Table, walkTool } from "./support/foreign.js";
import { text, verdict } from "./support/scripts.js";

const table = new Table(95);
const answer = ({ cursor }) => {
  const { rows, next } = table.after(cursor, 10);
  return { rows, nextCursor: next ?? null };
};
const STRING = { type: "string" };
const tool = (inputSchema: object, args: object) =>
  toolPages(async ({ arguments: sent }) => text(answer(sent)), "list_things", args, {
    definition: { name: "list_things", inputSchema: { type: "object", ...inputSchema } },
  });

it("doubts a list whose filter is misspelt, and names the arguments that there are", async () => {
  const read = await walkTool("cursor:s status:s", answer, { args: { state: "open" } });
  expect(read.verdict).toBe("unverified/unknown_argument");
  expect(read.ids).toEqual(table.ids);
  expect(read.outcome.summary).toContain('no argument "state"');
  expect(read.outcome.summary).toContain("cursor, status");
});

it("keeps that doubt after a resume, and under a profile", async () => {
  const pages = tool({ properties: { cursor: STRING } }, { state: "open" });
  const { outcome } = await collect(pages, { budget: { pages: 3 } });
  const rest = await collect(pages, { resume: outcome.checkpoint });
  expect(verdict(rest.outcome)).toBe("unverified/unknown_argument");

  const options = { args: { state: "open" }, profile: outcome.profile };
  expect((await walkTool("cursor:s", answer, options)).verdict).toBe("unverified/unknown_argument");
});

const filter = { type: "object", properties: { status: STRING } };
const within = (inner: object) => ({ properties: { cursor: STRING, filter: inner } });

// prettier-ignore
it.each([
  ["a nested object", within(filter)],
  ["a union", within({ anyOf: [filter, { type: "null" }] })],
  ["a reference", { ...within({ $ref: "#/$defs/filter" }), $defs: { filter } }],
])("finds a misspelt argument in %s", async (_, schema) => {
  const wrong = await collect(tool(schema, { filter: { state: "open" } }));
  expect(wrong.outcome.summary).toContain('no argument "filter.state"');
  const right = await collect(tool(schema, { filter: { status: "open" } }));
  expect(verdict(right.outcome)).toBe("complete/end");
});

// prettier-ignore
it.each([
  ["the tool takes any argument", { properties: { cursor: STRING }, additionalProperties: true }, { state: "open" }],
  ["an object takes any field", within({ type: "object" }), { filter: { state: "open" } }],
  ["one branch of the schema declares it", { properties: { cursor: STRING }, anyOf: [{ properties: { state: STRING } }] }, { state: "open" }],
  ["it is null", { properties: { cursor: STRING } }, { state: null }],
  ["it is undefined, and so is never sent", { properties: { cursor: STRING } }, { state: undefined }],
  ["it only asks for a page size", { properties: { cursor: STRING } }, { per_page: 10 }],
])("has no doubt where %s", async (_, schema, args) => {
  expect(verdict((await collect(tool(schema, args))).outcome)).toBe("complete/end");
});
