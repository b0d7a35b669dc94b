// What a checkpoint holds. Every field that the first release did not write is optional.
import { isRecord } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Profile } from "../profiles/profile.js";
import type { Bookmark } from "./pass.js";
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

function schemaOf() {
  const count = z.int().check(z.gte(0));
  const token = z.union([z.string(), z.number()]);
  const [number, text, flag] = [z.optional(z.number()), z.optional(z.string()), z.optional(z.boolean())];
  const texts = z.array(z.string());
  const stretch = { at: count, size: z.optional(count) };
  const numbered = z.object({
    first: z.number(),
    paging: z.object({ by: z.enum(["offset", "page"]), size: number, cap: number, overlap: z.boolean(), keep: count }),
    state: z.object({
      ask: z.object(stretch),
      proved: z.boolean(),
      plain: z.boolean(),
      fallback: z.object(stretch),
      most: count,
      tries: count,
      closing: count,
      last: z.optional(z.object({ ...stretch, count, ahead: count, flagged: z.boolean() })),
      trail: texts,
    }),
  });
  const progress = z.object({
    pages: count,
    fruitful: number,
    stale: count,
    received: count,
    distinct: count,
    keyless: count,
    sequence: z.optional(z.tuple([z.number(), z.number()])),
    walk: text,
    key: z.optional(texts),
    consistency: text,
    totals: z.optional(
      z.object({ lowest: z.number(), highest: z.number(), latest: z.number(), moved: z.number(), inexact: z.boolean() }),
    ),
    total: z.optional(z.union([z.number(), z.literal("changed")])),
    rising: z.optional(z.object({ from: z.number(), to: z.number() })),
    uncheckedRepeats: flag,
    suspects: z.optional(z.array(token)),
    doubtfulIdentity: z.boolean(),
    gaps: z.array(z.object({ reason: z.string(), count: number, detail: text })),
    capped: flag,
    counted: flag,
    mismatch: text,
    tokens: z.enum(["unknown", "varying", "constant"]),
    repeated: z.boolean(),
    unrepeatable: z.boolean(),
    byOffset: z.boolean(),
    proved: flag,
    reached: number,
    unreached: flag,
    size: number,
    longest: number,
    thin: flag,
    alone: flag,
    recheck: flag,
    doubt: z.optional(z.enum(["no_end_signal", "offset_paging", "no_key"])),
    advice: text,
    profile: z.optional(z.custom<Profile>(isRecord)),
  });
  return z.object({
    name: z.string(),
    fingerprint: z.string(),
    items: count,
    token: z.optional(token),
    numbered: z.optional(numbered),
    memory: z.object({ keys: z.array(token), pages: texts, handed: texts }),
    progress,
  });
}

let schema: ReturnType<typeof schemaOf> | undefined;

/** The first release kept a steady total, or the span of one that had only risen. */
function releasedTotals(total?: number | "changed", rising?: { from: number; to: number }): Totals | undefined {
  const span = typeof total === "number" ? { from: total, to: total } : rising;
  return span && { lowest: span.from, highest: span.to, latest: span.to, moved: span.to - span.from, inexact: false };
}

/** Throws on what is no checkpoint. */
export function parseStored(value: unknown): Stored {
  const stored = (schema ??= schemaOf()).parse(value);
  const { total, rising, ...progress } = stored.progress;
  const { pages, fruitful = pages, longest = 0, suspects = [] } = progress;
  const { totals = releasedTotals(total, rising), sequence = pages === 0 ? NO_SEQUENCE : undefined } = progress;
  return { ...stored, progress: { ...progress, fruitful, longest, suspects, totals, sequence } };
}
