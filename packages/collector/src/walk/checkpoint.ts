import { deflateSync, inflateSync } from "node:zlib";
import { z } from "zod/v4";
import type { Pages, Refusal } from "../pages.js";
import type { Place } from "./pass.js";

export interface Checkpoint extends Place {
  /** Items handed over by all the runs so far. */
  readonly items: number;
}

const PREFIX = "mcpc1.";
const MOST_BYTES = 64 * 2 ** 20;

function storedSchema(): z.ZodType<Checkpoint & { name: string; fingerprint: string }> {
  const count = z.number().int().min(0);
  const token = z.union([z.string(), z.number()]);
  const text = z.string().optional();
  const texts = z.array(z.string());
  return z.object({
    name: z.string(),
    fingerprint: z.string(),
    items: count,
    token: token.optional(),
    memory: z.object({ keys: z.array(token), pages: texts, handed: texts }),
    progress: z.object({
      pages: count,
      received: count,
      distinct: count,
      keyless: count,
      stale: count,
      walk: text,
      key: texts.optional(),
      consistency: text,
      total: z.union([z.number(), z.literal("changed")]).optional(),
      rising: z.object({ from: z.number(), to: z.number() }).optional(),
      uncheckedRepeats: z.boolean().optional(),
      gaps: z.array(z.object({ reason: z.string(), count: z.number().optional(), detail: text })),
      mismatch: text,
      tokens: z.enum(["unknown", "varying", "constant"]),
      byOffset: z.boolean(),
      repeated: z.boolean(),
      unrepeatable: z.boolean(),
      doubtfulIdentity: z.boolean(),
    }),
  });
}

let schema: ReturnType<typeof storedSchema> | undefined;

/** zlib's checksum shows a checkpoint that was cut or altered by accident. */
export function writeCheckpoint({ name, fingerprint }: Pages, checkpoint: Checkpoint): string {
  const json = JSON.stringify({ name, fingerprint, ...checkpoint });
  return PREFIX + deflateSync(json).toString("base64url");
}

const refuse = (code: string, message: string): Refusal => ({
  ok: false,
  code,
  message,
  retryable: false,
});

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
    const packed = Buffer.from(spelled.slice(PREFIX.length), "base64url");
    const json = inflateSync(packed, { maxOutputLength: MOST_BYTES }).toString();
    const { name, fingerprint, ...checkpoint } = (schema ??= storedSchema()).parse(
      JSON.parse(json),
    );
    if (name !== pages.name) return invalid("The checkpoint is of another tool.");
    if (fingerprint === pages.fingerprint) return checkpoint;
    const message =
      "The checkpoint was made with other arguments, or another profile, key or page size.";
    return refuse("arguments_changed", message);
  } catch {
    return invalid("The checkpoint is damaged.");
  }
}
