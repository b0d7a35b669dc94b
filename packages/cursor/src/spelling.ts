import { fromBase64Url, toBase64Url } from "@mcp-pagination/lib";
import { invalidToken } from "./codec.js";

/** A token's first byte. A new format takes a new number, and the old ones still open. */
export const SEALED_V1 = 1;
export const HANDLE_V1 = 2;

export const MAX_TOKEN_LENGTH = 16_384;

export function tokenBytes(token: string): Uint8Array {
  const isBase64Url =
    token.length <= MAX_TOKEN_LENGTH && token.length % 4 !== 1 && /^[\w-]*$/.test(token);
  if (!isBase64Url) throw invalidToken();
  const bytes = fromBase64Url(token);
  // Decoding skips spare bits, so several spellings give the same bytes.
  if (toBase64Url(bytes) !== token) throw invalidToken();
  return bytes;
}
