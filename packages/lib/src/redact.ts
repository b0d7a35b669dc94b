import { fromLatin1, fromUtf8 } from "./bytes.js";

type Table = Readonly<Record<string, string | undefined>>;
type Named = readonly [name: string, value: string];

/** How a server is reached. */
export type Credentials =
  | { readonly url: string | URL; readonly headers?: Table | undefined }
  | { readonly args?: readonly string[] | undefined; readonly env?: Table | undefined };

/** Anything shorter may be a switch and not a key, and would match ordinary words. */
const SHORTEST_SECRET = 8;
/** Under such a name a shorter value is a credential too, and is removed as a whole word. */
const SURELY_SECRET =
  /(?:password|passwd|(?<![a-z])(?:pass|pwd?|pat)|secret|token|(?:api|access).?key|authorization)$/i;
const SWITCH = /^(?:.{0,3}|true|false|none|null)$/i;
const SECRET_FLAG = /^--?[\w-]*(?:token|key|secret|password|header|auth)[\w-]*(?:=|$)/i;
/** A database URL's host is no secret, and may be the server's too. */
const URL_HOST = /(:\/\/(?:[^\s/]*@)?)[^\s/?]*/g;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/]+)@/;

/** A token that mcp-remote got by signing in is not in the address, and is known by its label. */
const LABELLED_TOKEN = /(\bBearer +|_token\\?"?[:=] ?\\?["']?)[\w.~+/-]{8,}(?![\w.~+/-]|=")=*/gi;

const pairsOf = (table: Table = {}): Named[] =>
  Object.entries(table).map(([name, value = ""]) => [name, value]);

function basicLogin(header: string): Named[] {
  try {
    const login = fromUtf8(fromLatin1(atob(/^Basic (.*)/i.exec(header)?.[1] ?? "")));
    return [
      ["", login],
      ["password", login.slice(login.indexOf(":") + 1)],
    ];
  } catch {
    // No server could decode it either.
    return [];
  }
}

function urlSecrets(url: URL, headers: readonly Named[]): Named[] {
  const unnamed = [
    // As they were sent, beside the decoded ones.
    ...url.search.split("&").map((pair) => pair.slice(pair.indexOf("=") + 1)),
    ...url.pathname.split("/").filter((part) => part.length >= 20),
  ];
  return [
    ...headers,
    ...headers.flatMap(([, value]) => basicLogin(value)),
    ["password", url.password],
    ...url.searchParams,
    ...unnamed.map((value): Named => ["", value]),
  ];
}

function argumentSecrets(args: readonly string[] = []): Named[] {
  return args.flatMap((arg, at): Named[] => {
    const before = args[at - 1] ?? "";
    if (SECRET_FLAG.test(arg)) return [[arg.replace(/=.*/s, ""), arg.replace(/^[^=]*=?/, "")]];
    return arg.includes("://") || SECRET_FLAG.test(before) ? [[before, arg]] : [];
  });
}

function shortSecrets(named: readonly Named[]): RegExp[] {
  return named
    .flatMap(([name, value]) => [
      SURELY_SECRET.test(name) ? value.replace(/^\w+ /, "") : "",
      URL_PASSWORD.exec(value)?.[1] ?? "",
    ])
    .filter((value) => value.length < SHORTEST_SECRET && !SWITCH.test(value))
    .map((value) => new RegExp(`(?<!\\w)${value.replace(/\W/g, "\\$&")}(?!\\w)`, "g"));
}

/** Returns a function that removes from a text whatever of these may be a credential. */
export function redactor(given: Credentials): (text: string) => string {
  const named =
    "url" in given
      ? urlSecrets(new URL(given.url), pairsOf(given.headers))
      : [...pairsOf(given.env), ...argumentSecrets(given.args)];
  // A server may quote the token alone, out of "Bearer …", a JSON value or a URL.
  const parts = named.flatMap(([, value]) => [
    value,
    ...value
      .replace(URL_HOST, "$1 ")
      .split(/[\s"':@=]+/)
      .filter((part) => /\d/.test(part) || part.length >= 16 || value.endsWith(part)),
  ]);
  const long = parts
    .filter((part) => part.length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
  const secrets = [...long, ...shortSecrets(named)];
  return (text) =>
    secrets
      .reduce<string>((clean, secret) => clean.replaceAll(secret, "[redacted]"), text)
      .replace(LABELLED_TOKEN, "$1[redacted]");
}
