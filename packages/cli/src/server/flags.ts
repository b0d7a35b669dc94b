import { Option, type Command } from "commander";
import { repeatable } from "../usage.js";

export interface ServerFlags {
  readonly url?: string | undefined;
  readonly header?: string[] | undefined;
  readonly config?: string | undefined;
  readonly server?: string | undefined;
  readonly env?: string[] | undefined;
}

/** The year of the protocol's revision: `initialize` up to 2025, no handshake from 2026. */
export type Era = "2025" | "2026";

export interface ClientFlags extends ServerFlags {
  readonly protocol?: Era | undefined;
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

/** For a command that is itself the server's client. */
export function addClientOptions(command: Command): Command {
  return addServerOptions(command).addOption(
    new Option("--protocol <year>", "speak only this era; by default, whichever works").choices([
      "2025",
      "2026",
    ]),
  );
}
