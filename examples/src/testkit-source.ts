import { test } from "node:test";
import { arraySource } from "@mcp-pagination/server";
import { sourceSuite } from "@mcp-pagination/testkit";

// #region suite
const cases = sourceSuite({
  abilities: ["live", "readAll", "lookup"],
  open() {
    const rows = Array.from({ length: 20 }, (_, id) => ({ id, day: Math.floor(id / 3) }));
    return {
      expected: rows,
      source: () => arraySource(rows, { orderBy: ["day"], key: "id" }),
      remove: (row) => rows.splice(rows.indexOf(row), 1),
    };
  },
});

for (const { name, run } of cases) void test(name, run);
// #endregion
