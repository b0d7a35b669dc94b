export interface Backoff {
  readonly baseMs: number;
  readonly maxMs: number;
}

export const DEFAULT_RETRY: Backoff & { readonly retries: number } = {
  retries: 4,
  baseMs: 200,
  maxMs: 10_000,
};

/**
 * The wait after a try, counted from 1: what the server asked for, and a backoff that doubles. Up to
 * half of that is taken off at random, so that callers who failed together do not return together.
 */
export function retryWait(attempt: number, { baseMs, maxMs }: Backoff, askedMs = 0): number {
  const backoff = Math.min(maxMs, baseMs * 2 ** (attempt - 1)) * (1 - Math.random() / 2);
  return Math.ceil(askedMs + backoff);
}
