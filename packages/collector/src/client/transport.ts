// What the SDKs' transports know of a failure, and do not tell the call that it strikes.
import { isRecord, messageOf } from "@mcp-pagination/lib";

/** Time for the SDK to resume the stream, or for an answer that travels on another one. */
const GRACE_MS = 3000;
const OVERFLOW = /^ReadBuffer exceeded maximum size of (\d+) bytes/;

type Listener = (message: string) => void;

const listeners = new WeakMap<object, Set<Listener>>();

/** The connection closed because one answer was too large for it. */
export class AnswerTooLarge extends Error {
  constructor(bytes: number) {
    const limit = bytes % 2 ** 20 === 0 ? `${bytes / 2 ** 20} MiB` : `${bytes} bytes`;
    super(
      `The server's answer is above the limit of ${limit} for one message over stdio, so the connection was closed. Ask for smaller pages.`,
    );
  }
}

/** Joins the transport's error handler once, and leaves what it did before as it was. */
function listenersOf(transport: Record<string, unknown>): Set<Listener> {
  const known = listeners.get(transport);
  if (known) return known;
  const waiting = new Set<Listener>();
  const earlier = transport.onerror as ((error: unknown) => void) | undefined;
  transport.onerror = (error: unknown): void => {
    for (const listener of waiting) listener(messageOf(error));
    earlier?.call(transport, error);
  };
  listeners.set(transport, waiting);
  return waiting;
}

/** Over stdio, an answer above the limit fails the call with no more than "Connection closed". */
async function namingOverflow<Result>(
  waiting: Set<Listener>,
  request: () => Promise<Result>,
): Promise<Result> {
  let limit: string | undefined;
  const listener: Listener = (message) => (limit ??= OVERFLOW.exec(message)?.[1]);
  waiting.add(listener);
  try {
    return await request();
  } catch (thrown) {
    throw limit === undefined ? thrown : new AnswerTooLarge(Number(limit));
  } finally {
    waiting.delete(listener);
  }
}

/**
 * When a replica dies after it has opened its event stream, both SDK generations report an error
 * but leave the call waiting. They do not say whose stream broke, so every waiting call gives up.
 */
async function unlessStreamBreaks<Result>(
  waiting: Set<Listener>,
  signal: AbortSignal | undefined,
  request: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const call = new AbortController();
  const abort = (): void => call.abort(signal?.reason);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listener: Listener = (message) => {
    if (!message.startsWith("SSE stream disconnected")) return;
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

/** Only the HTTP transports have a session to end. */
export const isHttp = (transport: unknown): transport is Record<string, unknown> =>
  isRecord(transport) && "terminateSession" in transport;

/** Makes a request, and fails it with the cause where only the transport is told of that. */
export function watching<Result>(
  transport: unknown,
  signal: AbortSignal | undefined,
  request: (signal: AbortSignal | undefined) => Promise<Result>,
): Promise<Result> {
  if (isHttp(transport)) return unlessStreamBreaks(listenersOf(transport), signal, request);
  if (!isRecord(transport) || !("_readBuffer" in transport)) return request(signal);
  return namingOverflow(listenersOf(transport), () => request(signal));
}
