import { writeFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { scratchFile } from "../../../tests/support/run.js";
import { addressOf } from "../src/server/options.js";

function read(text, flags = {}) {
  const config = scratchFile("mcp.json");
  writeFileSync(config, text);
  return addressOf([], { config, ...flags });
}

const entry =
  '{ "a": { "command": "node", "args": ["s.js", 1], "env": { "K": "${env:MCP_TEST}-${UNSET:-x}" }, }, }';

it.each([
  `{ "mcpServers": ${entry} }`,
  `\uFEFF// VS Code\r\n{ "inputs": [], /* all */ "servers": ${entry}, }`,
  `{ "mcp": { "servers": ${entry} } }`,
])("reads form %#", (text) => {
  vi.stubEnv("MCP_TEST", "v");
  expect(read(text, { env: ["L=a=b"] })).toEqual({
    command: "node",
    args: ["s.js", "1"],
    env: { K: "v-x", L: "a=b" },
  });
});

it("reads an HTTP server, whose headers the command line overrides", () => {
  const text =
    '{"servers": {"a": {}, "b": {"url": "http://127.0.0.1:9/mcp", "headers": {"X-A": "1", "X-B": "1"}}}}';
  const { url, headers } = read(text, { server: "b", header: ["x-b: 2"] });
  expect([url.href, headers]).toEqual(["http://127.0.0.1:9/mcp", { "x-a": "1", "x-b": "2" }]);
});

it.each([
  ['{"servers": {"a": {}, "b": {}}}', /names in .*: a, b/],
  ['{"servers": {"a": {}}}', /no "command" and no "url"/],
  ['{"servers": {"a": {"command": "${input:key}"}}}', /input:key, which is not set/],
  ['{"servers": {"a": {"command": "x", "args": "y"}}}', /args: /],
  ['{"servers": {"a": {"type": "sse", "url": "http://127.0.0.1:9"}}}', /SSE/],
  ['{\n"servers": {"a": secret}}', /on line 2\.$/],
  ["{}", /lists no server/],
])("names what is wrong with %s", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
