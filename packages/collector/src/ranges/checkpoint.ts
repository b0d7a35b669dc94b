import * as z from "zod/v4-mini";
import type { Verdict } from "../check/verdict.js";
import type { Refusal } from "../pages.js";
import type { Profile } from "../profiles/profile.js";
import * as stored from "../stored.js";
import { refuse } from "../walk/checkpoint.js";
import { pack, unpack } from "../walk/packing.js";
import type { RangePlan } from "./plan.js";
import type { RepeatsMemory } from "./repeats.js";

export interface RangeCheckpoint extends RepeatsMemory {
  readonly fingerprint: string;
  readonly plan: RangePlan;
  /** Within the plan's first part. Without it, that part is read from its start. */
  readonly inner?: string | undefined;
  readonly items: number;
  readonly profile?: Profile | undefined;
  readonly notes?: readonly string[] | undefined;
}

const PREFIX = "mcpr1.";

/** JSON has no bigint, and a step can pass 2^53. */
const step = z.pipe(
  z.string(),
  z.transform((digits) => BigInt(digits)),
);
const part = { low: step, high: step };
const total = z.optional(z.number());
const verdict = z.object({
  state: z.enum(["unverified", "partial", "failed"]),
  reason: z.string(),
});

const Plan = z.object({
  pending: z.array(
    z.object({
      ...part,
      parentTotal: total,
      tiny: stored.flag,
      audit: z.optional(z.object({ total, capped: z.boolean() })),
    }),
  ),
  walked: stored.count,
  total,
  totalIsReal: stored.flag,
  most: stored.count,
  capped: z.boolean(),
  stuck: z.array(z.object({ ...part, capped: z.boolean() })),
  echo: z.optional(z.object({ high: step, signature: z.string() })),
  gaps: stored.gaps,
  worst: z.optional(
    z.object({
      ...part,
      verdict: z.pipe(
        verdict,
        z.transform((each) => each as Verdict),
      ),
      summary: z.string(),
    }),
  ),
});

const Stored: stored.Stored<RangeCheckpoint> = z.object({
  fingerprint: z.string(),
  plan: Plan,
  inner: stored.text,
  items: stored.count,
  remembered: z.array(z.object({ ...part, items: z.array(z.tuple([z.string(), z.string()])) })),
  doubtful: z.boolean(),
  key: z.nullish(stored.texts),
  profile: stored.profile,
  notes: z.optional(stored.texts),
});

export function writeRangeCheckpoint(checkpoint: RangeCheckpoint): string {
  return (
    PREFIX + pack(checkpoint, (_, value) => (typeof value === "bigint" ? String(value) : value))
  );
}

export function readRangeCheckpoint(text: string, fingerprint: string): RangeCheckpoint | Refusal {
  const spelled = text.trim();
  if (!spelled.startsWith(PREFIX))
    return refuse("invalid_continuation", "That is not the checkpoint of a range.");
  try {
    const checkpoint = Stored.parse(unpack(spelled.slice(PREFIX.length)));
    if (checkpoint.fingerprint === fingerprint) return checkpoint;
    return refuse(
      "arguments_changed",
      "The checkpoint was made with another tool, range, profile or key, or other arguments.",
    );
  } catch {
    return refuse("invalid_continuation", "The checkpoint is damaged. Start a new walk.");
  }
}
