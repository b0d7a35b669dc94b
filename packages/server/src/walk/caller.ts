import { PaginationError } from "@mcp-pagination/contract";
import { isRecord, refuseUnknown } from "@mcp-pagination/lib";
import type { PagerOptions } from "./runtime.js";

/** What the SDK's authentication found out. `clientId` names an application, not a user. */
export interface AuthInfo {
  readonly token: string;
  readonly clientId: string;
  readonly scopes: readonly string[];
  readonly expiresAt?: number | undefined;
  readonly extra?: Readonly<Record<string, unknown>> | undefined;
}

/** Who is calling. A call without authentication, such as one over stdio, has none of these. */
export interface Caller {
  readonly tenant?: string | undefined;
  readonly subject?: string | undefined;
  readonly authInfo?: AuthInfo | undefined;
}

/** Names the user behind an authenticated call. Each part must be a string or a number. */
export type Identify = (request: {
  readonly authInfo: AuthInfo & { readonly extra: Readonly<Record<string, unknown>> };
}) => Identity | undefined | Promise<Identity | undefined>;

export interface Identity {
  /** Leave the field out where there are no tenants. Given as undefined, it refuses the call. */
  readonly tenant?: unknown;
  readonly subject: unknown;
}

function name(value: unknown, part: string): string {
  if (typeof value === "string" && value.trim() !== "") return value;
  if (Number.isSafeInteger(value) || typeof value === "bigint") return String(value);
  throw new PaginationError(
    "access_denied",
    `An authenticated call has no ${part}. Return one from createPager({ identify }).`,
  );
}

export async function identifyCaller(
  { identify, allowAnonymous }: Pick<PagerOptions, "identify" | "allowAnonymous">,
  authInfo: AuthInfo | undefined,
): Promise<Caller> {
  if (!authInfo) {
    if (!identify || allowAnonymous) return {};
    throw new PaginationError(
      "access_denied",
      "A call has no authInfo. Authenticate it or, to serve such calls, set createPager({ allowAnonymous: true }).",
    );
  }
  const identity = await identify?.({ authInfo: { ...authInfo, extra: authInfo.extra ?? {} } });
  // A misspelt `tenant` would make one caller of two users who share a subject.
  refuseUnknown("What identify returns", identity, ["tenant", "subject"]);
  // `tenant: claims.org` for a token without that claim: a query may skip an undefined filter.
  const needsTenant = !allowAnonymous && isRecord(identity) && "tenant" in identity;
  return {
    tenant: needsTenant || identity?.tenant != null ? name(identity.tenant, "tenant") : undefined,
    subject: name(identity?.subject, "subject"),
    authInfo,
  };
}

/** The same text as the cursor codec's, so that handles and frozen sets share one allowance. */
export function ownerOf({ tenant, subject }: Caller): string {
  return JSON.stringify([tenant, subject]);
}
