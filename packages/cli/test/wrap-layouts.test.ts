import fc from "fast-check";
import { parse } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { describe, expect, it } from "vitest";
import { rewrite } from "../src/wrap/rewrite.js";

const own = { node: process.execPath, script: import.meta.filename };
const wrapped = (text, config, server = ["a"]) => rewrite(text, { config, server }, own).text;
const undone = (text, config, server?) => rewrite(text, { config, server, undo: true }, own).text;
/** The proxy's own flags, without the one that only serves an undo. */
const flagsOf = ({ command, args = [] }) => [command, args].flat().slice(3, -2).join(" ");

describe("a server at a URL, in JSON", () => {
  const URL = '"url":~"https:\\/\\/a.example/mcp"';
  const KEYED = ['"url":"https:\\/\\/a/mcp?k=s3cret"', '"url":~"https://a/s/s3cret/mcp"'];
  const HEADERS = '"headers"~:~{~"X-Key":~"s3cret"~,~"b"~:null~}';

  it("comes back byte for byte, however it is written, and its keys are never arguments", () => {
    const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", " // a, b\n", "/* } */");
    const pairs = fc
      .tuple(
        fc.constantFrom(URL, ...KEYED, '"httpUrl"~:"https://a/mcp"', '"serverUrl":"https://a/sse"'),
        fc.option(fc.constantFrom('"type":~"http"', '"type":"streamable-http"', '"type":"sse"')),
        fc.option(fc.constantFrom(HEADERS, '"headers":{~}')),
        fc.option(fc.constantFrom('"env":{~}', '"env":{~"A":"1"~}'), { freq: 2 }),
        fc.option(
          fc.constantFrom('"oauth":{"clientId":"c",~"clientSecret":"s3cret"}', '"trust":true'),
        ),
      )
      .map((all) => all.filter(Boolean))
      .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
    fc.assert(
      fc.property(pairs, fc.constantFrom("", ","), fc.infiniteStream(gap), (all, last, gaps) => {
        const layout = `{"mcpServers":{"a":{~${all.join("~,~")}${last}~}}}`;
        const text = layout.replaceAll("~", () => gaps.next().value);
        const after = wrapped(text, "settings.json");
        expect(parse(after).mcpServers.a.args.join()).not.toContain("s3cret");
        expect(wrapped(after, "settings.json")).toBe(after);
        expect(undone(after, "settings.json")).toBe(text);
      }),
      { numRuns: 400 },
    );
  });

  it("keeps what was edited while it was wrapped", () => {
    const text = `{"mcpServers":{"a":{${URL},${HEADERS},"timeout":5}}}`.replaceAll("~", " ");
    const edit = (given) => given.replace("s3cret", "newer").replace(":5", ":9");
    expect(undone(edit(wrapped(text, "mcp.json")), "mcp.json")).toBe(edit(text));
  });

  it("means the same after its host has written the file anew", () => {
    const a = { type: "streamable-http", url: "https://a/mcp", headers: { Key: "k" }, trust: true };
    const { mcpServers } = parse(wrapped(JSON.stringify({ mcpServers: { a } }), "mcp.json"));
    const sorted = Object.fromEntries(Object.entries(mcpServers.a).sort());
    const anew = JSON.stringify({ mcpServers: { a: sorted } }, null, 2);
    expect(JSON.parse(undone(anew, "mcp.json")).mcpServers.a).toEqual(a);
  });

  it.each([
    ["mcpServers", { type: "http" }, "--oauth"],
    ["mcpServers", { type: "sse" }, "--sse --oauth"],
    ["mcpServers", { oauth: { enabled: true, scopes: ["a", "b"] } }, "--oauth --oauth-scope a b"],
    [
      "mcpServers",
      { oauth: { clientId: "c", callbackPort: 8080 } },
      "--oauth --oauth-client-id c --oauth-redirect http://localhost:8080/callback",
    ],
    ["mcp", { type: "remote", oauth: {} }, "--oauth"],
    ["mcp", { type: "remote", oauth: false, headers: { K: "k" } }, "--header-env K=MCP_HEADER_K"],
  ])("under %s with %j signs in as its host would", (table, entry, flags) => {
    const text = JSON.stringify({ [table]: { a: { ...entry, url: "https://a" } } }, null, 2);
    const after = wrapped(text, "file.json");
    expect(flagsOf(parse(after)[table].a)).toBe(`--url https://a ${flags}`);
    expect(undone(after, "file.json")).toBe(text);
  });
});

