// A server at a URL becomes a command: `proxy --url URL --header …`.
import { isRecord } from "@mcp-pagination/lib";
import { Unwrappable, valuesOf, withProxy, type Entry } from "./entry.js";
import type { OwnProgram } from "./own-program.js";

/** Settings by which the host itself signs in, or finds a header's value. */
const SIGN_IN =
  /^(oauth|auth|authProviderType|headersHelper|bearer_token_env_var|(env_)?http_headers)$/;

export const urlOf = ({ httpUrl, url, serverUrl }: Entry): unknown => httpUrl ?? url ?? serverUrl;

export function wrapRemoteEntry(entry: Entry, own: OwnProgram): Entry {
  const { httpUrl, url, serverUrl, headers, ...rest } = entry;
  const address = String(urlOf(entry));
  const special = Object.keys(entry).find((key) => SIGN_IN.test(key));
  if (special !== undefined || entry.type === "sse" || /\/sse\/?(\?|$)/.test(address)) {
    throw new Unwrappable(
      `the proxy cannot use ${special ?? "the old SSE transport"}. Make it a command that runs npx mcp-remote URL, and wrap that`,
    );
  }
  const flags = Object.entries(isRecord(headers) ? headers : {}).flatMap(([name, value]) =>
    value === null ? [] : ["--header", `${name}: ${value as string}`],
  );
  return withProxy(
    { ...rest, ...("type" in rest && { type: "stdio" }) },
    { program: [own.node, own.script], flags: ["--url", address, ...flags], server: [] },
  );
}

/** `urlKey` is what this host calls the address. */
export function unwrapRemoteEntry(entry: Entry, flags: readonly string[], urlKey: string): Entry {
  const { command, args, ...rest } = entry;
  const headers = valuesOf(flags, "--header").map((line) => line.split(/: ?(.*)/s, 2));
  return {
    ...rest,
    ...("type" in rest && { type: "http" }),
    ["type" in rest ? "url" : urlKey]: valuesOf(flags, "--url").at(-1),
    ...(headers.length > 0 && { headers: Object.fromEntries(headers) as Entry }),
  };
}
