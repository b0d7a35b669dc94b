import { concatBytes, randomBytes, toUtf8 } from "@mcp-pagination/lib";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { aesGcm, TAG_BYTES, type Gcm } from "./aes-gcm.js";
import { SEALED_V1 } from "./spelling.js";

// A sealed token is AES-256-GCM: version (1 byte), nonce (12), ciphertext, tag (16).
const NONCE_BYTES = 12;
const HEADER_BYTES = 1 + NONCE_BYTES;

/** The label names the format, so a token whose version byte was changed meets another key. */
export function deriveKey(secret: string): Gcm {
  return aesGcm(hkdf(sha256, toUtf8(secret), undefined, toUtf8("mcp-pagination/sealed/1"), 32));
}

export function seal(key: Gcm, plain: Uint8Array, associated: Uint8Array): Uint8Array {
  const nonce = randomBytes(NONCE_BYTES);
  return concatBytes(Uint8Array.of(SEALED_V1), nonce, key(nonce, associated).encrypt(plain));
}

/** Undefined where this key did not seal these bytes with this associated data. */
export function open(key: Gcm, sealed: Uint8Array, associated: Uint8Array): Uint8Array | undefined {
  if (sealed[0] !== SEALED_V1 || sealed.length <= HEADER_BYTES + TAG_BYTES) return undefined;
  try {
    return key(sealed.subarray(1, HEADER_BYTES), associated).decrypt(sealed.subarray(HEADER_BYTES));
  } catch {
    return undefined;
  }
}
