import { UsageError } from "../usage.js";

export interface HttpAddress {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
}

export interface StdioAddress {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly cwd?: string | undefined;
}

export type Address = HttpAddress | StdioAddress;

/** No message here quotes its input, which may be a credential. */
export function httpAddress(
  text: string,
  given: readonly (readonly [string, string])[],
): HttpAddress {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError("The server's URL must start with http:// or https://.");
  }
  const headers = new Headers();
  if (url.username || url.password) {
    // fetch refuses a URL with a password, in a message that quotes it.
    const pair = decodeURIComponent(`${url.username}:${url.password}`);
    headers.set("authorization", `Basic ${Buffer.from(pair).toString("base64")}`);
    url.username = url.password = "";
  }
  try {
    for (const [name, value] of given) headers.set(name, value);
  } catch {
    throw new UsageError('A header is not valid. Write "Name: value", on one line.');
  }
  return { url, headers: Object.fromEntries(headers) };
}

/** Anything shorter is a switch and not a key, and would match ordinary words. */
const SHORTEST_SECRET = 8;
const SECRET_FLAG = /^--?[\w-]*(?:token|key|secret|password|header|auth)[\w-]*(?:=|$)/i;

/** A token that mcp-remote got by signing in is not in the address, and is known by its label. */
const LABELLED_TOKEN = /(\bBearer +|_token\\?"?[:=] ?\\?["']?)[\w.~+/-]{8,}(?![\w.~+/-]|=")=*/gi;

function urlSecrets({ url, headers }: HttpAddress): string[] {
  const basic = /^Basic (.*)/i.exec(headers.authorization ?? "")?.[1] ?? "";
  return [
    ...Object.values(headers),
    Buffer.from(basic, "base64").toString(),
    // Decoded, and as they were sent.
    ...url.searchParams.values(),
    ...url.search.split("&").map((pair) => pair.slice(pair.indexOf("=") + 1)),
    ...url.pathname.split("/").filter((part) => part.length >= 20),
  ];
}

function commandSecrets({ env, args }: StdioAddress): string[] {
  const secret = (arg: string, at: number): boolean =>
    arg.includes("://") || SECRET_FLAG.test(arg) || SECRET_FLAG.test(args[at - 1] ?? "");
  return [...Object.values(env), ...args.filter(secret)];
}

/** Returns a function that removes from a text whatever of the address may be a credential. */
export function redactor(address: Address): (text: string) => string {
  const values = "url" in address ? urlSecrets(address) : commandSecrets(address);
  // A server may quote the token alone, out of "Bearer …", a JSON value or a URL.
  const parts = values.flatMap((value) => [
    value,
    ...value
      .split(/[\s"':@=]+/)
      .filter((part) => /\d/.test(part) || part.length >= 16 || value.endsWith(part)),
  ]);
  const secrets = parts
    .filter((part) => part.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
  return (text) =>
    secrets
      .reduce((clean, secret) => clean.replaceAll(secret, "[redacted]"), text)
      .replace(LABELLED_TOKEN, "$1[redacted]");
}
