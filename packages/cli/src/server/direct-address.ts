import { UsageError } from "../usage.js";
import { httpAddress, type Address } from "./address.js";
import type { ServerFlags } from "./flags.js";

export function header(text: string): [string, string] {
  const colon = text.indexOf(":");
  if (colon < 1) throw new UsageError('Write --header as "Name: value".');
  return [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
}

export function variable(text: string): [string, string] {
  const [name = "", ...rest] = text.split("=");
  const value = rest.length > 0 ? rest.join("=") : process.env[name];
  if (name && value !== undefined) return [name, value];
  throw new UsageError("Write --env as NAME=value, or as the name of a variable that is set.");
}

/** The name is not quoted, in case the secret itself was given. */
function secretIn(name: string, flag: string): string {
  const value = process.env[name];
  if (!value) throw new UsageError(`The variable that ${flag} names is not set.`);
  return value;
}

export const bearerIn = (name: string, flag: string): string =>
  `Authorization: Bearer ${secretIn(name, flag)}`;

/** Other programs on the computer can read a command's arguments, and not its variables. */
function headersInVariables({ headerEnv = [], bearerEnv }: ServerFlags): string[] {
  const headers = headerEnv.flatMap((pair) => {
    const [, name, from] = /^([^=:]+)=(.+)$/.exec(pair) ?? [];
    if (!name || !from) throw new UsageError("Write --header-env as Name=VARIABLE.");
    return process.env[from] ? [`${name}: ${process.env[from]}`] : [];
  });
  return bearerEnv === undefined ? headers : [...headers, bearerIn(bearerEnv, "--bearer-env")];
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

export const withVariableHeaders = (flags: ServerFlags): ServerFlags => ({
  ...flags,
  header: [...headersInVariables(flags), ...(flags.header ?? [])],
});

export const ONE_WAY = "Name the server in one way: --url URL, --config FILE, or -- COMMAND.";

/** The server of --url or of a command. */
export function directAddress([command, ...args]: readonly string[], flags: ServerFlags): Address {
  const { urlEnv, server } = flags;
  const url = urlEnv === undefined ? flags.url : secretIn(urlEnv, "--url-env");
  if ((command === undefined) === (url === undefined)) throw new UsageError(ONE_WAY);
  if (server !== undefined) throw new UsageError("--server goes with --config.");
  return withCredentials(
    command === undefined ? httpAddress(url ?? "", []) : { command, args, env: {} },
    withVariableHeaders(flags),
  );
}
