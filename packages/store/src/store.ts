export interface PutOptions {
  /** Whose state this is. A bounded store never evicts one owner's records for another's. */
  readonly owner: string;
  readonly ttlMs: number;
}

/** A share of one quota: `amount` is added to `counter`, whose sum may not pass `limit`. */
export interface Claim {
  readonly counter: string;
  readonly amount: number;
  readonly limit: number;
}

/** Claims that are granted together, and held until they are released or expire. */
export interface Lease {
  readonly id: string;
  /** Counters exist within a group, such as a tenant, so that a cluster keeps them on one node. */
  readonly group: string;
  readonly claims: readonly Claim[];
  readonly ttlMs: number;
}

export type Admission =
  | { readonly admitted: true }
  /** `retryAfterMs`, where known, is the time until a lease on the full counter expires. */
  | { readonly admitted: false; readonly counter: string; readonly retryAfterMs?: number };

/** Expiring records and quotas. A method that cannot do its job rejects; it never pretends. */
export interface Store {
  /** Undefined where the record is unknown or has expired. */
  get(key: string): Promise<Uint8Array | undefined>;
  /** Rejects with an error whose `code` is "store_full" where there is no room. */
  put(key: string, value: Uint8Array, options: PutOptions): Promise<void>;
  /** Grants all of the claims or none, atomically. Asking again for a held lease changes nothing. */
  admit(lease: Lease): Promise<Admission>;
  /** Gives a lease's claims back. Releasing it again, or after its expiry, changes nothing. */
  release(lease: Pick<Lease, "id" | "group">): Promise<void>;
}

export function storeFull(cause?: unknown): Error {
  return Object.assign(new Error("The store has no room.", { cause }), { code: "store_full" });
}
