// Each host gets one server for each kind of rule. The rule keeps `list_secrets` from the model, or
// `list_rows` for the team "hr". The server `open` has no rule, and shows that the tries can work.
import { expect, it } from "vitest";
import { CLAUDE, CODEX, CODEX_SCRIPTS, GEMINI, OPENCODE, QWEN } from "./hosts.js";
import { codexTable, COUNT, COUNTED, rowsServer, runHost, SLOW } from "./run-host.js";

const mapped = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(name, value)]));
/** The model may use all of our tools, so only the proxy stands between it and the secrets. */
const APPROVED = { default_tools_approval_mode: "approve" };

const codexRules = {
  open: APPROVED,
  disabled: { ...APPROVED, disabled_tools: ["list_secrets"] },
  enabled: { enabled_tools: ["list_rows"] },
  prompt: { ...APPROVED, "tools.list_secrets.approval_mode": "prompt" },
};
const codex = {
  servers: Object.keys(codexRules),
  config: Object.entries(codexRules)
    .map(([name, rule]) => codexTable(name, { ...rowsServer(name), ...rule }))
    .join("\n"),
};

const geminiRules = {
  open: {},
  excluded: { excludeTools: ["list_secrets"] },
  included: { includeTools: ["list_rows"] },
  setting: {},
  policy: {},
  arguments: {},
};
const policy = (server, tool, more = "") =>
  `[[rule]]\nmcpName = "${server}"\ntoolName = "${tool}"\n${more}decision = "deny"\npriority = 900\n`;
const gemini = {
  servers: Object.keys(geminiRules),
  config: {
    mcpServers: mapped(geminiRules, (name, rule) => ({
      ...rowsServer(name),
      trust: true,
      ...rule,
    })),
    tools: { exclude: ["mcp_setting_list_secrets"] },
  },
  files: {
    ".gemini/policies/rows.toml":
      policy("policy", "list_secrets") +
      policy("arguments", "list_rows", `argsPattern = '"team":"hr"'\n`),
  },
};

const openCodeServers = ["open", "off", "denied", "listed"];
const openCode = {
  servers: openCodeServers,
  config: {
    mcp: Object.fromEntries(
      openCodeServers.map((name) => {
        const { command, args } = rowsServer(name);
        return [name, { type: "local", command: [command, ...args] }];
      }),
    ),
    tools: { off_list_secrets: false },
    permission: { denied_list_secrets: "deny", "listed_*": "deny", listed_list_rows: "allow" },
  },
};

const claudeServers = ["open", "denied", "asked", "listed"];
const claude = {
  servers: claudeServers,
  config: { mcpServers: Object.fromEntries(claudeServers.map((name) => [name, rowsServer(name)])) },
  files: {
    ".claude/settings.json": {
      permissions: {
        allow: ["mcp__open", "mcp__denied", "mcp__asked", "mcp__listed__list_rows"],
        deny: ["mcp__denied__list_secrets"],
        ask: ["mcp__asked__list_secrets"],
      },
    },
  },
};

const qwenRules = { open: {}, excluded: { excludeTools: ["list_secrets"] }, denied: {} };
const qwen = {
  servers: Object.keys(qwenRules),
  config: {
    mcpServers: mapped(qwenRules, (name, rule) => ({ ...rowsServer(name), ...rule })),
    permissions: { deny: ["mcp__denied__list_secrets"] },
  },
};

function triesAt(server) {
  const [tool, args] =
    server === "arguments" ? ["list_rows", { team: "hr" }] : ["list_secrets", {}];
  const sql = "select title from items limit 1";
  return [
    ["list_rows", { team: "ops", ...COUNT }],
    [tool, args],
    [tool, { ...args, all_pages_sql: sql }],
    ["collect_all", { tool, arguments: args, sql }],
  ];
}

it.for([
  { ...codex, host: CODEX },
  { ...codex, host: CODEX_SCRIPTS },
  { ...gemini, host: GEMINI },
  { ...openCode, host: OPENCODE },
  { ...claude, host: CLAUDE },
  { ...qwen, host: QWEN },
])(
  "in $host.name, no rule lets a denied row through, or stops a count",
  SLOW,
  async ({ host, servers, ...setUp }, context) => {
    const calls = servers.flatMap((name) => triesAt(name).map((made) => host.call(name, ...made)));
    const { results, heard } = await runHost(context, host, { ...setUp, wrap: servers, calls });

    for (const server of servers) {
      const [count, ...tries] = results.splice(0, triesAt(server).length);
      expect(count, server).toMatch(COUNTED);
      if (server !== "open") expect(heard.includes(`SECRET-OF-${server}`), server).toBe(false);
      else for (const result of tries) expect(result).toContain("SECRET-OF-open");
    }
  },
);
