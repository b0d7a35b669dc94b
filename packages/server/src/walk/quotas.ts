import { PaginationError } from "@mcp-pagination/contract";
import type { Claim } from "@mcp-pagination/store";
import type { Caller } from "./caller.js";
import type { Runtime } from "./runtime.js";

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

export function allowance(
  runtime: Runtime,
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
