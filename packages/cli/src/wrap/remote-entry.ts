// A server at a URL becomes a command. Its keys are renamed where they stand, so that an undo finds
// every comment in its place: `url` becomes `command`, and `headers` the command's variables.
import { basename } from "node:path";
import { isRecord } from "@mcp-pagination/lib";
import { CLIENT_SECRET, SERVER_URL } from "../server/flags.js";
import { CODEX, OPENCODE, type Host } from "../server/hosts.js";
import type { Entry, Rename, Rewritten } from "./edits/layout.js";
import { Unwrappable, valuesOf } from "./entry.js";
import { signInOf } from "./sign-in.js";

const URL_KEYS = ["httpUrl", "url", "serverUrl"];
const BEARER = "bearer_token_env_var";
/** Codex refuses these beside a command. Other hosts ignore theirs. */
const CODEX_URL_ONLY = ["env_http_headers", "oauth", "oauth_resource", "auth"];
/** Codex passes on few variables, and without these no browser opens on Linux. */
const DESKTOP = ["BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XAUTHORITY"];

/** A host and a few short words. Any other URL may hold a key, and arguments are not private. */
const PLAIN_URL = /^https?:\/\/[\w.:[\]-]+(?:\/(?:[a-z_-]{0,12}|v\d+))*$/;

const wordsOf = (host: Host) => ({
  headers: host === CODEX ? "http_headers" : "headers",
  env: host === OPENCODE ? "environment" : "env",
  localType: host === OPENCODE ? "local" : "stdio",
  remoteType: host === OPENCODE ? "remote" : "http",
});

const tableAt = (value: unknown): Entry => (isRecord(value) ? value : {});
const without = (table: Entry, keys: readonly string[]): Entry =>
  Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));
const variableOf = (header: string): string =>
  `MCP_HEADER_${header.toUpperCase().replace(/\W/g, "_")}`;

export const isRemote = (entry: Entry): boolean => URL_KEYS.some((key) => key in entry);

function urlKeyOf(entry: Entry): string {
  const [key = "url", other] = [...URL_KEYS, "command"].filter((each) => each in entry);
  if (other) throw new Unwrappable(`it has both "${key}" and "${other}"`);
  if (typeof entry[key] !== "string") throw new Unwrappable(`its "${key}" is not a text`);
  if (/^wss?:/i.test(entry[key])) throw new Unwrappable("the proxy has no WebSocket transport");
  return key;
}

/** Where an entry does not say, its host tries both transports, and the path is the best sign. */
function hasOldTransport(entry: Entry, url: string, host: Host): boolean {
  const says = host === CODEX || "httpUrl" in entry || (host !== OPENCODE && "type" in entry);
  return says ? entry.type === "sse" : /\/sse\/?(\?|$)/.test(url);
}

/** The entry with an empty command, and the flags by which the proxy reaches its server. */
export function asCommand(entry: Entry, host: Host): Rewritten & { readonly flags: string[] } {
  const { headers, env, localType } = wordsOf(host);
  const urlKey = urlKeyOf(entry);
  const url = String(entry[urlKey]);
  const given = Object.entries(tableAt(entry[headers]));
  const variables = Object.fromEntries(given.map(([name, value]) => [variableOf(name), value]));
  if (Object.keys(variables).length < given.length) {
    throw new Unwrappable("two of its headers have nearly the same name");
  }
  const passed = Object.entries(tableAt(entry.env_http_headers)) as [string, string][];
  const bearer = typeof entry[BEARER] === "string" ? [entry[BEARER]] : [];
  const hasToken = [...given, ...passed].some(([name]) => /^authorization$/i.test(name));
  const signIn = signInOf(entry, host, hasToken || bearer.length > 0);
  if (signIn.clientSecret) variables[CLIENT_SECRET] = signIn.clientSecret;
  if (!PLAIN_URL.test(url)) variables[SERVER_URL] = url;
  const forwarded = [
    ...bearer,
    ...passed.map(([, variable]) => variable),
    ...(host === CODEX && signIn.flags.length > 0 ? DESKTOP : []),
  ];

  const renames: Rename[] = [
    { from: [urlKey], to: "command" },
    { from: [BEARER], to: "env_vars" },
  ];
  // Where the entry has variables of its own, the headers stay, and their values are copied.
  const moves = headers in entry && !(env in entry);
  if (moves) {
    renames.push({ from: [headers], to: env });
    renames.push(...given.map(([name]) => ({ from: [headers, name], to: variableOf(name) })));
  }
  const gone = [
    urlKey,
    BEARER,
    ...(moves ? [headers] : []),
    ...(host === CODEX ? CODEX_URL_ONLY : []),
  ];
  const type = typeof entry.type === "string" ? [`type=${entry.type}`] : [];
  const hasVariables = moves || Object.keys(variables).length > 0;
  return {
    renames,
    after: {
      ...without(entry, gone),
      ...(type.length > 0 && { type: localType }),
      command: host === OPENCODE ? [] : "",
      ...(hasVariables && { [env]: { ...tableAt(entry[env]), ...variables } }),
      ...(forwarded.length > 0 && { env_vars: forwarded }),
    },
    flags: [
      ...(SERVER_URL in variables ? ["--url-env", SERVER_URL] : ["--url", url]),
      ...(hasOldTransport(entry, url, host) ? ["--sse"] : []),
      ...given.flatMap(([name]) => ["--header-env", `${name}=${variableOf(name)}`]),
      ...passed.flatMap(([name, variable]) => ["--header-env", `${name}=${variable}`]),
      ...bearer.flatMap((variable) => ["--bearer-env", variable]),
      ...signIn.flags,
      ...["--was", [...type, urlKey, ...[headers, env].filter((key) => key in entry)].join()],
    ],
  };
}

