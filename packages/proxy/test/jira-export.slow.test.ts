import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { dataDir } from "../../../tests/support/services.js";
import { json, proxyOverTools, text, tool } from "./support/harness.js";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const number = { type: "number" };
const SEARCH = tool(
  "search",
  { startAt: number, maxResults: number },
  { annotations: { readOnlyHint: true } },
);

/** From 30/Sep/21 17:20. */
function asJira(created: string): string {
  const [day, month, year, time] = created.split(/[/ ]/);
  return `20${year}-${String(MONTHS.indexOf(month) + 1).padStart(2, "0")}-${day}T${time}:00.000+0000`;
}

describe.skipIf(!dataDir)("the Hadoop export gives the monthly counts of plain code", () => {
  const tickets = () =>
    Papa.parse(readFileSync(`${dataDir}/hadoop-jira.csv`, "utf8"), {
      header: true,
      skipEmptyLines: true,
    }).data;

  const asJson = (page, startAt, total) =>
    json({
      startAt,
      maxResults: 100,
      total,
      issues: page.map((ticket) => ({
        id: ticket["Issue id"],
        fields: {
          summary: ticket.Summary,
          created: asJira(ticket.Created),
          description: ticket.Description,
        },
      })),
    });
  const asCsv = (page, startAt, total, fields) => ({
    content: [text(Papa.unparse({ fields, data: page }))],
  });

  it.each([
    ["as Jira's JSON", asJson, "fields_created"],
    ["as its own CSV", asCsv, "Created"],
  ])("%s", async (_, write, column) => {
    const all = tickets();
    const months = all.map(({ Created }) => asJira(Created).slice(0, 7));
    const expected = [...new Set(months)]
      .sort()
      .map((month) => ({ month, n: months.filter((each) => each === month).length }));
    const { host } = proxyOverTools([SEARCH], ({ startAt = 0, maxResults = 100 }) =>
      write(
        all.slice(startAt, startAt + Math.min(maxResults, 100)),
        startAt,
        all.length,
        Object.keys(all[0]),
      ),
    );
    const { table, rows, result } = await host.json("search", {
      all_pages_sql: `select strftime(${column}, '%Y-%m') as month, count(*) n from items group by 1 order by 1`,
    });
    expect({ rows, months: result.rows }).toEqual({ rows: 2503, months: expected });
    const since = await host.json("query_collected", {
      sql: `select count(*) n from ${table} where ${column} >= '2022-01-01'`,
    });
    expect(since.rows).toEqual([{ n: 1282 }]);
  });
});
