// Stands for "your server" in the manual's commands. It has no SDK, so that it starts at once.
import { readFileSync } from "node:fs";

const numbered = (length, row) => Array.from({ length }, (_, at) => row(at + 1));

export const issues = numbered(1230, (n) => ({
  key: `A-${n}`,
  assignee: n % 200 === 1 ? "ann" : "bo",
  status: n % 5 === 0 ? "open" : "done",
  priority: n % 2 === 0 ? "Major" : "Minor",
  created: new Date(Date.UTC(2020, 0, n)).toISOString().slice(0, 10),
}));
const CAP = 1000;

function search({ assignee, status, q = "created:0..9" }) {
  const [from, to] = q.replace("created:", "").split("..");
  return issues.filter(
    (issue) =>
      issue.assignee === (assignee ?? issue.assignee) &&
      issue.status === (status ?? issue.status) &&
      issue.created >= from &&
      issue.created <= to,
  );
}

const LISTS = {
  search_issues: { filters: ["assignee", "status", "q"], rows: search },
  list_issues: { rows: () => issues.slice(0, 230) },
  get_worklog: {
    filters: ["issue"],
    rows: ({ issue }) => issues.filter(({ key }) => key === issue).map(() => ({ id: 1, hours: 2 })),
  },
  list_orders: {
    rows: () => numbered(230, (id) => ({ id, customer_id: 1 + (id % 2), total: "1.50" })),
  },
  list_customers: { rows: () => ["Ann", "Bo"].map((name, at) => ({ id: at + 1, name })) },
  search_tickets: { rows: () => numbered(3, (n) => ({ id: `T-${n}` })) },
  list_items: { rows: () => JSON.parse(readFileSync("items.json", "utf8")) },
};

const tools = Object.entries(LISTS).map(([name, { filters = [] }]) => ({
  name,
  inputSchema: {
    type: "object",
    properties: Object.fromEntries(
      [...filters, "cursor"].map((each) => [each, { type: "string" }]),
    ),
  },
  annotations: { readOnlyHint: true },
}));

const text = (words) => [{ type: "text", text: words }];

function call({ name, arguments: { cursor, ...filters } = {} }) {
  const rows = LISTS[name].rows(filters);
  const tokenAt = (at) => `after-${rows[at - 1].key ?? rows[at - 1].id}`;
  const start =
    cursor === undefined ? 0 : rows.findIndex((_, at) => at > 0 && tokenAt(at) === cursor);
  if (start < 0) return { isError: true, content: text("Invalid cursor.") };
  const end = Math.min(start + 100, rows.length, CAP);
  const nextCursor = end < Math.min(rows.length, CAP) ? tokenAt(end) : null;
  const page = { items: rows.slice(start, end), total: rows.length, nextCursor };
  return { content: text(JSON.stringify(page)) };
}

/** The answer to a message, or undefined if it wants none. */
export function answer({ id, method, params = {} }) {
  if (id === undefined) return undefined;
  const refuse = (code, message) => ({ jsonrpc: "2.0", id, error: { code, message } });
  if (method === "tools/list" && params.cursor !== undefined)
    return refuse(-32602, "Invalid cursor");
  const result = {
    initialize: () => ({
      protocolVersion: params.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "tracker", version: "1" },
    }),
    ping: () => ({}),
    "tools/list": () => ({ tools }),
    "tools/call": () => call(params),
  }[method]?.();
  return result ? { jsonrpc: "2.0", id, result } : refuse(-32601, "Method not found");
}
