import { mayRetry, retryAfterMs, sleep } from "@mcp-pagination/lib";
import { isEventStream, type StreamPlace } from "./http-answers.js";
import type { HttpSession } from "./http-session.js";

const [SHORTEST_WAIT_MS, LONGEST_WAIT_MS] = [100, 60_000];

/** 409 is the SDKs' answer while they have not noticed that the last stream is dead. */
const mayPass = (status: number): boolean => status === 409 || mayRetry(status);

export interface Following {
  readonly place: StreamPlace;
  readonly signal: AbortSignal;
  /** How long the server may be away. */
  readonly patienceMs: number;
  wanted(): boolean;
  read(response: Response): Promise<void>;
}

/**
 * Reads a GET stream, and opens it again whenever it ends, for as long as it is wanted. Resolves to
 * the status with which the server refused it for good, if it did.
 */
export async function follow(session: HttpSession, how: Following): Promise<number | undefined> {
  const { place, signal, patienceMs } = how;
  let lastHeard = performance.now();
  while (how.wanted() && !signal.aborted) {
    let askedMs = 0;
    await session.renewal?.catch(() => undefined);
    if (!how.wanted()) break;
    try {
      const response = await session.fetch("GET", signal, { "last-event-id": place.lastEventId });
      if (response.ok && isEventStream(response)) {
        await how.read(response).catch(() => undefined);
        lastHeard = performance.now();
      } else {
        await response.body?.cancel();
        if (!mayPass(response.status)) return response.status;
        askedMs = retryAfterMs(response.headers) ?? 0;
      }
    } catch {
      // The server is away.
    }
    const awayMs = performance.now() - lastHeard;
    if (awayMs + askedMs > patienceMs || !how.wanted()) break;
    // The longer it has been away, the less often it is tried.
    const backoffMs = Math.min(awayMs / 4, LONGEST_WAIT_MS);
    await sleep(Math.max(place.retryMs, askedMs, backoffMs, SHORTEST_WAIT_MS), signal);
  }
  return undefined;
}
