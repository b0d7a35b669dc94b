import { sha256 } from "@noble/hashes/sha2.js";
import { builtin } from "./builtin.js";
import { toBase64Url, toUtf8 } from "./bytes.js";

const native = /* @__PURE__ */ builtin("crypto");

/**
 * The first characters of a text's SHA-256 in base64url, of 43 in all. Stored tokens, checkpoints
 * and store keys depend on it. Node's own hash is many times faster.
 */
export function digest(text: string, length = 22): string {
  const whole = native?.hash
    ? native.hash("sha256", text, "base64url")
    : toBase64Url(sha256(toUtf8(text)));
  return whole.slice(0, length);
}
