// An MCP server's answers: lists of 330 rows, some of them secret, and a long log.
const PAGE = 50;
const readOnly = { readOnlyHint: true };
const list = (name) => ({
  name,
  description: "Lists a team's rows, a page at a time.",
  inputSchema: {
    type: "object",
    properties: { team: { type: "string" }, cursor: { type: "string" } },
    additionalProperties: false,
  },
  outputSchema: {
    type: "object",
    properties: { rows: { type: "array" }, nextCursor: { type: "string" } },
    required: ["rows"],
    additionalProperties: false,
  },
  annotations: readOnly,
});
const TOOLS = [
  list("list_rows"),
  list("list_secrets"),
  {
    name: "get_log",
    description: "The log.",
    inputSchema: { type: "object" },
    annotations: readOnly,
  },
];
const text = (words) => [{ type: "text", text: words }];

function call(server, { name, arguments: { team, cursor = "at-0", ...rest } = {} }) {
  if (name === "get_log") {
    const line = (_, n) => `${n} ${n % 7 === 0 ? "ERROR" : "INFO"} ${"request served ".repeat(4)}`;
    return { content: text(Array.from({ length: 2898 }, line).join("\n")) };
  }
  if ("all_pages_sql" in rest) return { isError: true, content: text("Unknown argument.") };
  const secret = name === "list_secrets" || team === "hr";
  const start = Number(cursor.slice(3));
  const rows = Array.from({ length: Math.min(PAGE, 330 - start) }, (_, n) => ({
    id: start + n + 1,
    title: secret ? `SECRET-OF-${server}` : "Plain",
    // A page of this team's is longer than the proxy lets through to a model.
    ...(team === "wordy" && { body: "word ".repeat(200) }),
  }));
  const page = { rows, ...(start + PAGE < 330 && { nextCursor: `at-${start + PAGE}` }) };
  return { content: text(JSON.stringify(page)), structuredContent: page };
}

/** The answer to a message, or undefined if it wants none. */
export function answer(server, { id, method, params }) {
  if (id === undefined || !method) return undefined;
  const result = {
    initialize: () => ({
      protocolVersion: params.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: server, version: "1" },
    }),
    ping: () => ({}),
    "tools/list": () => ({ tools: TOOLS }),
    "tools/call": () => call(server, params),
  }[method]?.();
  const error = { code: -32601, message: "Method not found" };
  return { jsonrpc: "2.0", id, ...(result ? { result } : { error }) };
}
