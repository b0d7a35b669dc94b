import { PaginationError } from "@mcp-pagination/contract";
import type { Store } from "@mcp-pagination/store";

async function coded<Result>(operation: () => Promise<Result>): Promise<Result> {
  try {
    return await operation();
  } catch (cause) {
    if (cause instanceof Error && "code" in cause && cause.code === "store_full") {
      throw new PaginationError("too_many_walks", "The store is full.", { cause });
    }
    throw new PaginationError("source_failed", "The store failed.", { cause, retryable: true });
  }
}

/** A store that is down or full has lost no walk, so its failures are retryable. */
export function codedStore(store: Store): Store {
  return {
    get: (key) => coded(() => store.get(key)),
    put: (key, value, options) => coded(() => store.put(key, value, options)),
    admit: (lease) => coded(() => store.admit(lease)),
    release: (lease) => coded(() => store.release(lease)),
  };
}
