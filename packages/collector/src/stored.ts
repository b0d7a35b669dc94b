// The pieces of the schemas by which a checkpoint is read.
import { isRecord } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import type { Profile } from "./profiles/profile.js";

/** Throws on a value that is not a `Value`. */
export interface Stored<Value> {
  parse(value: unknown): Value;
}

export const count = z.int().check(z.gte(0));
export const flag = z.optional(z.boolean());
export const text = z.optional(z.string());
export const texts = z.readonly(z.array(z.string()));
export const token = z.union([z.string(), z.number()]);
export const end = z.enum(["signal", "silence", "no_continuation", "no_progress"]);
export const profile = z.optional(z.custom<Profile>(isRecord));
export const gaps = z.readonly(
  z.array(z.object({ reason: z.string(), count: z.optional(z.number()), detail: text })),
);

export const pageWindow = z.object({ at: count, size: z.optional(count) });

export const chain = z.object({
  proved: z.boolean(),
  ended: flag,
  trail: texts,
  last: z.optional(z.extend(pageWindow, { count, ahead: count, flagged: z.boolean() })),
  most: count,
  empties: count,
  misled: flag,
});
