import { isRecord } from "@mcp-pagination/lib";
import * as z from "zod/v4-mini";
import { WAYS } from "../step/index.js";
import { TEXT_FORMATS } from "../text/layout.js";
import type { Profile } from "./profile.js";
import { atLeast, flag, object, oneOf, oneOrMore, path, spelling } from "./schema.js";
import { BUILT_IN, PROFILE_NAMES } from "./vendors.js";

/** The fields that null can take away. */
const REMOVABLE = ["key", "step", "size", "more", "pages", "total", "cap"];

function stepSchema(): z.ZodMiniType {
  const steps = WAYS.map(({ by, fields }) =>
    object({ by: z.literal(by), argument: path, ...fields }),
  );
  const names = WAYS.map(({ by }) => `"${by}"`);
  const expected = `expected a step by ${names.join(", ").replace(/,(?=[^,]*$)/, " or")}`;
  return z.discriminatedUnion("by", steps as [(typeof steps)[number]], expected);
}

function profileSchema(): z.ZodMiniType {
  const equals = z.union([z.string(), z.number(), z.boolean()]);
  const condition = z.union(
    [path, object({ path, equals })],
    "expected a path or { path, equals }",
  );
  const size = z.optional(atLeast(1));
  return object({
    version: z.optional(z.literal(1, "expected 1")),
    format: z.optional(oneOf(...TEXT_FORMATS, "blocks")),
    root: z.optional(path),
    items: z.optional(oneOrMore("a path", z.string())),
    emptyOmitted: flag,
    key: z.nullish(oneOrMore("a path", path)),
    step: z.nullish(stepSchema()),
    size: z.nullish(
      object({ argument: path, default: size, as: spelling, raiseTo: size, bound: flag }),
    ),
    more: z.nullish(path),
    pages: z.nullish(path),
    whole: flag,
    total: z.nullish(path),
    incomplete: z.optional(condition),
    error: z.optional(condition),
    cap: z.nullish(atLeast(1)),
  }).check(z.refine(({ whole, step }) => !whole || !step, "whole: expected no step"));
}

let schema: z.ZodMiniType | undefined;

function builtIn(name: unknown): Profile {
  const found = PROFILE_NAMES.find((each) => each === String(name).toLowerCase());
  if (found) return BUILT_IN[found];
  throw new TypeError(`Unknown profile "${String(name)}". Built in: ${PROFILE_NAMES.join(", ")}.`);
}

function extended(value: unknown): unknown {
  if (typeof value === "string") return builtIn(value);
  if (!isRecord(value)) return value;
  const { extends: base, ...own } = value;
  // `{ ...profile, key: undefined }` means to take the key away, which JSON can only say by null.
  const removed = REMOVABLE.filter((name) => name in own && own[name] === undefined);
  const nulls = Object.fromEntries(removed.map((name) => [name, null]));
  return { ...(base !== undefined && builtIn(base)), ...own, ...nulls };
}

/**
 * A profile from a built-in's name or from parsed JSON, which may name a built-in in `extends`.
 * Throws a TypeError that says what is wrong.
 */
export function parseProfile(value: unknown): Profile {
  const parsed = z.safeParse((schema ??= profileSchema()), extended(value));
  if (parsed.success) return JSON.parse(JSON.stringify(parsed.data)) as Profile;
  const problems = parsed.error.issues.map(({ path, message }) =>
    [path.join("."), message].filter(Boolean).join(": "),
  );
  throw new TypeError(`Invalid profile. ${problems.slice(0, 5).join("; ")}.`);
}
