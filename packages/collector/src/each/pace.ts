import { sleep } from "@mcp-pagination/lib";
import type { Pages, Refusal } from "../pages.js";

const GAP_MS = { least: 50, most: 10_000 };
/** What is left of the gap after a request that went through. */
const EASING = 0.95;

const STOPPED: Refusal = { ok: false, code: "network", message: "Stopped.", retryable: true };

/** Spaces the requests of all walks once one meets a rate limit, and closes up while none does. */
export class Pace {
  private gapMs = 0;
  private nextAt = 0;
  private slowedAt = -Infinity;

  over(pages: Pages): Pages {
    return {
      ...pages,
      read: async (request) => {
        const signal = request?.signal;
        while (performance.now() < this.nextAt) {
          await sleep(this.nextAt - performance.now(), signal);
          if (signal?.aborted) return STOPPED;
        }
        const sentAt = performance.now();
        this.nextAt = sentAt + this.gapMs;
        const reading = await pages.read(request);
        if (!reading.ok && reading.code === "rate_limited") this.slow(sentAt, reading.retryAfterMs);
        else this.gapMs = this.gapMs < 2 ? 0 : this.gapMs * EASING;
        return reading;
      },
    };
  }

  private slow(sentAt: number, askedMs = 0): void {
    const now = performance.now();
    // Requests that were under way together met one limit, not several.
    if (sentAt > this.slowedAt) {
      this.gapMs = Math.min(GAP_MS.most, Math.max(GAP_MS.least, 2 * this.gapMs));
      this.slowedAt = now;
    }
    this.nextAt = Math.max(this.nextAt, now + Math.max(askedMs, this.gapMs));
  }
}
