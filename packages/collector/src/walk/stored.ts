// What a checkpoint holds. It is checked by hand, as a schema library would double the bundle.
import { isRecord, type Overlap, type Paging } from "@mcp-pagination/lib";
import type { Bookmark } from "./pass.js";
import type { Progress } from "./progress.js";
import { NO_SEQUENCE } from "./sequence.js";
import type { Totals } from "./totals.js";

export interface Checkpoint extends Bookmark {
  /** Items handed over by all the runs so far. */
  readonly items: number;
}

export interface Stored extends Checkpoint {
  readonly name: string;
  readonly fingerprint: string;
}

/** The first release kept a steady total, or the span of one that had only risen. */
interface Released {
  readonly total?: number | "changed";
  readonly rising?: { readonly from: number; readonly to: number };
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const flag: Check = (value) => typeof value === "boolean";
const number: Check = (value) => typeof value === "number";
const count: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const token: Check = (value) => text(value) || number(value);

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

function oneOf(...allowed: unknown[]): Check {
  return (value) => allowed.includes(value);
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

/** Given a type, it does not compile while a field of that type is unchecked. */
function fields<Of>(checks: Record<keyof Of, Check>): Check {
  const entries = Object.entries<Check>(checks);
  return (value) => isRecord(value) && entries.every(([name, check]) => check(value[name]));
}

function isStored(value: unknown): boolean {
  const [maybeText, maybeFlag, maybeCount] = [optional(text), optional(flag), optional(count)];
  const stretch = { at: count, size: maybeCount };
  const paging = fields<Paging>({
    by: oneOf("offset", "page"),
    size: maybeCount,
    cap: maybeCount,
    overlap: flag,
    keep: count,
  });
  const state = fields<Overlap>({
    ask: fields(stretch),
    proved: flag,
    plain: flag,
    misled: maybeFlag,
    fallback: fields(stretch),
    most: count,
    assumed: maybeCount,
    furthest: maybeCount,
    tries: count,
    closing: count,
    last: optional(fields({ ...stretch, count, ahead: count, flagged: flag })),
    trail: listOf(text),
  });
  // Every field that the first release did not write is optional.
  const progress = fields<Progress & Released>({
    pages: count,
    fruitful: maybeCount,
    stale: count,
    received: count,
    distinct: count,
    keyless: count,
    sequence: optional(listOf(number)),
    repeats: optional(listOf(number)),
    walk: maybeText,
    key: optional(listOf(text)),
    consistency: maybeText,
    checksum: maybeText,
    totals: optional(
      fields<Totals>({
        lowest: number,
        highest: number,
        latest: number,
        moved: number,
        inexact: flag,
      }),
    ),
    total: optional(token),
    rising: optional(fields({ from: number, to: number })),
    uncheckedRepeats: maybeFlag,
    suspects: optional(listOf(token)),
    doubtfulIdentity: flag,
    gaps: listOf(fields({ reason: text, count: optional(number), detail: maybeText })),
    capped: maybeFlag,
    counted: maybeFlag,
    mismatch: maybeText,
    tokens: oneOf("unknown", "varying", "constant"),
    repeated: flag,
    unrepeatable: flag,
    byOffset: flag,
    proved: maybeFlag,
    reached: maybeCount,
    shifted: maybeFlag,
    unreached: maybeFlag,
    vacant: maybeCount,
    leapt: maybeFlag,
    size: optional(number),
    longest: maybeCount,
    thin: maybeFlag,
    alone: maybeFlag,
    recheck: maybeFlag,
    doubt: oneOf(undefined, "no_end_signal", "offset_paging", "no_key"),
    advice: maybeText,
    profile: optional(isRecord),
  });
  return fields<Stored>({
    name: text,
    fingerprint: text,
    items: count,
    token: optional(token),
    numbered: optional(fields({ first: number, paging, state })),
    memory: fields({ keys: listOf(token), pages: listOf(text), handed: listOf(text) }),
    progress,
  })(value);
}

function totalsOf({ total, rising }: Released): Totals | undefined {
  const span = typeof total === "number" ? { from: total, to: total } : rising;
  return (
    span && {
      lowest: span.from,
      highest: span.to,
      latest: span.to,
      moved: span.to - span.from,
      inexact: false,
    }
  );
}

/** Throws on what is no checkpoint. */
export function parseStored(value: unknown): Stored {
  if (!isStored(value)) throw new TypeError("Not a checkpoint.");
  const stored = value as Stored;
  const { total, rising, ...progress } = stored.progress as Progress & Released;
  const lacking = {
    fruitful: progress.pages,
    longest: 0,
    suspects: [],
    totals: totalsOf(stored.progress as Released),
    sequence: progress.pages === 0 ? NO_SEQUENCE : undefined,
  };
  return { ...stored, progress: { ...lacking, ...progress } };
}
