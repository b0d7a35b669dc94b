import { isRecord } from "./is-record.js";

/** JSON that does not depend on the order of an object's fields. Stored checkpoints depend on it. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify([value], (_, part: unknown) =>
    isRecord(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}
