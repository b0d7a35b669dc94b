import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { limitedFetch } from "@mcp-pagination/collector";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ticketToken } from "./credentials.js";
import type { Options } from "./options.js";

/** The server gets its own settings, and not the model's key. */
const SERVER_SETTING =
  /^(DATABASE_URL|LOG_LEVEL|PAGE_BYTES|PAGINATION_SECRETS|(REDIS|CSV|WALKS?|FROZEN)_.*|PG[A-Z]+)$/;

/** Beside this file in the all-in-one package, and a dependency in the repository. */
function serverProgram(): string {
  const beside = fileURLToPath(new URL("ticket-server.js", import.meta.url));
  if (existsSync(beside)) return beside;
  return createRequire(import.meta.url).resolve("@mcp-pagination/ticket-server/dist/main.js");
}

function localServer({
  csv,
  column = [],
  csvStatus = [],
  dateOrder,
  dateLanguage,
  csvTimeZone,
}: Options): Transport {
  const flags = [
    ...Object.entries({
      csv,
      "date-order": dateOrder,
      "date-language": dateLanguage,
      "csv-time-zone": csvTimeZone,
    }),
    ...column.map((pair) => ["column", pair] as const),
    ...csvStatus.map((pair) => ["csv-status", pair] as const),
  ];
  const settings = Object.entries(process.env).filter(([name]) => SERVER_SETTING.test(name));
  return new StdioClientTransport({
    command: process.execPath,
    args: [
      serverProgram(),
      ...flags.flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`)),
    ],
    env: Object.fromEntries(settings) as Record<string, string>,
  });
}

function remoteServer(url: URL): Transport {
  const token = ticketToken();
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  return new StreamableHTTPClientTransport(url, { requestInit: { headers }, fetch: limitedFetch });
}

export async function connect(options: Options): Promise<Client> {
  const { url } = options;
  const client = new Client({ name: "ticket-report", version: "1.0.0" });
  try {
    await client.connect(url ? remoteServer(url) : localServer(options));
    return client;
  } catch (cause) {
    if (!url) throw new Error("The ticket server did not start.", { cause });
    const { code, message } = cause as Error & { code?: unknown };
    const why = code === 401 ? "it wants a valid token in TICKET_TOKEN" : message;
    throw new Error(`Cannot connect to ${url.origin}: ${why}.`, { cause });
  }
}