describe("Codex's TOML", () => {
  const FILE = "config.toml";
  const REMOTE = `[mcp_servers.a]
bearer_token_env_var = 'TOKEN' # from the shell
url = "https://a/mcp"
http_headers = { "X-Key" = "s3cret", Team = 'ops' }

[mcp_servers.a.env_http_headers]
# Optional
X-Region = "REGION"
`;

  it.each([
    '[mcp_servers.a]\ncommand = "npx"',
    "#:schema s\n[mcp_servers.a] # mine\n  command='C:\\bin\\x.exe' # why\n  [mcp_servers.a.env]\n  A = '1'\n",
    '[mcp_servers."a"]\nargs = [\n  "-y", # yes\n  """b""",\n]\ncommand = "npx"\n\n[other]\nargs = []\n',
    '[mcp_servers.a]\ncommand = "x"\nargs = []\ndisabled_tools = ["b"]\n',
    '[mcp_servers.a]\ncommand = "x"\nargs = [ "y" ]\n',
    '[mcp_servers]\na = { command = "x", env = { A = "1" } }\n',
    'mcp_servers.a.command = "x"\nmodel = """\n[mcp_servers.b]\n"""\n',
    'mcp_optional_startup_grace_ms = 0\n[mcp_servers.a]\ncommand = "x"\n',
    REMOTE,
    REMOTE.replace('"https://a/mcp"', "'https://ann:b@a/mcp'"),
    '[mcp_servers.a]\nurl = "https://a/?k=v"\n',
    '[mcp_servers.a.http_headers]\nK = "v"\n[mcp_servers.a]\nurl = "https://a/?k=v"\n',
    "[mcp_servers.a]\n'url' = 'https://a/mcp'\nscopes = ['b']\noauth_resource = 'https://a'",
    '[mcp_servers.a.http_headers]\nK = "v"\n[mcp_servers.a]\nurl = "https://a"\n',
    '[mcp_servers]\na.url = "https://a"\na.http_headers.K = "v"\na.http_headers.L = "w"\na.env_http_headers.M = "N"\n',
    '[mcp_servers]\na = { url = "https://a", bearer_token_env_var = "T" }\n',
  ])("is wrapped once, and comes back byte for byte: %j", (given) => {
    for (const text of [given, given.replaceAll("\n", "\r\n")]) {
      const after = wrapped(text, FILE);
      const file = parseToml(after);
      expect(file.mcp_servers.a.args.slice(0, 2)).toEqual([own.script, "proxy"]);
      expect(file.mcp_optional_startup_grace_ms).toBe(0);
      expect(/\r\n/.test(after) && /(?<!\r)\n/.test(after)).toBe(false);
      expect([wrapped(after, FILE), undone(after, FILE)]).toEqual([after, text]);
    }
  });

  it("keeps nothing of a URL that Codex refuses beside a command", () => {
    const { command, args, ...rest } = parseToml(wrapped(REMOTE, FILE)).mcp_servers.a;
    expect(flagsOf({ command, args })).toMatch(/X-Region=REGION --bearer-env TOKEN$/);
    expect(rest).toEqual({
      env: { MCP_HEADER_X_KEY: "s3cret", MCP_HEADER_TEAM: "ops" },
      env_vars: ["TOKEN", "REGION"],
    });
  });

  it("gets a URL's settings back though the comments were lost", () => {
    const bare = wrapped(REMOTE, FILE).replace(/^# until.*\n/gm, "");
    expect(parseToml(undone(bare, FILE))).toEqual(parseToml(REMOTE));
  });

  it("waits for servers until the last one is unwrapped", () => {
    const text = `${REMOTE}[mcp_servers.b]\ncommand = "x"\n`;
    const both = wrapped(text, FILE, ["a", "b"]);
    expect(undone(both, FILE, ["b"])).toBe(wrapped(text, FILE, ["a"]));
    expect(undone(both, FILE, ["a"])).toBe(wrapped(text, FILE, ["b"]));
  });
});
