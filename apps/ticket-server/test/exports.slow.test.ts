import { readFileSync, truncateSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, onTestFinished, test } from "vitest";
import { dataDir } from "../../../tests/support/services.js";
import { readExport } from "../src/csv/read-export.js";
import { scratchFile } from "./support/databases.js";
import { inProcess } from "./support/in-process.js";
import { call, ids, searchAll } from "./support/processes.js";

async function serve(name: string, env = {}) {
  const client = await inProcess({ csv: `${dataDir}/${name}` }, env);
  onTestFinished(() => client.close());
  return client;
}

test("a file over the limit gets a message", async () => {
  const large = scratchFile("");
  truncateSync(large, 64 * 1024 * 1024 + 1);
  await expect(readExport(large, {})).rejects.toThrow("over 64 MiB");
});

describe.skipIf(!dataDir)("real exports", () => {
  test.each([8000, 24_000])("hadoop walks exactly at %i bytes a page", async (budget) => {
    const text = readFileSync(`${dataDir}/hadoop-jira.csv`, "utf8");
    const rows = Papa.parse(text, { header: true, skipEmptyLines: true }).data;
    const client = await serve("hadoop-jira.csv", { PAGE_BYTES: String(budget) });
    const statuses = [...new Set(rows.map((row) => row.Status))];
    const { items, pages, coverage } = await searchAll(client, { statuses });

    expect(coverage).toMatchObject({ state: "complete", delivered: 2503 });
    expect(ids(items).sort()).toEqual(rows.map((row) => row["Issue id"]).sort());
    const large = pages.filter((page) => Buffer.byteLength(JSON.stringify(page)) > budget);
    expect(new Set(large.map((page) => page.items.length))).toEqual(new Set([1]));
    expect(Math.max(...items.map((item) => item.description?.length ?? 0))).toBeGreaterThan(70_000);
    const open = await call(client, "ticket_summary", { statuses: ["OPEN"] });
    expect(open).toMatchObject({
      exact: true,
      count: 684,
      groups: [{ key: "(not recorded)", count: 684 }],
    });
  });

  test("spring gives its known answers", async () => {
    const client = await serve("spring-jira.csv");
    const summary = (args) =>
      call(client, "ticket_summary", { statuses: ["closed", "resolved", "done"], ...args });

    const all = await summary({});
    expect(all).toMatchObject({ exact: true, count: 932 });
    expect(all.scope.projects).toHaveLength(19);
    expect(all.groups).toHaveLength(33 + 1);
    expect(all.groups).toContainEqual({ key: "user13", count: 196 });
    expect(all.groups).toContainEqual({ key: null, count: 62 });
    expect((await summary({ projects: ["SPR", "int"], groupBy: "status" })).groups).toEqual([
      { key: "Closed", count: 277 },
      { key: "Resolved", count: 42 },
    ]);
    expect((await summary({ withoutNextAction: true })).count).toBe(932 - 9);
    expect((await summary({ assignee: "USER13" })).count).toBe(196);
    for (const statuses of [undefined, ["Open"]]) {
      expect(await summary({ statuses })).toMatchObject({ state: "complete", count: 0 });
    }
  });
});
