import { z as z3 } from "zod/v3";
import { z as z4 } from "zod/v4";
import type { Page } from "./page.js";
import { zodVersion, type InputOf, type OutputOf, type Schema } from "./zod.js";

/** The envelope is written once, in the methods that both versions of zod have. */
function envelope(z: typeof z3, item: z3.ZodTypeAny): unknown {
  const open = (shape: z3.ZodRawShape): z3.ZodTypeAny => z.object(shape).passthrough();
  const maybe = (schema: z3.ZodTypeAny, description: string): z3.ZodTypeAny =>
    schema.optional().describe(description);
  const count = (): z3.ZodNumber => z.number().int().min(0);

  const gap = open({
    reason: z
      .string()
      .describe(
        "Why: access_denied, unavailable, too_large, source_limit or walk_limit. Any other reason is a gap too.",
      ),
    count: maybe(count(), "How many items are missing for this reason, where known."),
    detail: maybe(z.string(), "What is missing, such as a project's name."),
  }).describe("Something known to be missing.");

  const total = open({
    count: count().describe("The number of items in the whole set."),
    exact: z.boolean().describe("False where the count is an estimate."),
  });

  const error = open({
    code: z
      .string()
      .describe(
        "invalid_arguments, invalid_continuation, expired, arguments_changed, access_denied, access_changed, too_many_walks, rate_limited or source_failed. Others may be added.",
      ),
    retryable: z.boolean().describe("Whether the same call may succeed later."),
    retryAfterMs: maybe(z.number().min(0), "How long to wait before a retry, in milliseconds."),
  });

  const coverage = open({
    version: maybe(z.number().int().min(1), "The version of the paging contract."),
    state: z
      .enum(["partial", "complete", "failed"])
      .describe(
        "complete: this page and the earlier pages of this walk are the whole set. partial: not the whole set; more remains if there is a continuation, otherwise gaps says what is missing. failed: this call failed.",
      ),
    note: maybe(z.string(), "What you have, what is missing and what to do next."),
    walk: maybe(z.string(), "The id shared by all pages of one walk."),
    page: maybe(z.number().int().min(1), "This page's number, from 1."),
    delivered: maybe(count(), "Items sent in this walk so far, this page included."),
    key: maybe(z.array(z.string()), "The fields that identify an item."),
    consistency: maybe(
      z.string(),
      "What complete promises. best-effort: the end was reached, but a deletion may have hidden an item. live: every item that matched throughout the walk. frozen-ids: the set that matched at the start, with today's contents. snapshot: the set and its values at one instant.",
    ),
    total: maybe(total, "The size of the whole set, where the source knows it."),
    cutoff: maybe(z.string(), "The moment that the walk treats as now, in ISO 8601."),
    expiresAt: maybe(z.string(), "When this walk's continuations stop working, in ISO 8601."),
    scope: maybe(open({}), "What was actually read, such as the projects."),
    gaps: maybe(z.array(gap), "Everything known to be missing from this walk so far."),
    error: maybe(error, "Why this call failed."),
  });

  return open({
    coverage: coverage.describe("How much of the requested set this walk has covered."),
    continuation: maybe(
      z.string().min(1).nullable(),
      "Present while more remains. Pass it unchanged, with the same other arguments, for the next page.",
    ),
    items: z
      .array(item)
      .describe("This page's items. A short or empty page says nothing about the end."),
  }).describe("One page of a longer result. Read coverage before drawing any conclusion.");
}

/** A page as readers take it: a `null` continuation means none. */
export type WirePage<Item> = Omit<Page<Item>, "continuation"> & {
  readonly continuation?: string | null;
};

/**
 * The schema of a page of these items, in the same version of zod as the item schema. It checks
 * the fields; `parsePage` also checks that they agree with each other.
 */
export function pageSchema<Item extends z3.ZodTypeAny>(
  item: Item,
): z3.ZodType<WirePage<OutputOf<Item>>, z3.ZodTypeDef, WirePage<InputOf<Item>>>;
export function pageSchema<Item extends Schema>(
  item: Item,
): z4.ZodType<WirePage<OutputOf<Item>>, WirePage<InputOf<Item>>>;
export function pageSchema(item: Schema): unknown {
  const z = zodVersion(item) === 3 ? z3 : (z4 as unknown as typeof z3);
  return envelope(z, item as unknown as z3.ZodUnknown);
}
