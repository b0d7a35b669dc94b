// How a host would sign in to a server at a URL, said again in the proxy's flags.
import { z } from "zod";
import { CODEX, OPENCODE, type Host } from "../server/hosts.js";
import type { Entry } from "./edits/layout.js";
import { Unwrappable } from "./entry.js";

const Scopes = z.union([z.string(), z.array(z.string()).transform((all) => all.join(" "))]);
const OAuth = z
  .strictObject({
    enabled: z.boolean(),
    scope: Scopes,
    scopes: Scopes,
    clientId: z.string(),
    client_id: z.string(),
    clientSecret: z.string(),
    callbackPort: z.number(),
    callback_port: z.number(),
    redirectUri: z.string(),
    callback_url: z.string(),
  })
  .partial();
type OAuth = z.infer<typeof OAuth>;

/** With any other value of these keys, only the host itself can get the credential. */
const SignIn = z
  .object({
    oauth: z.preprocess(
      (given) => (typeof given === "boolean" ? { enabled: given } : given),
      OAuth,
    ),
    oauth_resource: z.string(),
    scopes: Scopes,
    auth: z.literal("oauth"),
    authProviderType: z.literal("dynamic_discovery"),
    headersHelper: z.never(),
    http_headers_helper: z.never(),
    bearer_token: z.never(),
  })
  .partial();

/** A registered client may only be sent back to the address that its host has always used. */
function redirectOf(oauth: OAuth, host: Host): string | undefined {
  const given = oauth.redirectUri ?? oauth.callback_url;
  const port = oauth.callbackPort ?? oauth.callback_port;
  if (given !== undefined) return given;
  if (host === OPENCODE && (port ?? oauth.clientId)) {
    return `http://127.0.0.1:${port ?? 19876}/mcp/oauth/callback`;
  }
  return port ? `http://${host === CODEX ? "127.0.0.1" : "localhost"}:${port}/callback` : undefined;
}

export interface SignInFlags {
  readonly flags: string[];
  readonly clientSecret?: string | undefined;
}

/** A host signs in whenever a server asks, unless the entry has a token or says not to. */
export function signInOf(entry: Entry, host: Host, hasToken: boolean): SignInFlags {
  const parsed = SignIn.safeParse(entry);
  if (!parsed.success) {
    const keys = parsed.error.issues.flatMap((issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => `oauth.${key}`)
        : issue.path.join("."),
    );
    throw new Unwrappable(`only the host can sign in with its ${keys.join(", ")}`);
  }
  const { oauth, oauth_resource: resource, scopes } = parsed.data;
  if (oauth ? oauth.enabled === false : hasToken) return { flags: [] };
  const details = Object.entries({
    "--oauth-scope": oauth?.scope ?? oauth?.scopes ?? scopes,
    "--oauth-resource": resource,
    "--oauth-client-id": oauth?.clientId ?? oauth?.client_id,
    "--oauth-redirect": oauth && redirectOf(oauth, host),
  }).flatMap(([flag, value]) => (value ? [flag, value] : []));
  return { flags: ["--oauth", ...details], clientSecret: oauth?.clientSecret };
}
