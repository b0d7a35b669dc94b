import { concatBytes, digest, randomBytes, toBase64Url } from "@mcp-pagination/lib";
import { bindingText, invalidToken, unexpired, type Binding, type Codec } from "./codec.js";
import { pack, unpack } from "./packing.js";
import { HANDLE_V1, tokenBytes } from "./spelling.js";

/** Where handles are kept. Every store of `@mcp-pagination/store` is one. */
export interface HandleStore {
  get(key: string): Promise<Uint8Array | undefined>;
  put(key: string, value: Uint8Array, options: { owner: string; ttlMs: number }): Promise<void>;
}

const RANDOM_BYTES = 16;
/** A record outlives its walk by this much, so that a late caller is told `expired`. */
const GRACE_MS = 10 * 60_000;

/** Another caller's handle finds no record, and a reader of the store learns no handle. */
function recordKey(handle: string, binding: Binding): string {
  return `handle:1:${digest(handle + bindingText(binding), Infinity)}`;
}

/** Tokens of 23 characters that stand for state kept in a store. */
export function handleCodec(store: HandleStore): Codec {
  return {
    async encode(state, binding) {
      const handle = toBase64Url(concatBytes(Uint8Array.of(HANDLE_V1), randomBytes(RANDOM_BYTES)));
      await store.put(recordKey(handle, binding), pack(state), {
        owner: JSON.stringify([binding.tenant, binding.subject]),
        ttlMs: Math.max(0, state.expiresAt - Date.now()) + GRACE_MS,
      });
      return handle;
    },

    async decode(token, binding) {
      const bytes = tokenBytes(token);
      if (bytes[0] !== HANDLE_V1 || bytes.length !== 1 + RANDOM_BYTES) throw invalidToken();
      const record = await store.get(recordKey(token, binding));
      if (!record) throw invalidToken();
      return unexpired(unpack(record));
    },
  };
}
