import type { PutOptions } from "../store.js";

interface Entry {
  readonly value: Uint8Array;
  readonly owner: Owner;
  readonly bytes: number;
  readonly expiresAt: number;
}

interface Owner {
  readonly name: string;
  /** Least recently used first. */
  readonly keys: Set<string>;
  bytes: number;
}

/** About what the maps and objects around one record weigh. */
const OVERHEAD_BYTES = 400;
const FULL_SWEEP_INTERVAL_MS = 1000;

/** Expiring records, in which an owner makes room only at its own cost. */
export class Records {
  readonly #entries = new Map<string, Entry>();
  readonly #owners = new Map<string, Owner>();
  #bytes = 0;
  #putsUntilSweep = 0;
  #sweptAt = 0;

  constructor(
    private readonly maxBytes: number,
    private readonly maxBytesPerOwner: number,
  ) {}

  get(key: string): Uint8Array | undefined {
    const entry = this.#entries.get(key);
    if (!entry || entry.expiresAt <= Date.now()) return undefined;
    entry.owner.keys.delete(key);
    entry.owner.keys.add(key);
    return entry.value.slice();
  }

  /** Returns false, and changes nothing, where there is no room. */
  put(key: string, value: Uint8Array, { owner: name, ttlMs }: PutOptions): boolean {
    const now = Date.now();
    const bytes = value.length + key.length + OVERHEAD_BYTES;
    // A sweep for every so many puts as there are records keeps a put's cost constant.
    const crowded = this.#bytes + bytes > this.maxBytes;
    if (--this.#putsUntilSweep < 0 || (crowded && now - this.#sweptAt >= FULL_SWEEP_INTERVAL_MS)) {
      this.#sweep(now);
    }

    const others = this.#bytes - (this.#owners.get(name)?.bytes ?? 0);
    const share = Math.min(this.maxBytesPerOwner, this.maxBytes - others);
    if (bytes > share) return false;

    this.#remove(key);
    const owner = this.#owners.get(name) ?? { name, keys: new Set(), bytes: 0 };
    for (const oldest of owner.keys) {
      if (owner.bytes + bytes <= share) break;
      this.#remove(oldest);
    }
    // A copy, since a small Buffer would keep its whole pool alive.
    this.#entries.set(key, { value: new Uint8Array(value), owner, bytes, expiresAt: now + ttlMs });
    this.#owners.set(name, owner);
    owner.keys.add(key);
    owner.bytes += bytes;
    this.#bytes += bytes;
    return true;
  }

  #remove(key: string): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    const { owner, bytes } = entry;
    this.#entries.delete(key);
    this.#bytes -= bytes;
    owner.bytes -= bytes;
    owner.keys.delete(key);
    if (owner.keys.size === 0) this.#owners.delete(owner.name);
  }

  #sweep(now: number): void {
    for (const [key, { expiresAt }] of this.#entries) if (expiresAt <= now) this.#remove(key);
    this.#putsUntilSweep = this.#entries.size;
    this.#sweptAt = now;
  }
}
