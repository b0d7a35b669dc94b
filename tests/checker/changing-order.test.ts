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

const MOVE = (column) => `update t set ${column} = 99 where id = 1`;
const INSERT = "insert or ignore into t values (26, 26)";
const DELETE = "delete from t where id = 2";

async function tallied(column, change) {
  const { database, source } = sourceBy(column);
  const tool = createPager().define("list", {
    description: "Rows.",
    item: z.object({ id: z.number() }),
    key: "id",
    source: () => source,
  });
  const call = (params) => tool.call(params).finally(() => database.exec(change));
  return tally(await collect(toolPages(call, "list", {}, { pageSize: 10 })));
}

it.each([
  ["updated_at", "select 1", 24, "source_limit"],
  ["priority", "select 1", 24, "source_limit"],
  ["updated_at", INSERT, 24, "unverified"],
  ["updated_at", DELETE, 23, "unverified"],
])(
  "is not exact where an unread row's %s is edited, with: %s",
  async (column, also, atLeast, reason) => {
    const result = await tallied(column, `${MOVE(column)}; ${also}`);
    expect(result).toMatchObject({ exact: false, atLeast });
    expect(result.outcome.coverage).toMatchObject({ state: "partial", gaps: [{ reason }] });
  },
);

it.each([
  [INSERT, 25],
  [DELETE, 24],
])("is exact where no row moves, with: %s", async (change, count) => {
  expect(await tallied("updated_at", change)).toMatchObject({ exact: true, count });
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
  "priority",
  "last_name",
  "last_received_at",
])("counts under %s, unless told not to", async (column) => {
  expect([await counts(column), await counts(column, false)]).toEqual([true, false]);
});

it.each(["created_at", "createdAt", "CreatedDate", "date_created", "inserted_at"])(
  "does not count under %s",
  async (column) => expect(await counts(column)).toBe(false),
);

it("counts no later page of a reader that keeps no count", async () => {
  const { source } = sourceBy("updated_at");
  const { next } = await source.read({ limit: 1 });
  expect((await source.read({ after: next, limit: 1 })).total).toBeUndefined();
});
