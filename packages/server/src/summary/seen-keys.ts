const SLOTS = 2 ** 19;
const PROBES = 32;

/** 53 bits from two independent lanes. Never 0, which marks an empty slot. */
function fingerprint(text: string): number {
  let [low, high] = [0x811c9dc5, 0x27d4eb2f];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x9e3779b1);
    high = Math.imul(high ^ text.charCodeAt(at), 0x85ebca6b);
    low ^= low >>> 15;
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

/**
 * A row that moves during a live walk may come twice. This remembers keys in a fixed 4 MiB: all
 * of the first quarter of a million, and after that ever fewer of the oldest.
 */
export class SeenKeys {
  readonly #slots = new Float64Array(SLOTS);

  /** False for a key that was added before. */
  add(key: string): boolean {
    const print = fingerprint(key);
    const home = print % SLOTS;
    let slot = home;
    for (let probe = 1; probe <= PROBES && this.#slots[slot] !== 0; probe++) {
      if (this.#slots[slot] === print) return false;
      slot = (slot + probe) % SLOTS;
    }
    this.#slots[this.#slots[slot] === 0 ? slot : home] = print;
    return true;
  }
}
