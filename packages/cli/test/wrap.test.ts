import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { afterAll, beforeEach, expect, it, vi } from "vitest";
import { built } from "../../../tests/support/programs.js";
import { scratchFile, start } from "../../../tests/support/run.js";
import { ownProgram, refuseCache } from "../src/wrap/own-program.js";
import { rewrite } from "../src/wrap/rewrite.js";
import { wrap } from "../src/wrap/run.js";

// Under `npx -p node@24` Node itself is in npx's cache, which wrap rightly refuses to write.
if (process.execPath.includes("_npx")) {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "node-")));
  const copy = join(folder, basename(process.execPath));
  fs.copyFileSync(process.execPath, copy);
  process.execPath = copy;
  afterAll(() => fs.rmSync(folder, { recursive: true }));
}

const own = ownProgram();
const proxied = (...words) => ({ command: own.node, args: [own.script, "proxy", ...words] });
const read = (path) => fs.readFileSync(path, "utf8");
let said: string[];
beforeEach(() => {
  said = [];
  const spy = vi.spyOn(console, "error").mockImplementation((line) => void said.push(line));
  return () => spy.mockRestore();
});

function saved(content, name = "mcp.json") {
  const config = scratchFile(name);
  fs.writeFileSync(
    config,
    typeof content === "string" ? content : JSON.stringify(content, null, 2),
    { mode: 0o600 },
  );
  return config;
}

const jira = { command: "npx", args: ["-y", "jira", "--", "${env:X}", 8], env: { KEY: "$KEY" } };
const behind = { ...jira, ...proxied("--", "npx", ...jira.args) };

it.each([
  [
    "Claude Desktop, Cursor, Windsurf, Gemini CLI and Qwen Code",
    (entry) => ({ mcpServers: { jira: entry } }),
  ],
  [
    "Claude Code",
    (entry) => ({
      projects: { "/a": { mcpServers: { jira: entry } }, "/b": { mcpServers: { jira: entry } } },
    }),
  ],
  [
    "OpenCode",
    ({ command, args, env }) => ({
      mcp: { servers: { type: "local", command: [command, ...args], environment: env } },
    }),
  ],
  ["VS Code", (entry) => ({ inputs: [], servers: { jira: { type: "stdio", ...entry } } })],
  ["VS Code's settings", (entry) => ({ mcp: { servers: { jira: entry } } })],
  ["Zed", (entry) => ({ context_servers: { jira: entry, extension: { settings: {} } } })],
  [
    "an older Zed",
    ({ command, ...rest }) => ({
      context_servers: { jira: { command: { path: command, ...rest } } },
    }),
  ],
])("wraps the file of %s once, and gives the same bytes back", async (_, fileOf) => {
  const config = saved(fileOf(jira));
  const before = read(config);
  await wrap({ config, write: true });
  await wrap({ config, write: true });
  expect(JSON.parse(read(config))).toEqual(fileOf(behind));
  expect(fs.readdirSync(dirname(config))).toEqual(["mcp.json", "mcp.json.bak"]);
  await wrap({ config, undo: true });
  expect([read(config), read(`${config}.bak`)]).toEqual([before, before]);
});

it("changes nothing else, however the file is laid out", () => {
  const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", " // a, b\n", "/* ] */");
  const args = fc.constantFrom(
    "",
    '~,~"args"~:~[~]',
    ',"args":[~"a"~,~"b"~,~]',
    ',~"args": [~"npx"~]',
  );
  const edit = (text, flags) => rewrite(text, { config: "mcp.json", ...flags }, own).text;
  fc.assert(
    fc.property(
      args,
      fc.constantFrom("", ",", '~,"env":{}'),
      fc.infiniteStream(gap),
      (list, tail, gaps) => {
        const layout = `{"servers":{"a":{"command":"old"},"a":{~"command":~"npx"${list}${tail}~}}}`;
        const text = layout.replaceAll("~", () => gaps.next().value);
        const wrapped = edit(text, {});
        const errors = [];
        const { a } = parse(wrapped, errors, { allowTrailingComma: true }).servers;
        expect([errors, a]).toMatchObject([
          [],
          proxied("--", "npx", ...(parse(text).servers.a.args ?? [])),
        ]);
        expect(edit(wrapped, { undo: true })).toBe(text);
      },
    ),
    { numRuns: 300 },
  );
});

