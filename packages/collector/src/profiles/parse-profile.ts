import { z } from "zod/v4";
import { isRecord } from "../json.js";
import { BUILT_IN, PROFILE_NAMES } from "./built-in.js";
import type { Profile } from "./profile.js";

function profileSchema(): z.ZodType<Profile> {
  const path = z.string().min(1);
  const positive = z.number().int().min(1);
  const equals = z.union([z.string(), z.number(), z.boolean()]);
  const condition = z.union([path, z.strictObject({ path, equals })]);
  const step = z.discriminatedUnion("by", [
    z.strictObject({
      by: z.literal("token"),
      argument: path,
      next: path,
      omittedAtEnd: z.boolean().optional(),
      byOffset: z.boolean().optional(),
    }),
    z.strictObject({
      by: z.enum(["page", "offset"]),
      argument: path,
      first: z.number().int().min(0).optional(),
    }),
  ]);
  // Strict, because a misspelt `incomplete` would otherwise switch a safeguard off.
  return z.strictObject({
    version: z.literal(1).optional(),
    root: path.optional(),
    items: z.union([z.string(), z.array(z.string()).min(1)]),
    key: z.union([path, z.array(path).min(1)]).optional(),
    step: step.optional(),
    size: z.strictObject({ argument: path, default: positive.optional() }).optional(),
    more: path.optional(),
    total: path.optional(),
    incomplete: condition.optional(),
    error: condition.optional(),
    cap: positive.optional(),
  });
}

let schema: z.ZodType<Profile> | undefined;

function builtIn(name: unknown): Profile {
  const found = PROFILE_NAMES.find((each) => each === String(name).toLowerCase());
  if (found) return BUILT_IN[found];
  throw new TypeError(`Unknown profile "${String(name)}". Built in: ${PROFILE_NAMES.join(", ")}.`);
}

function extended(value: unknown): unknown {
  if (typeof value === "string") return builtIn(value);
  if (!isRecord(value) || value.extends === undefined) return value;
  const { extends: base, ...own } = value;
  return { ...builtIn(base), ...own };
}

/**
 * A profile from a built-in's name or from parsed JSON, which may name a built-in in `extends`.
 * Throws a TypeError that says what is wrong.
 */
export function parseProfile(value: unknown): Profile {
  schema ??= profileSchema();
  const result = schema.safeParse(extended(value));
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  throw new TypeError(`Invalid profile. ${problems.join("; ")}.`);
}
