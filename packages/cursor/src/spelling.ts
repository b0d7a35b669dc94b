import { invalidToken } from "./codec.js";

/** A token's first byte. A new format takes a new number, and the old ones still open. */
export const SEALED_V1 = 1;
export const HANDLE_V1 = 2;

export const MAX_TOKEN_LENGTH = 16_384;

export function tokenBytes(token: string): Buffer {
  if (token.length > MAX_TOKEN_LENGTH) throw invalidToken();
  const bytes = Buffer.from(token, "base64url");
  // Node's decoder skips stray characters and spare bits, so many spellings give the same bytes.
  if (bytes.toString("base64url") !== token) throw invalidToken();
  return bytes;
}
