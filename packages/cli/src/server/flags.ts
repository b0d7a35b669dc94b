import { Option, type Command } from "commander";
import { repeatable } from "../usage.js";

export interface ServerFlags {
  readonly url?: string | undefined;
  readonly urlEnv?: string | undefined;
  readonly header?: string[] | undefined;
  readonly headerEnv?: string[] | undefined;
  readonly bearerEnv?: string | undefined;
  readonly config?: string | undefined;
  readonly server?: string | undefined;
  readonly env?: string[] | undefined;
}

/** What a server at a URL may need that only mcp-remote does. */
export interface BridgeFlags {
  readonly oauth?: boolean | undefined;
  readonly oauthScope?: string | undefined;
  readonly oauthResource?: string | undefined;
  readonly oauthClientId?: string | undefined;
  readonly oauthRedirect?: string | undefined;
  readonly sse?: boolean | undefined;
}

export const CLIENT_SECRET = "MCP_OAUTH_CLIENT_SECRET";
export const SERVER_URL = "MCP_SERVER_URL";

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
    .addOption(new Option("--url-env <VAR>", "the variable that holds its URL").conflicts("url"))
    .option("--header <'K: V'>", "a header for that server", repeatable)
    .option("--header-env <K=VAR>", "a header whose value is in a variable, if set", repeatable)
    .option("--bearer-env <VAR>", "the variable that holds a bearer token")
    .option("--config <file>", "a host's file of servers")
    .option("--server <name>", "which of that file's servers");
}

export function addBridgeOptions(command: Command): Command {
  const detail = (flag: string, help: string): Option =>
    new Option(flag, help).implies({ oauth: true });
  return (
    command
      .option("--oauth", "sign in through a browser, if the server at the URL asks for that")
      .addOption(detail("--oauth-scope <scopes>", "the scopes to ask for"))
      .addOption(detail("--oauth-resource <url>", "the resource to ask for"))
      .addOption(detail("--oauth-client-id <id>", `a registered client; see ${CLIENT_SECRET}`))
      .addOption(detail("--oauth-redirect <url>", "that client's address on this computer"))
      .option("--sse", "the server at the URL has the old SSE transport")
      // `wrap --undo` reads it: the keys that the entry had, such as "type=http,url,headers".
      .addOption(new Option("--was <keys>").hideHelp())
  );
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