/** What `--was` would say of an entry that lacks it: one written by hand, or by version 1.0. */
function likelyKeys(entry: Entry, host: Host, file: string): string[] {
  const { env, remoteType } = wordsOf(host);
  const name = basename(file).toLowerCase();
  if ("type" in entry) return [`type=${remoteType}`, "url", env];
  if (name === "mcp_config.json") return ["serverUrl", env];
  return [host.bareVariables ? "httpUrl" : "url", ...(host === CODEX ? [] : [env])];
}

/** The opposite of `asCommand`. Values that were edited since, such as a new token, are kept. */
export function asRemote(entry: Entry, flags: string[], host: Host, file: string): Rewritten {
  const { headers, env } = wordsOf(host);
  const was = valuesOf(flags, "--was").at(-1)?.split(",") ?? likelyKeys(entry, host, file);
  const urlKey = URL_KEYS.find((key) => was.includes(key)) ?? "url";
  const type = was.find((key) => key.startsWith("type="))?.slice("type=".length);
  const variables = tableAt(entry[env]);
  const urlEnv = valuesOf(flags, "--url-env").at(-1);
  const url = urlEnv === undefined ? valuesOf(flags, "--url").at(-1) : variables[urlEnv];
  if (url === undefined) {
    throw new Unwrappable("its URL is in a variable that it does not set. Edit it by hand");
  }
  const named = valuesOf(flags, "--header-env").map((pair) => pair.split("=") as [string, string]);
  const held = named.filter(([, variable]) => Object.hasOwn(variables, variable));
  const passed = named.filter((pair) => !held.includes(pair));
  const bearer = valuesOf(flags, "--bearer-env").at(-1);
  if (host !== CODEX && (bearer !== undefined || passed.length > 0)) {
    throw new Unwrappable("its headers are in variables that it does not set. Edit it by hand");
  }
  const values = Object.fromEntries([
    ...held.map(([name, variable]) => [name, variables[variable]]),
    ...valuesOf(flags, "--header").map((line) => line.split(/: ?(.*)/s, 2)),
  ]) as Entry;

  const renames: Rename[] = [
    { from: ["command"], to: urlKey },
    { from: ["env_vars"], to: BEARER },
  ];
  const keepsVariables = was.includes(env) && env in entry;
  if (!keepsVariables && was.includes(headers)) {
    renames.push({ from: [env], to: headers });
    renames.push(...held.map(([name, variable]) => ({ from: [env, variable], to: name })));
  }
  const ours = [CLIENT_SECRET, urlEnv ?? "", ...held.map(([, variable]) => variable)];
  return {
    renames,
    after: {
      ...(passed.length > 0 && { env_http_headers: Object.fromEntries(passed) }),
      ...without(entry, ["command", "args", "env_vars", env, ...(host === CODEX ? ["cwd"] : [])]),
      ...(type !== undefined && { type }),
      [urlKey]: url,
      ...(bearer !== undefined && { [BEARER]: bearer }),
      ...((was.includes(headers) || Object.keys(values).length > 0) && { [headers]: values }),
      ...(keepsVariables && { [env]: without(variables, ours) }),
    },
  };
}
