import { parsePage } from "@mcp-pagination/contract";
import { toolSchemas } from "@mcp-pagination/contract/json-schema";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";
import { z } from "zod";
import { createPager } from "../../src/index.js";

export const secrets = ["a-secret-for-tests-0123456789abcdef"];
export const Row = z.object({ id: z.number(), text: z.string().optional() });
export const Input = z.object({ status: z.string().default("open"), tag: z.string().optional() });

export const range = (count, from = 1) => Array.from({ length: count }, (_, at) => from + at);
export const rows = (count, length = 0) =>
  range(count).map((id) => ({ id, text: "x".repeat(length) }));
export const ids = (pages) => pages.flatMap((page) => page.items.map((item) => item.id));
export const bytes = (value) => Buffer.byteLength(JSON.stringify(value));
export const code = (page) => page.coverage.error?.code;

export const user = (sub, org = "acme") => ({
  authInfo: { token: "t", clientId: "app", scopes: [], extra: { sub, org } },
});
export const identify = ({ authInfo }) => ({
  tenant: authInfo.extra.org,
  subject: authInfo.extra.sub,
});

export const anyone = { identify, allowAnonymous: true };

/** A source written as a user would write one. `change` may alter each batch. */
export function byId(table, change = (batch) => batch) {
  return {
    consistency: "live",
    async read({ after, limit }) {
      const rest = table.filter(({ id }) => !after || id > after[0]);
      const items = rest.slice(0, limit);
      const next = rest.length > limit ? [items.at(-1).id] : null;
      return change({ items, next, positionAfter: (index) => [items[index].id] }, after);
    },
    async readAll({ limit, withItems }) {
      const items = structuredClone(table.slice(0, limit));
      const keys = items.map(({ id }) => [id]);
      return { keys, items: withItems ? items : undefined, more: table.length > limit };
    },
  };
}

export function lookupIn(table) {
  return { lookup: async ({ keys }) => keys.map(([key]) => table.find(({ id }) => id === key)) };
}

const validators = new WeakMap();

/** Every page that a test produces must be valid, and pass the generated schema in both dialects. */
export function expectValid(page, item) {
  if (!validators.has(item)) {
    validators.set(item, [
      new Ajv2020().compile(toolSchemas({ item }).outputSchema),
      new Ajv().compile(toolSchemas({ item, dialect: "draft-07" }).outputSchema),
    ]);
  }
  for (const validate of validators.get(item)) {
    expect(validate(page) ? [] : validate.errors).toEqual([]);
  }
  expect(parsePage(page).problem).toBeUndefined();
}

export function setUp(options, pagerOptions = {}, name = "search") {
  const events = [];
  const pager =
    pagerOptions.pager ??
    createPager({ ...anyone, onEvent: (event) => events.push(event), ...pagerOptions });
  const settings = {
    description: "Rows.",
    input: Input,
    item: Row,
    key: "id",
    recheckAccess: false,
    ...options,
  };
  const tool = pager.tool(new McpServer({ name: "test", version: "1" }), name, settings);

  async function call(args = {}, context = {}) {
    const result = await tool.call({ arguments: args, _meta: context._meta }, context);
    const page = JSON.parse(JSON.stringify(result.structuredContent));
    expectValid(page, settings.item);
    expect(result.isError === true).toBe(page.coverage.state === "failed");
    return page;
  }

  /** `between` runs once, after page 1. */
  async function pages(args = {}, context = {}, between = () => {}) {
    const all = [await call(args, context)];
    await between();
    while (all.at(-1).continuation) {
      all.push(await call({ ...args, continuation: all.at(-1).continuation }, context));
    }
    return all;
  }

  return { pager, tool, call, pages, events };
}
