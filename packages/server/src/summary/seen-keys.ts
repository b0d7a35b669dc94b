const BITS = 25;
const BITS_PER_KEY = 16;
/** Up to this many keys, a new one is taken for an old one less than once in 10^14 times. */
const SURE_KEYS = 250_000;

/** Shorter texts come first, so that 9 is below 10. */
const below = (a: string, b: string): boolean =>
  a.length === b.length ? a < b : a.length < b.length;

/**
 * A row that moves during a live walk may come twice. This is a Bloom filter of a fixed 4 MiB: it
 * never calls an old key new, but as it fills it may take a new key for an old one.
 */
export class SeenKeys {
  readonly #bits = new Uint8Array(2 ** BITS / 8);
  #count = 0;
  #lowest = "";
  #highest = "";

  add(key: string): "new" | "old" | "unsure" {
    // Ids that only rise or fall are known to be new, however full the filter is.
    const lowest = this.#count === 0 || below(key, this.#lowest);
    const highest = below(this.#highest, key);
    if (lowest) this.#lowest = key;
    if (highest) this.#highest = key;
    const unmarked = this.#mark(key);
    if (!unmarked && !lowest && !highest) return this.#count <= SURE_KEYS ? "old" : "unsure";
    this.#count++;
    return "new";
  }

  /** Sets the key's bits, and tells whether any was clear. */
  #mark(key: string): boolean {
    let [low, high] = [0x811c9dc5, 0x27d4eb2f];
    for (let at = 0; at < key.length; at++) {
      low = Math.imul(low ^ key.charCodeAt(at), 0x9e3779b1);
      high = Math.imul(high ^ key.charCodeAt(at), 0x85ebca6b);
      low ^= low >>> 15;
      high ^= high >>> 13;
    }
    let clear = 0;
    for (let turn = 0; turn < BITS_PER_KEY; turn++) {
      low = (Math.imul(low ^ (low >>> 15), 0x9e3779b1) + high) | 0;
      const bit = low >>> (32 - BITS);
      const byte = this.#bits[bit >>> 3] as number;
      clear |= ~byte & (1 << (bit & 7));
      this.#bits[bit >>> 3] = byte | (1 << (bit & 7));
    }
    return clear !== 0;
  }
}
