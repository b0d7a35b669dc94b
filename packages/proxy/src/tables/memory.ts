interface Entry {
  readonly value: unknown;
  bytes: number;
  held: boolean;
}

/** How many evicted keys are remembered. Older ones read as unknown. */
const REMEMBERED = 10_000;

/** One budget for tables and cut results. The least recently used go first. */
export class Memory {
  /** In order of use, the oldest first. */
  readonly #entries = new Map<string, Entry>();
  readonly #gone = new Set<string>();
  #used = 0;
  #held = 0;

  constructor(readonly limit: number) {}

  /** False, with nothing evicted, where the value cannot fit. */
  keep(key: string, value: unknown, bytes: number): boolean {
    if (this.#held + bytes > this.limit) return false;
    this.#remove(key);
    this.#gone.delete(key);
    this.#makeRoom(bytes);
    this.#entries.set(key, { value, bytes, held: false });
    this.#used += bytes;
    return true;
  }

  /** Counts as a use. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- each kind of value has its own keys
  get<Value>(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry.value as Value;
  }

  /** The keys that are here. Listing them is no use of them. */
  keys(): string[] {
    return [...this.#entries.keys()];
  }

  /** Whether the key was here, and went to make room. */
  evicted(key: string): boolean {
    return this.#gone.has(key);
  }

  /** A held entry is never evicted. Letting it go counts as a use. */
  hold(key: string, held: boolean): void {
    const entry = this.#entries.get(key);
    if (!entry || entry.held === held) return;
    entry.held = held;
    this.#held += held ? entry.bytes : -entry.bytes;
    this.get(key);
  }

  /** Adds to the size of a held entry. False, with nothing evicted, where that cannot fit. */
  grow(key: string, bytes: number): boolean {
    const entry = this.#entries.get(key);
    if (!entry?.held || this.#held + bytes > this.limit) return false;
    this.#makeRoom(bytes);
    entry.bytes += bytes;
    this.#used += bytes;
    this.#held += bytes;
    return true;
  }

  #makeRoom(bytes: number): void {
    if (this.#used + bytes <= this.limit) return;
    for (const [key, { held }] of this.#entries) {
      if (held) continue;
      this.#remove(key);
      this.#gone.add(key);
      if (this.#gone.size > REMEMBERED) this.#gone.delete(this.#gone.keys().next().value ?? key);
      if (this.#used + bytes <= this.limit) return;
    }
  }

  #remove(key: string): void {
    this.hold(key, false);
    this.#used -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }
}
