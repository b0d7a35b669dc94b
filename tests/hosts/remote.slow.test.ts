// Each host has two servers at a URL, as its own manual writes them: `web` signs in through a
// browser, and `keyed` takes its headers from the environment.
import { expect, it } from "vitest";
import { CLAUDE, CODEX, GEMINI, OPENCODE, PORTS } from "./hosts.js";
import { codexTable, COUNT, COUNTED, runHost, SLOW } from "./run-host.js";

const web = `http://127.0.0.1:${PORTS.remote}/mcp`;
/** A query may hold a key, so this URL reaches the proxy in a variable. */
const keyed = new URL("/keyed?region=eu", web).href;
const headers = (key) => ({ Authorization: `Bearer ${key}`, "X-Team": "ops" });

it.for([
  {
    host: CODEX,
    config:
      codexTable("web", { url: web, scopes: ["rows"], oauth_resource: web }) +
      codexTable("keyed", {
        url: keyed,
        bearer_token_env_var: "ROWS_KEY",
        "env_http_headers.X-Team": "TEAM",
      }),
  },
  {
    host: GEMINI,
    config: {
      mcpServers: {
        web: { httpUrl: web, oauth: { enabled: true, scopes: ["rows"] }, trust: true },
        keyed: { url: keyed, type: "http", headers: headers("$ROWS_KEY"), trust: true },
      },
    },
  },
  {
    host: OPENCODE,
    config: {
      mcp: {
        web: { type: "remote", url: web, oauth: { scope: "rows" } },
        keyed: { type: "remote", url: keyed, oauth: false, headers: headers("{env:ROWS_KEY}") },
      },
    },
  },
  {
    host: CLAUDE,
    config: {
      mcpServers: {
        web: {
          type: "http",
          url: web,
          oauth: { scopes: "rows", clientId: "own", callbackPort: 8097 },
        },
        keyed: { type: "http", url: keyed, headers: headers("${ROWS_KEY}") },
      },
    },
    files: { ".claude/settings.json": { permissions: { allow: ["mcp__web", "mcp__keyed"] } } },
  },
])(
  "$host.name signs in, and counts across a token refresh",
  SLOW,
  async ({ host, ...setUp }, context) => {
    const wrap = ["web", "keyed"];
    const calls = wrap.map((name) => host.call(name, "list_rows", COUNT));
    const seen = await runHost(context, host, { ...setUp, wrap, calls });

    for (const result of seen.results) expect(result, seen.printed).toMatch(COUNTED);
    expect(seen.grants.slice(0, 2)).toEqual(["authorization_code", "refresh_token"]);
    expect(seen.scopes).toEqual(["rows"]);
    expect([seen.heard, seen.printed, seen.config].join()).not.toMatch(/OAUTH-TOKEN|dummy-key/);
  },
);
