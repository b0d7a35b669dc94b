import type { StandRequest } from "./methods.js";

const MAX_REQUESTS = 10_000;
const MAX_BYTES = 16 * 1024 * 1024;

export interface RequestRecord {
  add(request: StandRequest, bytes: number): void;
  list(): StandRequest[];
}

/** The newest requests, within a bound on their number and size. */
export function createRecord(): RequestRecord {
  const kept: { request: StandRequest; bytes: number }[] = [];
  let total = 0;
  return {
    add(request, bytes) {
      kept.push({ request, bytes });
      total += bytes;
      while (kept.length > MAX_REQUESTS || total > MAX_BYTES) total -= kept.shift()?.bytes ?? 0;
    },
    list: () => kept.map(({ request }) => request),
  };
}
