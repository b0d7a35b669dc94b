import { InvalidTokenError } from "@modelcontextprotocol/sdk/server/auth/errors.js";
import type { OAuthTokenVerifier } from "@modelcontextprotocol/sdk/server/auth/provider.js";
import { jwtVerify, SignJWT } from "jose";
import { z } from "zod";
import type { Settings } from "../settings.js";
import { MAX_NAME_LENGTH } from "../tickets/ticket.js";
import { UserError } from "../user-error.js";

const AUDIENCE = "ticket-server";
const ALGORITHM = "HS256";

// MySQL ignores trailing spaces, so "agent-01 " would get the rights of "agent-01".
const name = z
  .string()
  .max(MAX_NAME_LENGTH)
  .regex(/^\S(.*\S)?$/);
const Claims = z.object({ sub: name, org: name, exp: z.number() });

/** What the verifier leaves in `authInfo.extra`. */
export const Member = z.object({ org: name, subject: name });

export function signingKey({ JWT_SECRET }: Settings): Uint8Array {
  if (JWT_SECRET) return new TextEncoder().encode(JWT_SECRET);
  throw new UserError("Set JWT_SECRET to 32 or more random characters: openssl rand -hex 32");
}

export function mintToken(
  key: Uint8Array,
  { org, subject }: z.infer<typeof Member>,
  minutes: number,
): Promise<string> {
  return new SignJWT({ org })
    .setProtectedHeader({ alg: ALGORITHM })
    .setSubject(subject)
    .setAudience(AUDIENCE)
    .setIssuedAt()
    .setExpirationTime(`${minutes} minutes`)
    .sign(key);
}

export function tokenVerifier(key: Uint8Array): OAuthTokenVerifier {
  return {
    async verifyAccessToken(token) {
      try {
        const rules = { algorithms: [ALGORITHM], audience: AUDIENCE };
        const { sub, org, exp } = Claims.parse((await jwtVerify(token, key, rules)).payload);
        const extra = { org, subject: sub };
        return { token, clientId: AUDIENCE, scopes: [], expiresAt: exp, extra };
      } catch {
        // The SDK answers 401 to this class alone, and 500 to any other.
        throw new InvalidTokenError("The token is invalid or has expired");
      }
    },
  };
}
