import { digest as sha256, randomBytes, toBase64Url } from "@mcp-pagination/lib";

/** Ids and digests are 6 bytes: 8 characters, which pack without padding. */
export const ID_LENGTH = 8;

export function newWalkId(): string {
  return toBase64Url(randomBytes(6));
}

/** A short digest that notices change. It is not a secret, and grants nothing. */
export function digest(text: string): string {
  return sha256(text, ID_LENGTH);
}
