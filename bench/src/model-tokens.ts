// What a model reads and writes to count the open tickets of each assignee, in two ways.
import assert from "node:assert/strict";
import type { Page } from "@mcp-pagination/contract";
import { getEncoding } from "js-tiktoken";
import { connectTo, inRepository } from "./measure/programs.js";
import { printTable } from "./measure/table.js";

const encoding = getEncoding("o200k_base");
const server = inRepository("apps/ticket-server/dist/main.js");

async function compare(label: string, flags: string[]): Promise<(string | number)[]> {
  const client = await connectTo([server, ...flags]);

  /** A host shows the model one copy of the result, and the model writes the call. */
  async function call(name: string, args: Record<string, unknown>): Promise<[unknown, number]> {
    const { structuredContent } = await client.callTool({ name, arguments: args });
    return [
      structuredContent,
      encoding.encode(JSON.stringify([name, args, structuredContent])).length,
    ];
  }

  const paging = { calls: 0, tokens: 0, tickets: 0 };
  let continuation: string | undefined;
  do {
    const [page, tokens] = (await call("search_tickets", { continuation })) as [Page, number];
    paging.calls += 1;
    paging.tokens += tokens;
    paging.tickets += page.items.length;
    ({ continuation } = page);
  } while (continuation);

  const [summary, tokens] = await call("ticket_summary", { groupBy: "assignee" });
  assert.equal((summary as { count?: number }).count, paging.tickets);
  await client.close();
  return [label, paging.tickets, paging.calls, paging.tokens, tokens, paging.tokens / tokens];
}

const rows = [await compare("Generated", [])];
const { TEST_DATA_DIR } = process.env;
if (TEST_DATA_DIR)
  rows.push(await compare("Hadoop export", ["--csv", `${TEST_DATA_DIR}/hadoop-jira.csv`]));
printTable(
  "Model tokens for open tickets per assignee",
  ["Tickets", "Open", "Pages", "Tokens by paging", "Tokens by ticket_summary", "Ratio"],
  rows,
);
