// The type check runs this file's tests: each marked line must fail to compile, and no other.
import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { arraySource, createPager, textSource } from "@mcp-pagination/server";
import { McpServer } from "@modelcontextprotocol/server";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { database } from "../support/tickets.js";

const pager = createPager();
const description = "Rows.";
const item = z.object({ id: z.number(), title: z.string() });
const right = arraySource([{ id: 1, title: "One", undeclared: true }], { key: "id" });
const wrong = arraySource([{ id: "1", title: "One" }], { key: "id" });
const short = arraySource([{ id: 1 }], { key: "id" });
const tool = { description, item, key: "id", source: () => right } as const;

// @ts-expect-error -- a misspelt key
pager.define("rows", { ...tool, key: "idd" });
// @ts-expect-error -- one of several
pager.define("rows", { ...tool, key: ["id", "titel"] });
// @ts-expect-error -- a field of another type
pager.define("rows", { ...tool, source: () => wrong });
// @ts-expect-error -- a missing field
pager.define("rows", { ...tool, source: () => Promise.resolve(short) });
// @ts-expect-error -- the rows of a lookup
pager.define("rows", { ...tool, lookup: () => wrong });
// @ts-expect-error -- a misspelt option
pager.define("rows", { ...tool, authorise: () => ({}) });

const zod3 = z3.object({ id: z3.number() });
const valibot = toStandardJsonSchema(v.object({ id: v.number() }));
const arktype = type({ id: "number" });
pager.define("rows", { ...tool, item: zod3 });
pager.define("rows", { ...tool, item: valibot });
pager.define("rows", { ...tool, item: arktype });
// @ts-expect-error -- the same checks with zod 3
pager.define("rows", { ...tool, item: zod3, key: "title" });
// @ts-expect-error -- with Valibot
pager.define("rows", { ...tool, item: valibot, source: () => wrong });
// @ts-expect-error -- with ArkType
pager.define("rows", { ...tool, item: arktype, source: () => wrong });

const { items } = (await pager.define("rows", tool).call()).structuredContent;
items satisfies { id: number; title: string }[];
// @ts-expect-error -- an item has only the declared fields
items satisfies { undeclared: boolean }[];

const some = (await pager.define("rows", { ...tool, fields: true }).call()).structuredContent;
// @ts-expect-error -- a caller may have left the title out
some.items satisfies { title: string }[];

// A query's rows take the item's type, and the arguments and the scope reach the source.
pager.define("rows", {
  ...tool,
  input: z.object({ status: z.string() }),
  authorize: () => ({ scope: { project: "billing" } }),
  source: ({ args, scope }) =>
    keyset(sqlite(database), {
      query: { sql: "select ?, ?", params: [args.status, scope.project] },
      key: "id",
    }),
});

const line = z.object({ line: z.number(), text: z.string() });
pager.define("log", { description, item: line, source: () => textSource("") });

// `pager.tool` takes a key and rows whose types it cannot know.
const key: string = ["id"].join();
const server = new McpServer({ name: "types", version: "1" });
pager.tool(server, "rows", { ...tool, key, source: () => wrong });
