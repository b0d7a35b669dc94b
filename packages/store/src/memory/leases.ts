import type { Admission, Lease } from "../store.js";

interface Held {
  readonly id: string;
  readonly expiresAt: number;
  readonly claims: readonly { readonly counter: string; readonly amount: number }[];
}

interface Counter {
  readonly holders: Set<Held>;
  sum: number;
}

const within = (group: string, name: string): string => JSON.stringify([group, name]);

/** Quota counters. Their own limits bound them, so they are not counted in the store's bytes. */
export class Leases {
  readonly #held = new Map<string, Held>();
  readonly #counters = new Map<string, Counter>();
  #admitsUntilSweep = 0;

  admit({ id: name, group, claims, ttlMs }: Lease): Admission {
    const now = Date.now();
    if (--this.#admitsUntilSweep < 0) {
      this.#expire(this.#held.values(), now);
      this.#admitsUntilSweep = this.#held.size;
    }
    const id = within(group, name);
    const known = this.#held.get(id);
    if (known && known.expiresAt > now) return { admitted: true };
    if (known) this.#drop(known);

    for (const { counter, amount, limit } of claims) {
      const { holders, sum } = this.#counter(within(group, counter));
      if (sum + amount <= limit) continue;
      const firstExpiry = this.#expire(holders, now);
      if (this.#counter(within(group, counter)).sum + amount <= limit) continue;
      const wait = firstExpiry === Infinity ? {} : { retryAfterMs: firstExpiry - now };
      return { admitted: false, counter, ...wait };
    }

    const held: Held = {
      id,
      expiresAt: now + ttlMs,
      claims: claims.map(({ counter, amount }) => ({ counter: within(group, counter), amount })),
    };
    this.#held.set(id, held);
    for (const claim of held.claims) {
      const counter = this.#counter(claim.counter);
      counter.holders.add(held);
      counter.sum += claim.amount;
      this.#counters.set(claim.counter, counter);
    }
    return { admitted: true };
  }

  release({ id, group }: Pick<Lease, "id" | "group">): void {
    const held = this.#held.get(within(group, id));
    if (held) this.#drop(held);
  }

  #counter(name: string): Counter {
    return this.#counters.get(name) ?? { holders: new Set(), sum: 0 };
  }

  /** Drops those that have expired, and returns when the first of the rest will. */
  #expire(leases: Iterable<Held>, now: number): number {
    let first = Infinity;
    for (const held of leases) {
      if (held.expiresAt <= now) this.#drop(held);
      else first = Math.min(first, held.expiresAt);
    }
    return first;
  }

  #drop(held: Held): void {
    this.#held.delete(held.id);
    for (const claim of held.claims) {
      const counter = this.#counter(claim.counter);
      counter.holders.delete(held);
      counter.sum -= claim.amount;
      if (counter.holders.size === 0) this.#counters.delete(claim.counter);
    }
  }
}