it("keeps a byte order mark, a link and the file's privacy", async () => {
  const real = saved(`\uFEFF${JSON.stringify({ mcpServers: { jira } })}`);
  const config = scratchFile("link.json");
  fs.symlinkSync(real, config);
  await wrap({ config, write: true });
  expect(read(real)).toMatch(/^\uFEFF.*"proxy"/);
  expect(fs.lstatSync(config).isSymbolicLink()).toBe(true);
  for (const file of [real, `${config}.bak`]) expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

it("keeps the owner, group and mode, in the backup too", async () => {
  const config = saved({ mcpServers: { jira } });
  // Only root can give a file away.
  if (process.getuid?.() === 0) fs.chownSync(config, 1234, 4321);
  fs.chmodSync(config, 0o660);
  const { uid, gid } = fs.statSync(config);
  await wrap({ config, write: true });
  for (const file of [config, `${config}.bak`]) {
    expect(fs.statSync(file)).toMatchObject({ uid, gid, mode: 0o100660 });
  }
});

it("keeps the backup of a file that git ignores out of git too", async () => {
  const config = saved({ mcpServers: { jira } });
  const [before, cwd] = [read(config), dirname(config)];
  const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" });
  git("init");
  fs.writeFileSync(join(cwd, ".gitignore"), "mcp.json\n");
  await wrap({ config, write: true });
  expect(read(/The old file is (.*)\. Restart/.exec(said.join())[1])).toBe(before);
  expect(git("status", "--porcelain")).toBe("?? .gitignore\n");
});

it("keeps a file that has two names one file", async () => {
  const config = saved({ mcpServers: { jira } });
  fs.linkSync(config, `${config}.twin`);
  await wrap({ config, write: true });
  expect(JSON.parse(read(`${config}.twin`)).mcpServers.jira).toEqual(behind);
});

it("sets the folder for exports, in place of an earlier one", async () => {
  const config = saved({ mcpServers: { jira } });
  const before = read(config);
  for (const exportDir of ["/a", "/b", undefined]) await wrap({ config, exportDir, write: true });
  expect(JSON.parse(read(config)).mcpServers.jira).toMatchObject(
    proxied("--export-dir", "/b", "--", "npx", ...jira.args),
  );
  await wrap({ config, undo: true });
  expect(read(config)).toBe(before);
});

it("denies disabled tools, later ones too, and mends a path that has gone", async () => {
  const moved = {
    command: "/gone/node",
    args: ["/gone/mcp-pagination.js", "proxy", "--deny=a", "--", "x"],
  };
  const byHand = { command: "npx", args: ["-y", "@mcp-pagination/cli@1", "proxy", "--", "x"] };
  const config = saved({
    mcpServers: {
      a: { command: "x", excludeTools: ["a", "b"] },
      b: { ...moved, disabledTools: ["a", "b"] },
      byHand,
    },
  });
  await wrap({ config, write: true });
  expect(JSON.parse(read(config)).mcpServers).toMatchObject({
    a: proxied("--deny", "a", "--deny", "b", "--", "x"),
    b: proxied("--deny=a", "--deny", "b", "--", "x"),
    byHand,
  });
});

it.each([
  ["mcp.json", { type: "http", url: "https://a.example/mcp" }],
  ["mcp_config.json", { serverUrl: "https://a.example/mcp" }],
  ["settings.json", { httpUrl: "https://a.example/mcp" }],
])("wraps a URL in %s only when it is named", async (name, address) => {
  const servers = { web: { ...address, headers: { Authorization: "Bearer ${env:T}" } }, jira };
  const config = saved({ mcpServers: servers }, name);
  await wrap({ config, server: ["web"], write: true });
  expect(JSON.parse(read(config)).mcpServers).toEqual({
    web: {
      ...("type" in address && { type: "stdio" }),
      ...proxied(
        ...["--url", "https://a.example/mcp"],
        ...["--header-env", "Authorization=MCP_HEADER_AUTHORIZATION"],
        ...["--was", expect.any(String)],
      ),
      env: { MCP_HEADER_AUTHORIZATION: "Bearer ${env:T}" },
    },
    jira,
  });
  await wrap({ config, undo: true });
  await wrap({ config, write: true });
  expect(JSON.parse(read(config)).mcpServers).toEqual({ web: servers.web, jira: behind });
  expect(said.join()).toContain("web is left as it is");
});

it.each([
  ['{"mcpServers": {"a": {"command": "x"}}', undefined, "is not JSON"],
  ["{}", undefined, "lists no MCP server"],
  [{ servers: { jira } }, ["jria"], 'no server "jria". It has: jira'],
  [{ servers: { a: { command: "npx -y jira" } } }, ["a"], "holds arguments"],
  [{ servers: { a: { command: "x", args: "-y" } } }, ["a"], "not a list"],
  [{ servers: { a: { url: "wss://a.example" } } }, ["a"], "WebSocket"],
  [{ servers: { a: { url: "https://a.example", headersHelper: "x" } } }, ["a"], "headersHelper"],
  [{ servers: { a: { url: "https://a", oauth: { tokenUrl: "x" } } } }, ["a"], "oauth.tokenUrl"],
  ['{"servers": {"a": {"url": "https://a", "url": "https://b"}}}', ["a"], "a key twice"],
  ['[mcp_servers]\na = { url = "https://a", oauth_resource = "b" }', ["a"], "between braces"],
])("leaves a file alone that it cannot wrap: %j", async (content, server, cause) => {
  const config = saved(content);
  const before = read(config);
  await expect(wrap({ config, server, write: true })).rejects.toThrow(cause);
  expect([read(config), fs.readdirSync(dirname(config))]).toEqual([before, ["mcp.json"]]);
});

it("refuses a path inside npx's cache", () => {
  for (const script of ["/h/.npm/_npx/1a/node_modules/x.js", "C:\\npm-cache\\_npx\\1a\\x.js"]) {
    expect(() => refuseCache({ ...own, script })).toThrow("npx's cache");
  }
});

it("prints a command that needs no PATH, for Codex too", async () => {
  const toml =
    '[mcp_servers."my jira"]\ncommand = "npx"\ndisabled_tools = ["a"]\nenv = { K = "v" }\n';
  const files = [saved({ mcpServers: { jira } }), saved(toml, "config.toml")];
  const before = files.map(read);
  const [json, codex] = await Promise.all(
    files.map((file) => start(built("packages/cli", "wrap", "--config", file)).ended),
  );
  const [script] = built("packages/cli").args;
  expect(JSON.parse(json.stdout).mcpServers.jira).toEqual({
    ...behind,
    args: behind.args.with(0, script),
  });
  expect(parseToml(codex.stdout).mcp_servers["my jira"]).toMatchObject({
    args: [script, "proxy", "--deny", "a", "--", "npx"],
    env: { K: "v" },
  });
  expect([json.status, codex.status, files.map(read)]).toEqual([0, 0, before]);
});
