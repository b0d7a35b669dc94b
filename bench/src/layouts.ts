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

/** Each with the share of the rows that it is given: YAML is limited to a million characters. */
const LAYOUTS: Record<string, [text: (count: number) => string, share?: number]> = {
  JSON: [(n) => `[${rows(n, (id) => JSON.stringify({ id, title }), ",")}]`],
  "JSON in tags": [
    (n) => `<json>\n[${rows(n, (id) => JSON.stringify({ id, title }), ",")}]\n</json>`,
  ],
  CSV: [(n) => `id,title\n${rows(n, (id) => `${id},"${title}"`)}`],
  TSV: [(n) => `id\ttitle\n${rows(n, (id) => `${id}\t${title}`)}`],
  Markdown: [(n) => `| id | title |\n|-|-|\n${rows(n, (id) => `| ${id} | ${title} |`)}`],
  TOON: [(n) => `rows[${n}]{id,title}:\n${rows(n, (id) => `  ${id},${title}`)}`],
  YAML: [(n) => `<yaml>\n${rows(n, (id) => `- id: ${id}\n  title: ${title}`)}\n</yaml>`, 0.05],
  Records: [(n) => rows(n, (id) => `ID: ${id}\nTitle: ${title}`, "\n\n")],
  Lines: [(n) => rows(n, (id) => `[FILE] ${title} ${id}`)],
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

const table = Object.entries(LAYOUTS).map(([name, [text, share = 1]]) => {
  const count = Math.round(SMALL * share);
  const [small, large] = [cost(text(count), count), cost(text(count * 10), count * 10)];
  if (large / small > MOST_GROWTH) process.exitCode = 1;
  return [name, count * 10, small, large, large / small];
});
printTable(
  "One answer with ten times the rows",
  ["Layout", "Rows", "A tenth of them, ms", "All, ms", "Times the cost"],
  table,
);
