// Reading one answer in each text layout, at one size and at ten times that size.
import assert from "node:assert/strict";
import { inspectResult } from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { printTable } from "./measure/table.js";

const SMALL = Number(process.env.LAYOUTS_ROWS ?? 20_000);
const MOST_GROWTH = 20;
const title = "A title of the usual length for a row in a list";

const rows = (count: number, row: (id: number) => string, between = "\n"): string =>
  Array.from({ length: count }, (_, id) => row(id)).join(between);

const LAYOUTS: Record<string, (count: number) => string> = {
  JSON: (n) => `[${rows(n, (id) => JSON.stringify({ id, title }), ",")}]`,
  "JSON in tags": (n) =>
    `<json>\n[${rows(n, (id) => JSON.stringify({ id, title }), ",")}]\n</json>`,
  CSV: (n) => `id,title\n${rows(n, (id) => `${id},"${title}"`)}`,
  TSV: (n) => `id\ttitle\n${rows(n, (id) => `${id}\t${title}`)}`,
  Markdown: (n) => `| id | title |\n|-|-|\n${rows(n, (id) => `| ${id} | ${title} |`)}`,
  TOON: (n) => `rows[${n}]{id,title}:\n${rows(n, (id) => `  ${id},${title}`)}`,
  YAML: (n) => `<yaml>\n${rows(n, (id) => `- id: ${id}\n  title: ${title}`)}\n</yaml>`,
  Records: (n) => rows(n, (id) => `ID: ${id}\nTitle: ${title}`, "\n\n"),
  Lines: (n) => rows(n, (id) => `[FILE] ${title} ${id}`),
};

/** The least CPU time of three readings, in milliseconds. */
function cost(text: string, count: number): number {
  const result = { content: [{ type: "text", text }] };
  const times = [1, 2, 3].map(() => {
    const before = process.cpuUsage();
    const found = inspectResult({ name: "list_rows" }, {}, result, { formats: textFormats });
    const { user, system } = process.cpuUsage(before);
    assert.equal(found?.items.length, count);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

const table = Object.entries(LAYOUTS).map(([name, text]) => {
  const [small, large] = [cost(text(SMALL), SMALL), cost(text(SMALL * 10), SMALL * 10)];
  if (large / small > MOST_GROWTH) process.exitCode = 1;
  return [name, small, large, large / small];
});
printTable(
  "One answer with ten times the rows",
  ["Layout", `${SMALL} rows, ms`, `${SMALL * 10} rows, ms`, "Times the cost"],
  table,
);
