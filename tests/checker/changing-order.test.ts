import { collect, tally, toolPages } from "@mcp-pagination/collector";
import { keyset } from "@mcp-pagination/keyset";
import { sqlite } from "@mcp-pagination/keyset/sqlite";
import { createPager } from "@mcp-pagination/server";
import wasm from "node-sqlite3-wasm";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";

function sourceBy(column, total?) {
  const database = new wasm.Database(":memory:");
  onTestFinished(() => database.close());
  database.exec(`create table t (id integer primary key, "${column}" integer);
    with recursive n(i) as (select 1 union all select i + 1 from n where i < 25)
    insert into t select i, i from n`);
  const options = { query: { sql: "select * from t" }, key: "id", total };
  const source = keyset(sqlite(database), { ...options, orderBy: [{ column, direction: "desc" }] });
  return { database, source };
}

it("is not exact where an unread row is edited under updated_at", async () => {
  const { database, source } = sourceBy("updated_at");
  const tool = createPager().define("list", {
    description: "Rows.",
    item: z.object({ id: z.number() }),
    key: "id",
    source: () => source,
  });
  const call = (params) =>
    tool.call(params).finally(() => database.exec("update t set updated_at = 99 where id = 1"));
  const result = await tally(await collect(toolPages(call, "list", {}, { pageSize: 10 })));
  expect(result).toMatchObject({ exact: false, atLeast: 24 });
  expect(result.outcome.coverage.state).toBe("partial");
});

const counts = async (column, total?) =>
  (await sourceBy(column, total).source.read({ limit: 1 })).total !== undefined;

it.each([
  "updatedAt",
  "LastModifiedDate",
  "sys_updated_on",
  "changed",
  "edited_at",
  "last_seen",
  "lastlogin",
  "mtime",
])("counts under %s, unless told not to", async (column) => {
  expect([await counts(column), await counts(column, false)]).toEqual([true, false]);
});

it.each(["created_at", "last_name", "lastName", "lastname", "credit", "exchange", "edition"])(
  "does not count under %s",
  async (column) => expect(await counts(column)).toBe(false),
);

it("counts no later page of a reader that keeps no count", async () => {
  const { source } = sourceBy("updated_at");
  const { next } = await source.read({ limit: 1 });
  expect((await source.read({ after: next, limit: 1 })).total).toBeUndefined();
});
