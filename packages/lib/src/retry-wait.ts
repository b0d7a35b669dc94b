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

/** Seconds from now or a date, as in RFC 9110, section 10.2.3. Quotas also give Unix time. */
export function msUntil(text: string | undefined, now: number = Date.now()): number | undefined {
  if (text === undefined) return undefined;
  const number = /^[\d.]+$/.test(text) ? Number(text) : NaN;
  if (number < 1e9) return number * 1000;
  // The oldest form, "Sun Nov  6 08:49:37 1994", names no zone and means GMT.
  const date = text.replace(/:\d\d \d{4}$/, "$& GMT");
  const moment = number < 1e12 ? number * 1000 : number || Date.parse(date);
  return Number.isNaN(moment) ? undefined : Math.max(0, moment - now);
}

/** The wait that an answer asks for. A date counts by the server's clock, which may not be ours. */
export function retryAfterMs(headers: Headers): number | undefined {
  const now = Date.parse(headers.get("date") ?? "") || Date.now();
  return msUntil(headers.get("retry-after") ?? undefined, now);
}
