import { readFileSync } from "node:fs";
import { collectRange, toolPages } from "@mcp-pagination/collector";
import Papa from "papaparse";
import { beforeAll, describe, expect, it } from "vitest";
import { dataDir } from "../support/services.js";

const integer = { type: "integer" };
const definition = {
  name: "search_issues",
  inputSchema: {
    type: "object",
    properties: { q: { type: "string" }, page: integer, per_page: { ...integer, maximum: 100 } },
  },
};

const BOUNDS = {
  inclusive: (day, from, to) => day >= from && day <= to,
  exclusive: (day, from, to) => day > from && day < to,
};

describe.skipIf(!dataDir)("the Hadoop tickets, behind a search that stops at 1,000", () => {
  let tickets;
  beforeAll(() => {
    const text = readFileSync(`${dataDir}/hadoop-jira.csv`, "utf8");
    const rows = Papa.parse(text, { header: true, skipEmptyLines: true }).data;
    tickets = rows.map((row) => ({
      id: Number(row["Issue id"]),
      created: new Date(`${row.Created.replaceAll("/", " ")} UTC`).toISOString().slice(0, 10),
    }));
  });

  const cases = Object.keys(BOUNDS).flatMap((bounds) =>
    ["an error", "empty pages"].flatMap((past) =>
      [true, false].map((total) => ({ bounds, past, total })),
    ),
  );

  it.each(cases)(
    "come whole: $bounds bounds, $past past the cap, total $total",
    async ({ bounds, past, total }) => {
      const answer = (text, isError = false) => ({ content: [{ type: "text", text }], isError });
      const search = async ({ arguments: { q, page = 1, per_page = 30 } }) => {
        const start = (Math.max(page, 1) - 1) * per_page;
        if (start >= 1000 && past === "an error")
          return answer("422 Only the first 1000 search results are available", true);
        const found = tickets.filter(({ created }) =>
          BOUNDS[bounds](created, ...q.slice(8).split("..")),
        );
        const items = found.slice(0, 1000).slice(start, start + per_page);
        return answer(JSON.stringify({ ...(total && { total_count: found.length }), items }));
      };
      const { items, outcome } = await collectRange({
        args: { q: "created:{{from}}..{{to}}" },
        from: "2000-01-01",
        to: "2026-12-31",
        pages: (args) => toolPages(search, "search_issues", args, { definition }),
      });
      expect(outcome.state, outcome.summary).toBe("complete");
      expect([items.length, new Set(items.map(({ id }) => id)).size]).toEqual([2503, 2503]);
    },
  );
});
