import type { PageRequest, Pages, Reading } from "@mcp-pagination/collector";
import { DEFAULT_RETRY, retryWait, sleep } from "@mcp-pagination/lib";

/** The refusals that are waited out, and the longest wait for each. Most rates count by the minute. */
const PATIENCE_MS = new Map([
  ["rate_limited", 75_000],
  ["too_many_walks", 30_000],
]);

export interface Requester {
  read(pages: Pages, request: PageRequest): Promise<Reading>;
  readonly count: number;
}

/** Counts and times requests, and waits out a rate limit, which is no fault of paging. */
export function createRequester(timeoutMs: number, signal: AbortSignal | undefined): Requester {
  let count = 0;

  async function once(pages: Pages, request: PageRequest): Promise<Reading> {
    signal?.throwIfAborted();
    count++;
    const own = new AbortController();
    const abort = (): void => own.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const reading = await pages.read({ ...request, signal: own.signal });
      signal?.throwIfAborted();
      if (reading.ok || !own.signal.aborted) return reading;
      const message = `No answer within ${timeoutMs / 1000} s.`;
      return { ok: false, code: "network", message, retryable: false };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  return {
    async read(pages, request) {
      for (let tries = 1; ; tries++) {
        const reading = await once(pages, request);
        if (reading.ok) return reading;
        const wait = reading.retryAfterMs ?? retryWait(tries, DEFAULT_RETRY);
        if (tries > DEFAULT_RETRY.retries || wait > (PATIENCE_MS.get(reading.code) ?? -1))
          return reading;
        await sleep(wait, signal);
      }
    },
    get count() {
      return count;
    },
  };
}
