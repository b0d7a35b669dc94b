import { createHash } from "node:crypto";
import { random } from "./random.js";

/** Ids and digests are 6 bytes: 8 characters, which pack without padding. */
export const ID_LENGTH = 8;

export function newWalkId(): string {
  return random(6).toString("base64url");
}

/** A short digest that notices change. It is not a secret, and grants nothing. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, ID_LENGTH);
}
