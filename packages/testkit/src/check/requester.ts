import { setTimeout as sleep } from "node:timers/promises";
import type { PageRequest, Pages, Reading } from "@mcp-pagination/collector";

const RETRIES = 4;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 30_000;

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
      for (let tries = 0; ; tries++) {
        const reading = await once(pages, request);
        if (reading.ok || !["rate_limited", "too_many_walks"].includes(reading.code))
          return reading;
        const wait = reading.retryAfterMs ?? FIRST_WAIT_MS * 2 ** tries;
        if (tries === RETRIES || wait > LONGEST_WAIT_MS) return reading;
        await sleep(wait, undefined, { signal });
      }
    },
    get count() {
      return count;
    },
  };
}
