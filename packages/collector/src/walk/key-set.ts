import { randomBytes } from "@mcp-pagination/lib";

const TEXT = 0;
const NUMBER = 1;
const INT32 = 2;

function doubled(array: Uint32Array): Uint32Array {
  const larger = new Uint32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/**
 * An exact set of keys, packed as bytes outside the JavaScript heap. A million strings in a `Set`
 * make the garbage collector hold several times their size.
 */
export class KeySet {
  size = 0;
  #bytes = new Uint8Array(1024);
  /** Key n is bytes[starts[n]] up to bytes[starts[n + 1]]. */
  #starts: Uint32Array = new Uint32Array(64);
  #hashes: Uint32Array = new Uint32Array(64);
  /** Open addressing: n + 1 for key n, and 0 for a free slot. */
  #slots = new Uint32Array(128);
  readonly #seed = randomBytes(4).reduce((seed, byte) => (seed << 8) | byte, 0);

  has(key: string | number): boolean {
    return !this.add(key, false);
  }

  /** Whether the key is new. */
  add(key: string | number, keep = true): boolean {
    const start = this.#starts[this.size] ?? 0;
    const end = this.#write(key, start);
    const hash = this.#hash(start, end);
    const mask = this.#slots.length - 1;
    let slot = hash & mask;
    for (let entry = this.#slots[slot]; entry; entry = this.#slots[(slot = (slot + 1) & mask)]) {
      if (this.#hashes[entry - 1] === hash && this.#equals(entry - 1, start, end)) return false;
    }
    if (!keep) return true;
    this.#hashes[this.size] = hash;
    this.#slots[slot] = ++this.size;
    this.#starts[this.size] = end;
    if (this.size + 1 === this.#starts.length) this.#grow();
    return true;
  }

  /** Writes after the last key, where the bytes stay only if they prove new. */
  #write(key: string | number, start: number): number {
    const small = typeof key === "number" && (key | 0) === key;
    const text = small ? "" : String(key);
    const needed = start + 5 + text.length * 3;
    if (needed > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(needed, this.#bytes.length * 2));
      larger.set(this.#bytes.subarray(0, start));
      this.#bytes = larger;
    }
    const bytes = this.#bytes;
    let end = start;
    bytes[end++] = small ? INT32 : typeof key === "number" ? NUMBER : TEXT;
    for (let shift = 0; small && shift < 32; shift += 8) bytes[end++] = key >> shift;
    // Not UTF-8, which spells all lone surrogates alike.
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (unit >= 0xff) {
        bytes[end++] = 0xff;
        bytes[end++] = unit >> 8;
      }
      bytes[end++] = unit;
    }
    return end;
  }

  /** FNV-1a, with the high bits folded into the low ones that choose the slot. */
  #hash(start: number, end: number): number {
    const bytes = this.#bytes;
    let hash = this.#seed | 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    return (hash ^ (hash >>> 13)) >>> 0;
  }

  #equals(entry: number, start: number, end: number): boolean {
    const stored = this.#bytes.subarray(this.#starts[entry], this.#starts[entry + 1]);
    return (
      stored.length === end - start && stored.every((byte, at) => byte === this.#bytes[start + at])
    );
  }

  #grow(): void {
    this.#starts = doubled(this.#starts);
    this.#hashes = doubled(this.#hashes);
    this.#slots = new Uint32Array(this.#slots.length * 2);
    const mask = this.#slots.length - 1;
    for (let entry = 0; entry < this.size; entry++) {
      let slot = (this.#hashes[entry] ?? 0) & mask;
      while (this.#slots[slot]) slot = (slot + 1) & mask;
      this.#slots[slot] = entry + 1;
    }
  }
}
