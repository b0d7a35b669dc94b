// What runs each kind of block. `finds` picks the blocks by their content, and `run` is their test.
import { readFileSync } from "node:fs";
import { collect, toolPages } from "@mcp-pagination/collector";
import { textFormats } from "@mcp-pagination/collector/formats";
import { parsePage } from "@mcp-pagination/contract";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { dataDir } from "../support/services.js";
import { runCommands } from "./commands.js";
import { blocks, commandsIn } from "./manual.mjs";
import { terminal } from "./terminal.js";

const PROXY = "mcp-pagination proxy --export-dir . -- node server.js";
const COMPLETE = { outcome: { state: "complete" } };

const is =
  (language, pattern = /^/) =>
  (block) =>
    block?.language === language && pattern.test(block.text);

/** Any other program, such as npx, might reach the network. */
const isOurs = (block) =>
  commandsIn(block).length > 0 &&
  commandsIn(block).every(
    (line) =>
      /^(mcp-pagination|ticket-server|export|mkdir)\b/.test(line) && !/\bnp[mx]\b/.test(line),
  );
/** These need openssl, or a browser's sign-in. */
const needsMore = ({ text }) => /\$\(|--oauth/.test(text);

async function proxyIn(shell) {
  const { call } = await shell.connect(PROXY);
  return async (name, args) => {
    const { isError, content } = await call(name, args);
    expect(isError, content[0].text).toBeFalsy();
    return JSON.parse(content[0].text);
  };
}

/** What `collect` prints for a query over these items. */
function query(items, sql, status = 0) {
  const shell = terminal({ "items.json": JSON.stringify(items), "query.sql": sql });
  return shell.run(
    'mcp-pagination collect --tool list_items --sql "$(cat query.sql)" -- node server.js',
    status,
  );
}

export const runners = [
  {
    does: "runs the commands",
    finds: (block) => isOurs(block) && !needsMore(block),
    run: runCommands,
  },
  {
    does: "runs the commands",
    slow: true,
    finds: (block) => isOurs(block) && needsMore(block),
    run: runCommands,
  },
  {
    does: "makes the model's calls through the proxy",
    finds: is("text", /^\w+ +\{"/),
    async run({ text }) {
      const call = await proxyIn(terminal());
      let last;
      for (const [, name, args] of text.matchAll(/^(\w+) +(\{.*(?:\n .*)*)/gm))
        last = await call(name, JSON.parse(args));
      expect(last).toMatchObject({ ...COMPLETE, result: COMPLETE });
      expect(last.result.rows).not.toEqual([]);
    },
  },
  {
    does: "reads the page",
    finds: (block) => is("json", /"coverage"/)(block) && block.file.endsWith("contract.md"),
    run: ({ text }) =>
      expect(parsePage(JSON.parse(text))).toEqual({ ok: true, page: JSON.parse(text) }),
  },
  {
    does: "reads the first row that the next sentence gives",
    finds: (block) => is("text")(block) && /^\s*The first row/.test(block.after),
    async run({ text, after }) {
      const answer = async () => ({ content: [{ type: "text", text }] });
      const { items } = await collect(
        toolPages(answer, "list_issues", {}, { formats: textFormats }),
      );
      expect(items[0]).toEqual(JSON.parse(/`(.*?)`/s.exec(after)[1]));
    },
  },
  {
    does: "asks the query about the item before it",
    finds: (block) => is("sql", /\bfrom items\b/)(block) && is("json")(block.previous),
    usesPrevious: true,
    async run({ text, previous }) {
      const [row] = (await query([JSON.parse(previous.text)], text)).split("\n");
      expect(JSON.parse(row)).toEqual({ month: "2024-01", revenue: 9.5 });
    },
  },
  {
    does: "joins a file that another proxy saved",
    finds: is("sql", /"orders\.jsonl"/),
    async run({ text }) {
      const shell = terminal();
      const [shop, crm] = await Promise.all([proxyIn(shell), proxyIn(shell)]);
      const all = { all_pages_sql: "select count(*) from items" };
      await Promise.all([shop("list_orders", all), crm("list_customers", all)]);
      await shop("query_collected", { sql: "select * from list_orders_1", saveAs: "orders.jsonl" });
      const rows = ["Ann", "Bo"].map((name) => ({ name, spent: 172.5 }));
      expect(await crm("query_collected", { sql: text })).toMatchObject({
        ...COMPLETE,
        rows: expect.arrayContaining(rows),
      });
    },
  },
  {
    does: "refuses the query in these words",
    finds: is("text", /total is VARCHAR/),
    async run({ text }) {
      const items = ["9.50", "N/A"].map((total, id) => ({ id, total }));
      const printed = await query(items, "select * from items order by total", 2);
      expect(printed).toContain(text.trim().replaceAll("\n", " "));
    },
  },
  {
    does: "stops the report early",
    finds: is("text", /^The walk is unfinished/),
    run: async ({ text }) =>
      expect(await terminal().run("ticket-report --max-pages 2", 3)).toContain(text),
  },
  {
    does: "counts Hadoop's unresolved tickets",
    finds: is("text", /^Major \d+/m),
    skip: !dataDir,
    async run({ text }) {
      const csv = readFileSync(`${dataDir}/hadoop-jira.csv`, "utf8");
      const items = Papa.parse(csv, { header: true, skipEmptyLines: true })
        .data.filter(({ Resolution }) => Resolution === "")
        .map((row) => ({ id: row["Issue id"], priority: row.Priority }));
      const call = await proxyIn(terminal({ "items.json": JSON.stringify(items) }));
      const sql = "select priority, count(*) n from items group by 1 order by n desc";
      const { outcome, result } = await call("list_items", { all_pages_sql: sql });
      const counts = result.rows.map(({ priority, n }) => `${priority} ${n}`).join(", ");
      expect(`${outcome.summary}\n${counts}\n`).toBe(text);
    },
  },
];

/** Declares a test for each block of one level. */
export function testBlocks(level: "quick" | "slow"): void {
  for (const { does, finds, run, slow = false, skip = false } of runners) {
    if (slow !== (level === "slow")) continue;
    // Windows has no `sh`.
    const test = it.skipIf(skip || process.platform === "win32");
    for (const block of blocks.filter(finds)) test(`${block.place}: ${does}`, () => run(block));
  }
}
