import * as z from "zod/v4-mini";
import { Counts } from "../check/counts.js";
import type { Pages, Refusal } from "../pages.js";
import * as stored from "../stored.js";
import { migrated } from "./migration.js";
import { pack, unpack } from "./packing.js";
import { stepperNamed } from "./pass.js";
import { checksBy, type Bookmark, type Place } from "./place.js";
import { Memory } from "./seen-items.js";

export interface Checkpoint extends Bookmark {
  /** Items handed over by all the runs so far. */
  readonly items: number;
}

const PREFIX = "mcpc1.";

const StoredPlace = z.object({
  key: z.optional(stored.texts),
  consistency: stored.text,
  profile: stored.profile,
  counts: Counts,
  steps: z.optional(z.object({ way: z.string(), state: z.unknown() })),
  end: z.optional(stored.end),
  size: z.optional(z.object({ items: stored.count, next: stored.flag })),
  served: stored.flag,
  checks: z.record(z.string(), z.unknown()),
});

const Envelope = z.object({
  name: z.string(),
  fingerprint: z.string(),
  items: stored.count,
  memory: Memory,
  place: z.optional(z.unknown()),
});

/** The stepper and each check read their own part. A check that is new since then starts afresh. */
function placeIn(value: unknown): Place {
  const { steps, checks, ...rest } = StoredPlace.parse(value);
  const stepper = stepperNamed(steps?.way);
  if (steps && !stepper) throw new TypeError("Unknown way of paging.");
  return {
    ...rest,
    steps: steps && { ...steps, state: stepper?.stored.parse(steps.state) },
    checks: checksBy(({ name, stored, start }) =>
      name in checks ? stored.parse(checks[name]) : start,
    ),
  };
}

export function writeCheckpoint({ name, fingerprint }: Pages, checkpoint: Checkpoint): string {
  return PREFIX + pack({ name, fingerprint, ...checkpoint });
}

export const refuse = (code: string, message: string): Refusal => ({
  ok: false,
  code,
  message,
  retryable: false,
});

/** A checkpoint that was read, or why it was refused. */
export function sortedOut<Read extends object>(
  read: Read | Refusal | undefined,
): [Read | undefined, Refusal | undefined] {
  return read && "ok" in read ? [undefined, read] : [read, undefined];
}

export function readCheckpoint(pages: Pages, text: string): Checkpoint | Refusal {
  const invalid = (why: string): Refusal =>
    refuse("invalid_continuation", `${why} Start a new walk.`);
  if (pages.kind === "catalog") return invalid("A catalog cannot be resumed.");
  const spelled = text.trim();
  if (!spelled.startsWith(PREFIX)) {
    const other = /^mcpc\d+\./.test(spelled);
    return invalid(other ? "The checkpoint is of another version." : "That is not a checkpoint.");
  }
  try {
    const value = unpack(spelled.slice(PREFIX.length));
    const { name, fingerprint, items, memory, place } = Envelope.parse(value);
    if (name !== pages.name) return invalid("The checkpoint is of another tool.");
    if (fingerprint === pages.fingerprint) {
      return { items, memory, place: placeIn(place ?? migrated(value, memory)) };
    }
    const message =
      "The checkpoint was made with other arguments, or another profile, key or page size.";
    return refuse("arguments_changed", message);
  } catch {
    return invalid("The checkpoint is damaged.");
  }
}
