import { isPaginationError, type Page } from "@mcp-pagination/contract";
import type { WalkState } from "@mcp-pagination/cursor";
import { DEFAULT_RETRY, nextTurn, retryWait, sleep } from "@mcp-pagination/lib";
import type { Lease, Store } from "@mcp-pagination/store";
import type { Definition } from "../tool/definition.js";
import { readPage } from "../tool/serve-page.js";
import type { AuthInfo } from "../walk/caller.js";
import type { Runtime } from "../walk/runtime.js";

export interface OwnRequest {
  readonly args: Record<string, unknown>;
  readonly authInfo: AuthInfo | undefined;
  readonly signal: AbortSignal;
  /** On the clock of `performance.now()`. */
  readonly deadline: number;
}

/** A source may ignore its signal, and the time limit must hold all the same. */
function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason as Error);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}

/** Tries a page again after a passing fault. A full quota is the caller's own to clear. */
async function patiently(read: () => Promise<Page>, request: OwnRequest): Promise<Page> {
  const { signal, deadline } = request;
  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    try {
      return await untilAborted(read(), signal);
    } catch (error) {
      if (!isPaginationError(error) || !error.retryable) throw error;
      const wait = retryWait(attempt, DEFAULT_RETRY, error.retryAfterMs);
      const late = attempt > DEFAULT_RETRY.retries || performance.now() + wait >= deadline;
      if (late || error.code === "too_many_walks") throw error;
      await sleep(wait, signal);
    }
  }
}

/**
 * Walks a tool under all the checks of its pages. Nobody can resume this walk, so its position and
 * its frozen set stay in this process, and its quotas are given back however it ends.
 */
export async function* ownWalk(
  shared: Runtime,
  tool: Definition,
  request: OwnRequest,
): AsyncGenerator<Page> {
  const records = new Map<string, Uint8Array>();
  const leases = new Map<string, Lease>();
  let [state, sealed]: (WalkState | undefined)[] = [];

  const store: Store = {
    get: (key) => Promise.resolve(records.get(key)),
    put: (key, value) => Promise.resolve(void records.set(key, value)),
    admit(lease) {
      request.signal.throwIfAborted();
      leases.set(lease.id, lease);
      // If this process dies, the place must not stay taken for a whole walk's lifetime.
      const ttlMs = Math.max(1, Math.ceil(request.deadline - performance.now()));
      return shared.store("quotas").admit({ ...lease, ttlMs });
    },
    async release(lease) {
      await shared.store("quotas").release(lease);
      leases.delete(lease.id);
    },
  };
  const runtime: Runtime = {
    ...shared,
    store: () => store,
    codec: {
      encode(after) {
        sealed = after;
        return Promise.resolve(`${after.walk}:${after.page}`);
      },
      decode: () => Promise.resolve(state as WalkState),
    },
  };

  try {
    let token: string | undefined;
    do {
      const asked = { token, bulk: true, size: tool.limits.bulk, own: request.args };
      const page = await patiently(() => readPage(runtime, tool, asked, request), request);
      [state, token] = [sealed, page.continuation];
      yield page;
      // A source in memory never waits, and would keep timers and other callers out.
      await nextTurn();
    } while (token !== undefined);
  } finally {
    await Promise.allSettled([...leases.values()].map((lease) => store.release(lease)));
  }
}
