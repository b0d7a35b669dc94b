import { valueAt } from "../path.js";

const MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const UNIT = "(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h)(?![a-z])";
const PART = `(\\d+(?:\\.\\d+)?|an? |one )\\s?(?:more )?${UNIT}`;

const LEAD =
  "(?:retry(?:ing)?|try again|wait|resets?|available(?: again)?|back off|cool ?down)(?:[ _-](?:your|the|this|request|after|in|for|at least|about|another|delay|time))*\\W{0,4}";
/** "Retry after 47s", "try again in 1m30s", "wait a minute". */
const DURATION = new RegExp(`${LEAD}((?:${PART}(?:,? and |,? )?)+)`, "i");
/** A header or a JSON field, quoted in the text. */
const BARE = /retry[ _-]?after[ _-]?(ms|seconds)?\W{1,4}(\d{1,7}(?:\.\d+)?)(?![\d:-])/i;
/** A time with no zone could be any of 26 hours, and is not taken. */
const INSTANT =
  /(?:retry|again|resets?|until)\D{1,16}?(\d{4}-\d\d-\d\d[T ][\d:.]+ ?(?:Z|UTC|[+-]\d\d:?\d\d)|\d\d? \w{3} \d{4} [\d:]+ GMT)/i;

function durationOf(parts: string): number {
  let total = 0;
  for (const [, count = "", unit = ""] of parts.toLowerCase().matchAll(new RegExp(PART, "g"))) {
    const letter = /^(ms|mil)/.test(unit) ? "ms" : (unit.charAt(0) as keyof typeof MS);
    total += (/\d/.test(count) ? Number(count) : 1) * MS[letter];
  }
  return total;
}

/** The wait that an error's words ask for, in milliseconds. */
export function waitInText(text: string): number | undefined {
  const parts = DURATION.exec(text)?.[1];
  if (parts !== undefined) return Math.ceil(durationOf(parts));
  const instant = Date.parse(INSTANT.exec(text)?.[1] ?? "");
  if (!Number.isNaN(instant)) return Math.max(0, instant - Date.now());
  const [, unit, count] = BARE.exec(text) ?? [];
  if (count === undefined) return undefined;
  return Math.ceil(Number(count) * (unit?.toLowerCase() === "ms" ? 1 : MS.s));
}

const HOLDERS = ["", "error.", "data.", "headers.", "parameters.", "extras."];
const FIELDS = Object.entries({
  retryAfterMs: 1,
  retry_after_ms: 1,
  retry_after: MS.s,
  retryAfter: MS.s,
  "retry-after": MS.s,
  "Retry-After": MS.s,
  wait_seconds: MS.s,
});

/** The wait that an error's fields ask for, in milliseconds. */
export function waitInFields(error: unknown): number | undefined {
  for (const holder of HOLDERS) {
    for (const [field, unit] of FIELDS) {
      const given = valueAt(error, holder + field);
      const count = typeof given === "string" && given !== "" ? Number(given) : given;
      if (typeof count === "number" && count >= 0) return Math.ceil(count * unit);
    }
  }
  return undefined;
}
