/** Settles as `start` does, or rejects with the signal's reason as soon as it aborts. */
export async function abortable<Value>(
  signal: AbortSignal | undefined,
  start: () => Promise<Value>,
): Promise<Value> {
  if (!signal) return start();
  signal.throwIfAborted();
  let abort = ignore;
  const aborted = new Promise<never>((_, reject) => {
    abort = () => reject(signal.reason as Error);
  });
  signal.addEventListener("abort", abort);
  try {
    return await Promise.race([aborted, start()]);
  } finally {
    signal.removeEventListener("abort", abort);
  }
}

export function ignore(): void {
  // For failures that another promise already reports.
}
