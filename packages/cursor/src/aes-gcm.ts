import { builtin, concatBytes } from "@mcp-pagination/lib";
import { gcm } from "@noble/ciphers/aes.js";

export const TAG_BYTES = 16;

/** AES-256-GCM under one key. The ciphertext ends with its tag, and `decrypt` throws on a wrong one. */
export type Gcm = (
  nonce: Uint8Array,
  associated: Uint8Array,
) => Record<"encrypt" | "decrypt", (data: Uint8Array) => Uint8Array>;

/** Both give the same bytes. Node's own is half as fast again, and takes constant time. */
export function aesGcm(bytes: Uint8Array): Gcm {
  const node = builtin("crypto");
  if (!node) return (nonce, associated) => gcm(bytes, nonce, associated);
  const key = node.createSecretKey(bytes);
  const options = { authTagLength: TAG_BYTES };
  return (nonce, associated) => ({
    encrypt(plain) {
      const cipher = node.createCipheriv("aes-256-gcm", key, nonce, options).setAAD(associated);
      return concatBytes(cipher.update(plain), cipher.final(), cipher.getAuthTag());
    },
    decrypt(sealed) {
      const decipher = node.createDecipheriv("aes-256-gcm", key, nonce, options);
      decipher.setAAD(associated).setAuthTag(sealed.subarray(-TAG_BYTES));
      const plain = decipher.update(sealed.subarray(0, -TAG_BYTES));
      decipher.final();
      return plain;
    },
  });
}
