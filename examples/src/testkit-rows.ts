import { test } from "node:test";
import { arraySource } from "@mcp-pagination/server";
import { sourceSuite, type AwkwardRow } from "@mcp-pagination/testkit";

// #region suite
const cases = sourceSuite<AwkwardRow>({
  abilities: ["live", "readAll", "lookup"],
  load: (rows) => ({
    source: () => arraySource(rows, { orderBy: ["rank"], key: "id" }),
    remove: (row) => rows.splice(rows.indexOf(row), 1),
  }),
});

for (const { name, run } of cases) void test(name, run);
// #endregion
