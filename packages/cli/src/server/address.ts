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
