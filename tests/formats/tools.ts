import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { apiSource, arraySource, createPager } from "@mcp-pagination/server";
import { redisStore } from "@mcp-pagination/store/redis";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import wasm from "node-sqlite3-wasm";
import { z } from "zod";

// The stored samples were made by these tools at this moment, and are tied to them. Add, never edit.
export const MOMENT = Date.parse("2026-12-01T09:00:00Z");
export const ARGUMENTS = { tags: ["b", "a"], pageSize: 2 };
export const CALLER = {
  authInfo: { token: "", clientId: "app", scopes: [], extra: { sub: "u1", org: "acme" } },
};

const rows = [1, 2, 3, 4, 5].map((id) => ({ id, at: `2026-01-0${Math.ceil(id / 3)}` }));
const database = new wasm.Database(":memory:");
database.exec("create table t (id integer primary key, at text)");
for (const { id, at } of rows) database.run("insert into t values (?, ?)", [id, at]);

const query = { sql: "select id, at from t" };
const sql = () => keyset(sqlite(database), { query, orderBy: ["at"], key: "id" });
const fetch = async ({ token }) =>
  token ? { items: rows.slice(3), next: null } : { items: rows.slice(0, 3), next: "p2" };

export const TOOLS = {
  keyset: { source: sql },
  array: { source: () => arraySource(rows, { key: "id", orderBy: ["at"] }) },
  api: { source: () => apiSource({ by: "token", key: "id", fetch }) },
  "frozen-ids": { source: sql, lookup: sql, consistency: "frozen-ids" },
  snapshot: { source: sql, consistency: "snapshot" },
};

/** `records` are Redis's keys and values, as a client sees them. */
export function toolOver(records, kind: "sealed" | "handle", name: string) {
  const pager = createPager({
    secrets: kind === "sealed" ? ["a-secret-for-stored-samples-0123456789"] : undefined,
    store: redisStore({
      get: async (key) => records[key],
      psetex: async (key, _, value) => (records[key] = value),
    }),
    identify: ({ authInfo }) => ({ tenant: authInfo.extra.org, subject: authInfo.extra.sub }),
  });
  return pager.tool(new McpServer({ name: "samples", version: "1" }), name, {
    description: "Rows.",
    input: z.object({ tags: z.array(z.string()), status: z.string().default("open") }),
    item: z.object({ id: z.number(), at: z.string() }),
    key: "id",
    version: 3,
    authorize: () => ({ scope: { projects: ["y", "x"] } }),
    ...TOOLS[name],
  });
}
