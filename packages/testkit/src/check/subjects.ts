import { catalogPages, parseProfile, toolPages } from "@mcp-pagination/collector";
import type { McpClient, PageRead, Pages, Token } from "@mcp-pagination/collector";
import { CATALOGS, type CatalogName } from "@mcp-pagination/contract";
import { noPage, seenPage } from "./answer.js";
import type { CheckedTool } from "./options.js";
import type { Requester } from "./requester.js";
import type { Args, Subject } from "./subject.js";

export interface Connection {
  readonly client: McpClient;
  readonly second: McpClient | undefined;
  readonly requester: Requester;
}

function fetcher(
  { client, second, requester }: Connection,
  kind: Subject["kind"],
  open: (client: McpClient, args: Args | undefined) => Pages,
  onPage: (page: PageRead) => void,
): Subject["fetch"] {
  // The checks hold tokens as text; a number goes back as the number that it was.
  const issued = new Map<string, Token>();
  let key: readonly string[] | undefined;
  return async ({ token, size, received, args, second: asSecond }) => {
    const pages = open((asSecond && second) || client, args);
    const sent = token === undefined ? undefined : (issued.get(token) ?? token);
    const reading = await requester.read(pages, { token: sent, pageSize: size, received });
    if (!reading.ok) return noPage(reading, kind, [token ?? "", ...issued.keys()]);
    if (reading.next !== undefined) issued.set(String(reading.next), reading.next);
    key ??= reading.key;
    onPage(reading);
    return seenPage({ ...reading, key }, kind);
  };
}

export function catalogSubject(
  connection: Connection,
  catalog: CatalogName,
  onPage: (page: PageRead) => void,
): Subject {
  const fetch = fetcher(connection, "catalog", (client) => catalogPages(client, catalog), onPage);
  const name = CATALOGS[catalog].method;
  return { name, kind: "catalog", hasTokens: true, takesSize: false, fetch };
}

export function toolSubject(connection: Connection, tool: CheckedTool): Subject {
  const { name, profile, key } = tool;
  const kind = profile === undefined ? "contract" : "profile";
  const described = profile && typeof profile !== "function" ? parseProfile(profile) : undefined;
  let hasTokens = !described || described.step?.by === "token";
  // Not in bulk: the pages to check are those that a model gets.
  const open = (client: McpClient, args = tool.args): Pages =>
    toolPages(client, name, args, { profile, key, bulk: false });
  // So that a mistake in the options throws before anything is sent.
  open(connection.client);

  return {
    name,
    kind,
    get hasTokens() {
      return hasTokens;
    },
    takesSize: !described || described.size !== undefined,
    fetch: fetcher(connection, kind, open, ({ next }) => {
      if (!described && typeof next === "number") hasTokens = false;
    }),
  };
}
