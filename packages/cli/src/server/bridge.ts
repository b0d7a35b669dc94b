// We write no OAuth of our own. mcp-remote signs in, and keeps its tokens in ~/.mcp-auth.
import { UsageError } from "../usage.js";
import { ownProgram } from "../wrap/own-program.js";
import type { Address, HttpAddress, StdioAddress } from "./address.js";
import { CLIENT_SECRET, SERVER_URL, type BridgeFlags } from "./flags.js";

const PROBE_MS = 5000;
/** RFC 9728. A server may answer anyone at first, and ask for a sign-in only to call a tool. */
const METADATA = "/.well-known/oauth-protected-resource";
const PING = JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" });

async function probe(url: URL, init?: RequestInit): Promise<{ status: number; json: boolean }> {
  const signal = AbortSignal.timeout(PROBE_MS);
  const { status, headers, body } = await fetch(url, { ...init, redirect: "manual", signal });
  await body?.cancel();
  return { status, json: headers.get("content-type")?.includes("json") ?? false };
}

/** Whether the server is seen to need no sign-in. mcp-remote serves either kind, so doubt says no. */
async function isOpen({ url, headers }: HttpAddress): Promise<boolean> {
  const accept = "application/json, text/event-stream";
  const all = { ...headers, accept, "content-type": "application/json" };
  try {
    const [ping, ...documents] = await Promise.all([
      probe(url, { method: "POST", headers: all, body: PING }),
      ...[METADATA + url.pathname, METADATA].map((path) => probe(new URL(path, url))),
    ]);
    // 400: it wants a session first. 404: revision 2026-07-28 has no ping.
    const heard = ping.status < 300 || ping.status === 400 || (ping.status === 404 && ping.json);
    return heard && !documents.some(({ status, json }) => status === 200 && json);
  } catch {
    return false;
  }
}

function redirectArguments(text: string): string[] {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" || !url.port) {
    throw new UsageError("Write --oauth-redirect as http://localhost:PORT/PATH.");
  }
  return [url.port, "--host", url.hostname, "--callback-path", url.pathname];
}

function signInArguments(flags: BridgeFlags): string[] {
  const { oauth, oauthScope: scope, oauthResource, oauthClientId, oauthRedirect } = flags;
  if (!oauth) return ["--no-oauth"];
  const secret = process.env[CLIENT_SECRET] ? `\${${CLIENT_SECRET}}` : undefined;
  const client = { client_id: oauthClientId, client_secret: secret };
  return [
    // The port has to follow the URL.
    ...(oauthRedirect ? redirectArguments(oauthRedirect) : []),
    ...(oauthClientId ? ["--static-oauth-client-info", JSON.stringify(client)] : []),
    ...(scope ? ["--static-oauth-client-metadata", JSON.stringify({ scope })] : []),
    ...(oauthResource ? ["--resource", oauthResource] : []),
    ...["--auth-timeout", "300"],
  ];
}

/** mcp-remote fills in `${NAME}` itself, so no credential is among its arguments. */
function mcpRemote({ url, headers }: HttpAddress, flags: BridgeFlags): StdioAddress {
  const variable = (at: number): string => `MCP_REMOTE_HEADER_${at}`;
  const viaProxy =
    url.protocol === "https:" && (process.env.HTTPS_PROXY ?? process.env.https_proxy);
  return {
    command: process.execPath,
    args: [
      ...[ownProgram().script, "bridge", "--"],
      ...signInArguments(flags),
      ...(flags.sse ? ["--transport", "sse-only"] : ["--protocol", "auto"]),
      ...(url.protocol === "http:" ? ["--allow-http"] : []),
      ...(viaProxy ? ["--enable-proxy"] : []),
      ...Object.keys(headers).flatMap((name, at) => ["--header", `${name}:\${${variable(at)}}`]),
    ],
    env: {
      [SERVER_URL]: url.href,
      ...Object.fromEntries(Object.values(headers).map((value, at) => [variable(at), value])),
    },
  };
}

/** The address as it is, or else the command that reaches it. */
export async function bridged(address: Address, flags: BridgeFlags): Promise<Address> {
  if (!flags.oauth && !flags.sse) return address;
  if (!("url" in address)) throw new UsageError("--oauth and --sse are for a server at a URL.");
  const command = mcpRemote(address, flags);
  return !flags.sse && (await isOpen(address)) ? address : command;
}
