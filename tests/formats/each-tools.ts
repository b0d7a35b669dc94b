import { toolPages, walkEach } from "@mcp-pagination/collector";

// The checkpoint in each.json was made by this tool, and is tied to it. Add, never edit.
const definition = {
  name: "list_logs",
  inputSchema: { type: "object", properties: { issue: {}, cursor: { type: "string" } } },
};
const json = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

/** Four issues with four logs each, on two pages. `fails` picks the calls that are refused. */
export async function readLogs(options, fails = () => false) {
  const calls = [];
  async function call({ arguments: args }) {
    calls.push(args);
    if (fails(args)) return { content: [{ type: "text", text: "403 Forbidden" }], isError: true };
    const logs = (args.cursor ? [3, 4] : [1, 2]).map((n) => ({ id: `${args.issue}${n}` }));
    return json({ results: logs, has_more: !args.cursor, next_cursor: args.cursor ? null : "p2" });
  }
  const rows = ["A", "B", "C", "D"].map((key) => ({ key }));
  const pages = (args) => toolPages(call, "list_logs", args, { definition });
  const walk = walkEach(
    { args: { issue: "{{key}}" }, rows, pages },
    { concurrency: 1, ...options },
  );
  const ids = [];
  for await (const { id } of walk) ids.push(id);
  return { ids, calls, outcome: await walk.outcome };
}
