import { isRecord } from "@mcp-pagination/lib";

/** Time for the SDK to resume the stream, or for an answer that travels on another one. */
const GRACE_MS = 3000;

const listeners = new WeakMap<object, Set<() => void>>();

/** Joins the transport's error handler once, and leaves what it did before as it was. */
function listenersOf(transport: Record<string, unknown>): Set<() => void> {
  const known = listeners.get(transport);
  if (known) return known;
  const waiting = new Set<() => void>();
  const earlier = transport.onerror as ((error: unknown) => void) | undefined;
  transport.onerror = (error: unknown): void => {
    if (error instanceof Error && error.message.startsWith("SSE stream disconnected")) {
      for (const listener of waiting) listener();
    }
    earlier?.call(transport, error);
  };
  listeners.set(transport, waiting);
  return waiting;
}

/**
 * When a replica dies after it has opened its event stream, both SDK generations report an error
 * but leave the call waiting. They do not say whose stream broke, so every waiting call gives up.
 */
export async function unlessStreamBreaks<Result>(
  transport: unknown,
  signal: AbortSignal | undefined,
  request: (signal: AbortSignal | undefined) => Promise<Result>,
): Promise<Result> {
  // Only the HTTP transports have a session to end.
  if (!isRecord(transport) || !("terminateSession" in transport)) return request(signal);
  signal?.throwIfAborted();
  const waiting = listenersOf(transport);
  const call = new AbortController();
  const abort = (): void => call.abort(signal?.reason);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listener = (): void => {
    timer ??= setTimeout(() => call.abort("The server's event stream broke off."), GRACE_MS);
  };
  waiting.add(listener);
  signal?.addEventListener("abort", abort);
  try {
    return await request(call.signal);
  } finally {
    waiting.delete(listener);
    signal?.removeEventListener("abort", abort);
    clearTimeout(timer);
  }
}
