/** Whether the same request may succeed later. 501 says that the server will never take it. */
export const mayRetry = (status: number): boolean =>
  status === 408 || status === 429 || (status >= 500 && status !== 501);

/** GitHub answers 403 to a caller who is too fast, and says that there is something to wait for. */
export const isRateLimit = (status: unknown, waits: boolean): boolean =>
  status === 429 || (status === 403 && waits);
