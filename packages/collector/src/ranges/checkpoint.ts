import { isRecord } from "@mcp-pagination/lib";
import type { Refusal } from "../pages.js";
import type { Profile } from "../profiles/profile.js";
import { refuse } from "../walk/checkpoint.js";
import { pack, unpack } from "../walk/packing.js";
import type { RangePlan } from "./plan.js";
import type { Remembered } from "./repeats.js";

export interface RangeCheckpoint {
  readonly fingerprint: string;
  readonly plan: RangePlan;
  /** Within the plan's first part. Without it, that part is read from its start. */
  readonly inner: string | undefined;
  readonly items: number;
  readonly remembered: Remembered;
  readonly doubtful: boolean;
  readonly profile: Profile | undefined;
}

const PREFIX = "mcpr1.";

/** JSON has no bigint, and a step can pass 2^53. */
function withSteps(value: unknown, as: (step: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => withSteps(each, as));
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([name, field]) => [
    name,
    name === "low" || name === "high" ? as(String(field)) : withSteps(field, as),
  ]);
  return Object.fromEntries(fields);
}

export function writeRangeCheckpoint(checkpoint: RangeCheckpoint): string {
  return PREFIX + pack(withSteps(checkpoint, String));
}

export function readRangeCheckpoint(text: string, fingerprint: string): RangeCheckpoint | Refusal {
  const spelled = text.trim();
  if (!spelled.startsWith(PREFIX))
    return refuse("invalid_continuation", "That is not the checkpoint of a range.");
  try {
    const stored = withSteps(unpack(spelled.slice(PREFIX.length)), BigInt) as RangeCheckpoint;
    if (stored.fingerprint === fingerprint) return stored;
    return refuse(
      "arguments_changed",
      "The checkpoint was made with another tool, range, profile or key, or other arguments.",
    );
  } catch {
    return refuse("invalid_continuation", "The checkpoint is damaged. Start a new walk.");
  }
}
