import { PaginationError } from "@mcp-pagination/contract";
import type { Claim, Store } from "@mcp-pagination/store";
import type { Caller } from "./caller.js";
import { knownSettings, positiveInteger } from "./settings.js";

/** None is set by default. Callers without a tenant count as one tenant. */
export interface Quotas {
  /** Tool walks that have started, and have neither ended nor expired. */
  readonly walksPerSubject?: number | undefined;
  readonly walksPerTenant?: number | undefined;
  /** Frozen sets are retained until their walk expires, so that its last page can be replayed. */
  readonly frozenBytesPerSubject?: number | undefined;
  readonly frozenBytesPerTenant?: number | undefined;
}

type Resource = "walks" | "frozenBytes";

/** One walk's hold on one resource. Both methods do nothing where it has no quota. */
export interface Allowance {
  /** The most that one walk could ever be granted. */
  readonly ceiling: number;
  take(amount: number): Promise<void>;
  release(): Promise<void>;
}

/** The store knows when a lease expires, but most walks end long before that. */
const MAX_RETRY_AFTER_MS = 5_000;

/** Returns whether any quota is set. */
export function checkQuotas(quotas: Quotas): boolean {
  knownSettings("quotas", quotas, [
    "walksPerSubject",
    "walksPerTenant",
    "frozenBytesPerSubject",
    "frozenBytesPerTenant",
  ]);
  const set = Object.entries(quotas).filter(([, limit]) => limit !== undefined);
  for (const [name, limit] of set) positiveInteger(`quotas.${name}`, limit);
  return set.length > 0;
}

export function allowance(
  runtime: { readonly quotas: Quotas; store(purpose: string): Store },
  resource: Resource,
  caller: Caller,
  walk: { readonly walk: string; readonly expiresAt: number },
): Allowance {
  const limits = [
    {
      counter: `${resource}:subject:${caller.subject ?? ""}`,
      limit: runtime.quotas[`${resource}PerSubject`],
    },
    { counter: `${resource}:tenant`, limit: runtime.quotas[`${resource}PerTenant`] },
  ].filter((claim): claim is Omit<Claim, "amount"> => claim.limit !== undefined);
  const lease = { id: `${resource}:${walk.walk}`, group: `tenant:${caller.tenant ?? ""}` };

  return {
    ceiling: Math.min(...limits.map(({ limit }) => limit)),

    async take(amount) {
      if (limits.length === 0) return;
      const admission = await runtime.store("quotas").admit({
        ...lease,
        claims: limits.map((claim) => ({ ...claim, amount })),
        ttlMs: Math.max(1, walk.expiresAt - Date.now()),
      });
      if (admission.admitted) return;
      const { retryAfterMs = MAX_RETRY_AFTER_MS } = admission;
      throw new PaginationError("too_many_walks", `A quota on ${resource} is used up.`, {
        retryAfterMs:
          resource === "walks" ? Math.min(retryAfterMs, MAX_RETRY_AFTER_MS) : retryAfterMs,
      });
    },

    async release() {
      if (limits.length === 0) return;
      // The lease expires by itself, so a store that is down need not cost the caller its page.
      await runtime
        .store("quotas")
        .release(lease)
        .catch(() => undefined);
    },
  };
}
