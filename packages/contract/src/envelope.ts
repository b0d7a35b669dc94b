/** The part of JSON Schema that the envelope needs. */
export type Field = { readonly description?: string } & (
  | {
      readonly type: "string";
      readonly enum?: readonly [string, ...string[]];
      readonly minLength?: number;
    }
  | { readonly type: "integer" | "number"; readonly minimum: number }
  | { readonly type: "boolean" }
  /** Without `items`, it holds the tool's own items. */
  | { readonly type: "array"; readonly items?: Field }
  | ObjectField
);

export interface ObjectField {
  readonly type: "object";
  readonly properties: Readonly<Record<string, Field>>;
  readonly required?: readonly string[];
  readonly description?: string;
}

const GAP: Field = {
  type: "object",
  properties: {
    reason: {
      type: "string",
      description:
        "Why: access_denied, unavailable, too_large, source_limit or walk_limit. Any other reason is a gap too.",
    },
    count: {
      type: "integer",
      minimum: 0,
      description: "How many items are missing for this reason, where known.",
    },
    detail: { type: "string", description: "What is missing, such as a project's name." },
  },
  required: ["reason"],
  description: "Something known to be missing.",
};

const TOTAL: Field = {
  type: "object",
  properties: {
    count: { type: "integer", minimum: 0, description: "The number of items in the whole set." },
    exact: { type: "boolean", description: "False where the count is an estimate." },
  },
  required: ["count", "exact"],
  description: "The size of the whole set, where the source knows it.",
};

const ERROR: Field = {
  type: "object",
  properties: {
    code: {
      type: "string",
      description:
        "invalid_arguments, invalid_continuation, expired, arguments_changed, access_denied, access_changed, too_many_walks, rate_limited or source_failed. Others may be added.",
    },
    retryable: { type: "boolean", description: "Whether the same call may succeed later." },
    retryAfterMs: {
      type: "number",
      minimum: 0,
      description: "How long to wait before a retry, in milliseconds.",
    },
  },
  required: ["code", "retryable"],
  description: "Why this call failed.",
};

const COVERAGE: Field = {
  type: "object",
  properties: {
    version: { type: "integer", minimum: 1, description: "The version of the paging contract." },
    state: {
      type: "string",
      enum: ["partial", "complete", "failed"],
      description:
        "complete: this page and the earlier pages of this walk are the whole set. partial: not the whole set; more remains if there is a continuation, otherwise gaps says what is missing. failed: this call failed.",
    },
    note: { type: "string", description: "What you have, what is missing and what to do next." },
    walk: { type: "string", description: "The id shared by all pages of one walk." },
    page: { type: "integer", minimum: 1, description: "This page's number, from 1." },
    delivered: {
      type: "integer",
      minimum: 0,
      description: "Items sent in this walk so far, this page included.",
    },
    key: {
      type: "array",
      items: { type: "string" },
      description: "The fields that identify an item.",
    },
    consistency: {
      type: "string",
      description:
        "What complete promises. best-effort: the end was reached, but a deletion may have hidden an item. live: every item that matched throughout the walk. frozen-ids: the set that matched at the start, with today's contents. snapshot: the set and its values at one instant.",
    },
    total: TOTAL,
    cutoff: { type: "string", description: "The moment that the walk treats as now, in ISO 8601." },
    expiresAt: {
      type: "string",
      description: "When this walk's continuations stop working, in ISO 8601.",
    },
    scope: {
      type: "object",
      properties: {},
      description: "What was actually read, such as the projects.",
    },
    gaps: {
      type: "array",
      items: GAP,
      description: "Everything known to be missing from this walk so far.",
    },
    error: ERROR,
  },
  required: ["state"],
  description: "How much of the requested set this walk has covered.",
};

/**
 * A page's fields, written once as data: `parsePage` checks by it with no schema library, and the
 * zod schemas and the JSON Schemas are made from it. Every object may have further fields.
 */
export const ENVELOPE = {
  type: "object",
  properties: {
    coverage: COVERAGE,
    continuation: {
      type: "string",
      minLength: 1,
      description:
        "Present while more remains. Pass it unchanged, with the same other arguments, for the next page.",
    },
    items: {
      type: "array",
      description: "This page's items. A short or empty page says nothing about the end.",
    },
  },
  required: ["coverage", "items"],
  description: "One page of a longer result. Read coverage before drawing any conclusion.",
} as const satisfies ObjectField;
