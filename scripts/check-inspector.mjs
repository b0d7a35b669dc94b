// Lists and calls the built ticket server through MCP Inspector's CLI, and fails on any warning.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const server = fileURLToPath(new URL("../apps/ticket-server/dist/main.js", import.meta.url));
// The Inspector needs a later Node than we do.
const packages = ["-p", "node@24", "-p", "@modelcontextprotocol/inspector@2.12.0"];
// An outer `npx -c` leaves these two, which would replace our command.
const { npm_config_call, npm_config_package, ...env } = process.env;

function inspect(...args) {
  const command = ["mcp-inspector", "--cli", "node", server, ...args];
  const { status, stdout, stderr } = spawnSync(
    "npx",
    ["--yes", "--loglevel=error", ...packages, ...command],
    { env, encoding: "utf8", timeout: 300_000 },
  );
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return JSON.parse(stdout);
}

const call = (tool) => inspect("--method", "tools/call", "--tool-name", tool).structuredContent;

const { tools } = inspect("--method", "tools/list", "--strict");
assert.deepEqual(
  tools.map(({ name }) => name),
  ["search_tickets", "ticket_summary"],
);
const page = call("search_tickets");
assert.equal(page.coverage.state, "partial");
assert.ok(page.items.length > 0 && page.continuation);
assert.equal(call("ticket_summary").exact, true);
console.log("MCP Inspector lists and calls the ticket server without a warning.");
