import type { Command } from "commander";
import { repeatable, UsageError } from "../usage.js";
import { httpAddress, type Address } from "./address.js";
import { addressInConfig } from "./config-file.js";

export interface ServerFlags {
  readonly url?: string | undefined;
  readonly header?: string[] | undefined;
  readonly config?: string | undefined;
  readonly server?: string | undefined;
  readonly env?: string[] | undefined;
}

/** The action then receives the server's command as its first argument. */
export function addServerOptions(command: Command): Command {
  return command
    .argument("[command...]", "after --, a command that serves MCP over stdio")
    .option("--env <K=V>", "a variable for that command; K alone passes yours on", repeatable)
    .option("--url <url>", "a Streamable HTTP server")
    .option("--header <'K: V'>", "a header for that server", repeatable)
    .option("--config <file>", 'a host\'s file with "mcpServers" or "servers"')
    .option("--server <name>", "which of that file's servers");
}

function header(text: string): [string, string] {
  const colon = text.indexOf(":");
  if (colon < 1) throw new UsageError('Write --header as "Name: value".');
  return [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
}

function variable(text: string): [string, string] {
  const [name = "", ...rest] = text.split("=");
  const value = rest.length > 0 ? rest.join("=") : process.env[name];
  if (name && value !== undefined) return [name, value];
  throw new UsageError("Write --env as NAME=value, or as the name of a variable that is set.");
}

/** The same server with more headers or variables, which replace those of the same name. */
export function withCredentials(
  address: Address,
  flags: Pick<ServerFlags, "header" | "env">,
): Address {
  const { header: headers = [], env = [] } = flags;
  if ("url" in address) {
    if (env.length > 0) throw new UsageError("--env is for a command. Use --header with a URL.");
    return httpAddress(address.url.href, [
      ...Object.entries(address.headers),
      ...headers.map(header),
    ]);
  }
  if (headers.length > 0) throw new UsageError("--header is for a URL. Use --env with a command.");
  return { ...address, env: { ...address.env, ...Object.fromEntries(env.map(variable)) } };
}

export function addressOf([command, ...args]: readonly string[], flags: ServerFlags): Address {
  const { url, config, server } = flags;
  if ([command, url, config].filter((way) => way !== undefined).length !== 1) {
    throw new UsageError("Name the server in one way: --url URL, --config FILE, or -- COMMAND.");
  }
  if (config !== undefined) return withCredentials(addressInConfig(config, server), flags);
  if (server !== undefined) throw new UsageError("--server goes with --config.");
  return withCredentials(
    command === undefined ? httpAddress(url ?? "", []) : { command, args, env: {} },
    flags,
  );
}
