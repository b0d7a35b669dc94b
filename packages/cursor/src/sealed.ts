import { refuseUnknown, toBase64Url, toUtf8 } from "@mcp-pagination/lib";
import type { Gcm } from "./aes-gcm.js";
import { deriveKey, open, seal } from "./cipher.js";
import { bindingText, invalidToken, unexpired, type Codec } from "./codec.js";
import { handleCodec, type HandleStore } from "./handle.js";
import { pack, unpack } from "./packing.js";
import { HANDLE_V1, MAX_TOKEN_LENGTH, tokenBytes } from "./spelling.js";

export interface SealedCodecOptions {
  /** Random strings of 32 characters or more. The first seals; all of them open. */
  readonly secrets: readonly string[];
  /** With a store, a token that would pass 512 characters becomes a short handle. */
  readonly store?: HandleStore | undefined;
}

const MIN_SECRET_LENGTH = 32;
/** A model must copy the token without a slip, and pays for each character twice. */
const COMFORTABLE_LENGTH = 512;

function deriveKeys(secrets: unknown): [Gcm, ...Gcm[]] {
  const advice = "Make one with: openssl rand -base64 32";
  const [first, ...rest] = (Array.isArray(secrets) ? secrets : []).map((secret: unknown, index) => {
    if (typeof secret === "string" && secret.length >= MIN_SECRET_LENGTH) return deriveKey(secret);
    throw new TypeError(
      `secrets[${index}] must be a string of ${MIN_SECRET_LENGTH} characters or more. ${advice}`,
    );
  });
  if (!first) throw new TypeError(`secrets must be an array of at least one secret. ${advice}`);
  return [first, ...rest];
}

/** Tokens that carry their own state, encrypted, so that any process with the secret opens them. */
export function sealedCodec(options: SealedCodecOptions): Codec {
  refuseUnknown("sealedCodec", options, ["secrets", "store"]);
  const { secrets, store } = options;
  const keys = deriveKeys(secrets);
  const handles = store && handleCodec(store);

  return {
    async encode(state, binding) {
      const sealed = seal(keys[0], pack(state), toUtf8(bindingText(binding)));
      const token = toBase64Url(sealed);
      if (handles && token.length > COMFORTABLE_LENGTH) return handles.encode(state, binding);
      if (token.length <= MAX_TOKEN_LENGTH) return token;
      throw new RangeError(
        `This position needs a token of ${token.length} characters, above the limit of ${MAX_TOKEN_LENGTH}. Sort by shorter values, or add a store.`,
      );
    },

    async decode(token, binding) {
      const bytes = tokenBytes(token);
      if (handles && bytes[0] === HANDLE_V1) return handles.decode(token, binding);
      const associated = toUtf8(bindingText(binding));
      for (const key of keys) {
        const plain = open(key, bytes, associated);
        if (plain) return unexpired(unpack(plain));
      }
      throw invalidToken();
    },
  };
}
