import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, sep } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { scratchFile } from "../../../tests/support/run.js";
import { addressOf } from "../src/server/options.js";

let [project, notes] = ["", ""];
beforeEach(() => {
  [project, notes] = [dirname(scratchFile("any")), ""];
  vi.stubEnv("MCP_TOKEN", "t0ken");
  vi.spyOn(console, "error").mockImplementation((text) => (notes += text));
});
afterEach(() => void vi.restoreAllMocks().unstubAllEnvs());

function save(name, content) {
  const path = join(project, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}
const read = (name, content, flags = {}) =>
  addressOf([], { config: save(name, content), ...flags });
const one = (entry, table = "mcpServers") => ({ [table]: { a: { command: "x", ...entry } } });

it.each(["claude_desktop_config.json", ".mcp.json"])(
  "leaves mcp-remote's own variable to it in %s, and says so",
  (name) => {
    const entry = { args: ["Authorization:${AUTH_HEADER}"], env: { AUTH_HEADER: "Bearer 1" } };
    expect(read(name, one(entry))).toMatchObject(entry);
    expect(notes).toContain("${AUTH_HEADER}");
  },
);

it("takes Claude Code's server from the project around the working folder", () => {
  const projects = {
    "/elsewhere": one({ command: "far" }),
    [process.cwd()]: one({ command: "near" }),
  };
  expect(read(".claude.json", { ...one({}), projects }).command).toBe("near");
  const far = { "/elsewhere": one({ command: "far" }) };
  expect(read(".claude.json", { ...one({}), projects: far }).command).toBe("x");
  expect(read(".claude.json", { projects: far }).command).toBe("far");
  const two = { projects: { ...far, "/other": one({}) } };
  expect(() => read(".claude.json", two, { server: "a" })).toThrow(/\/elsewhere, \/other/);
});

it("reads Cursor's envFile and its folders", () => {
  save(".env", '\uFEFF# keys\r\nA="from file"\r\nexport B=2\r\n');
  const args = [
    "${workspaceFolderBasename}${/}${pathSeparator}",
    "${userHome}",
    "${env:MCP_TOKEN}",
  ];
  const entry = { args, envFile: "${workspaceFolder}/.env", env: { B: "own" } };
  expect(read(".cursor/mcp.json", one(entry))).toEqual({
    command: "x",
    args: [basename(project) + sep + sep, homedir(), "t0ken"],
    env: { A: "from file", B: "own" },
  });
});

it("starts a VS Code server in the workspace, and takes its inputs from the flags", () => {
  const entry = { env: { KEY: "${input:key}" }, args: ["${input:region}", "${input:team}"] };
  const file = { inputs: [{ id: "region", default: "eu" }], ...one(entry, "servers") };
  expect(read(".vscode/mcp.json", file, { env: ["KEY=k", "team=ops"] })).toMatchObject({
    args: ["eu", "ops"],
    env: { KEY: "k" },
    cwd: project,
  });
  expect(() => read(".vscode/mcp.json", file)).toThrow(/--env team=VALUE/);
  expect(read(".vscode/mcp.json", one({ cwd: "s" }, "servers")).cwd).toBe(join(project, "s"));

  const remote = one({ url: "http://127.0.0.1:9", headers: { Key: "${input:key}" } }, "servers");
  for (const flags of [{ header: ["key: k"] }, { env: ["key=k"] }]) {
    expect(read(".vscode/mcp.json", remote, flags).headers).toEqual({ key: "k" });
  }
  expect(() => read(".vscode/mcp.json", remote, { env: ["other=k"] })).toThrow(/--header/);
});

it("reads Windsurf's ${file:…}", () => {
  const headers = { Key: `\${file:${save("key.txt", "s3cret\n")}}` };
  const file = one({ serverUrl: "http://127.0.0.1:9", headers });
  expect(read("mcp_config.json", file).headers).toEqual({ key: "s3cret" });
});

it("fills in $VAR for Gemini alone, and tells what it leaves without quoting a password", () => {
  const file = one({ env: { A: "$MCP_TOKEN", B: "${NONE:-b}", C: "pa$sword" } });
  expect(read(".gemini/settings.json", file).env).toEqual({ A: "t0ken", B: "b", C: "pa$sword" });
  expect(notes).not.toMatch(/sword|MCP_TOKEN/);
  expect(read(".mcp.json", file).env.A).toBe("$MCP_TOKEN");
  expect(notes).toContain("$MCP_TOKEN");
});

it("reads both of Zed's forms, and fills nothing in", () => {
  const inner = { args: ["${MCP_TOKEN}"], env: { A: "1" } };
  for (const entry of [inner, { command: { path: "x", ...inner } }]) {
    expect(read("settings.json", one(entry, "context_servers"))).toEqual({
      command: "x",
      ...inner,
    });
  }
  expect(notes).toContain("${MCP_TOKEN}");
});

it("reads OpenCode's file, with its references", () => {
  const key = `{file:${save("key.txt", "s3cret\n")}}`;
  const local = { type: "local", command: ["x", "$A", key], environment: { A: "{env:MCP_TOKEN}" } };
  const web = { type: "remote", url: "http://127.0.0.1:9", headers: { Key: "{env:MCP_TOKEN}" } };
  const server = (name) => read("opencode.jsonc", { mcp: { local, web } }, { server: name });
  expect(server("local")).toEqual({ command: "x", args: ["$A", "s3cret"], env: { A: "t0ken" } });
  expect(server("web").headers).toEqual({ key: "t0ken" });
});

it("takes headers from variables, and never quotes what should have been a variable's name", () => {
  const url = "http://127.0.0.1:9";
  const flags = { url, headerEnv: ["Key=MCP_TOKEN", "Team=UNSET_TEAM"], bearerEnv: "MCP_TOKEN" };
  expect(addressOf([], flags).headers).toEqual({ key: "t0ken", authorization: "Bearer t0ken" });
  expect(() => addressOf([], { url, bearerEnv: "sk-1" })).toThrow(/^(?!.*sk-1).*not set/);
});

it("reads Codex's TOML", () => {
  const toml = `\uFEFFmodel = "m"\r
[mcp_servers.local]
command = "x" # a comment
args = ['-y']
env_vars = ["MCP_TOKEN", "NONE"]
[mcp_servers.local.env]
A = 1
[mcp_servers."far one"]
url = "http://127.0.0.1:9/mcp"
bearer_token_env_var = "MCP_TOKEN"
http_headers = { X-A = "1" }
env_http_headers = { X-B = "MCP_TOKEN" }`;
  const server = (name) => read("config.toml", toml, { server: name });
  expect(server("local")).toEqual({
    command: "x",
    args: ["-y"],
    env: { MCP_TOKEN: "t0ken", A: "1" },
  });
  expect(server("far one").headers).toEqual({
    authorization: "Bearer t0ken",
    "x-a": "1",
    "x-b": "t0ken",
  });
  vi.stubEnv("MCP_TOKEN", undefined);
  expect(() => server("far one")).toThrow(/MCP_TOKEN, which is not set/);
  expect(() => read("config.toml", "\nkey = secret")).toThrow(/on line 2\.$/);
});

it.each([
  ["claude_desktop_config.json", "mcpServers"],
  ["settings.json", "context_servers"],
])("keeps a reference's default out of its note on %s", (name, table) => {
  read(name, one({ env: { KEY: "${UNSET_KEY:-sk-live-12345}" } }, table));
  expect(notes).toContain("UNSET_KEY");
  expect(notes).not.toContain("sk-live");
});
