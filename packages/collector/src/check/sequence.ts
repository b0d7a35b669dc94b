/** A digest of keys in their order, however they were cut into pages. A checkpoint can carry it. */
export type Sequence = readonly [number, number];

export const NO_SEQUENCE: Sequence = [1, 2];

/** Two multiplicative hashes side by side. SHA-256 would cost more than all else that a key needs. */
export function extended(sequence: Sequence, keys: readonly (string | number)[]): Sequence {
  let [low, high] = sequence;
  for (const key of keys) {
    const small = typeof key === "number" && (key | 0) === key;
    const text = small ? "" : String(key);
    for (let at = 0; at <= text.length; at++) {
      const unit = small ? key : at < text.length ? text.charCodeAt(at) : -1;
      low = Math.imul(low ^ (low >>> 15) ^ unit, 0x9e3779b1) + 1;
      high = Math.imul(high ^ (high >>> 13) ^ unit, 0x5bd1e995) + 1;
    }
  }
  return [low, high];
}
