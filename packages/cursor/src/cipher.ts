import {
  createCipheriv,
  createDecipheriv,
  createSecretKey,
  hkdfSync,
  type KeyObject,
} from "node:crypto";
import { random } from "./random.js";
import { SEALED_V1 } from "./spelling.js";

// A sealed token is: version (1 byte), nonce (12), ciphertext, tag (16).
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const HEADER_BYTES = 1 + NONCE_BYTES;
const OPTIONS = { authTagLength: TAG_BYTES };

/** The label names the format, so a token whose version byte was changed meets another key. */
export function deriveKey(secret: string): KeyObject {
  const key = hkdfSync("sha256", secret, "", "mcp-pagination/sealed/1", 32);
  return createSecretKey(Buffer.from(key));
}

export function seal(key: KeyObject, plain: Uint8Array, associated: Buffer): Buffer {
  const nonce = random(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", key, nonce, OPTIONS).setAAD(associated);
  const body = [cipher.update(plain), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat([Buffer.of(SEALED_V1), nonce, ...body]);
}

/** Undefined where this key did not seal these bytes with this associated data. */
export function open(key: KeyObject, sealed: Buffer, associated: Buffer): Buffer | undefined {
  if (sealed[0] !== SEALED_V1 || sealed.length <= HEADER_BYTES + TAG_BYTES) return undefined;
  const decipher = createDecipheriv("aes-256-gcm", key, sealed.subarray(1, HEADER_BYTES), OPTIONS);
  decipher.setAAD(associated).setAuthTag(sealed.subarray(-TAG_BYTES));
  const plain = decipher.update(sealed.subarray(HEADER_BYTES, -TAG_BYTES));
  try {
    decipher.final();
    return plain;
  } catch {
    return undefined;
  }
}
