/** The part of JSON Schema that the envelope needs. */
export type Field = { readonly description?: string | undefined } & (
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
  readonly description?: string | undefined;
}

const GAP: Field = {
  type: "object",
  properties: {
    reason: { type: "string" },
    count: { type: "integer", minimum: 0 },
    detail: { type: "string" },
  },
  required: ["reason"],
};

const TOTAL: Field = {
  type: "object",
  properties: {
    count: { type: "integer", minimum: 0 },
    exact: { type: "boolean" },
  },
  required: ["count", "exact"],
};

const ERROR: Field = {
  type: "object",
  properties: {
    code: { type: "string" },
    retryable: { type: "boolean" },
    retryAfterMs: { type: "number", minimum: 0 },
  },
  required: ["code", "retryable"],
};

const COVERAGE: Field = {
  type: "object",
  properties: {
    version: { type: "integer", minimum: 1 },
    state: { type: "string", enum: ["partial", "complete", "failed"] },
    note: { type: "string" },
    walk: { type: "string" },
    page: { type: "integer", minimum: 1 },
    delivered: { type: "integer", minimum: 0 },
    key: { type: "array", items: { type: "string" } },
    consistency: { type: "string" },
    checksum: { type: "string" },
    total: TOTAL,
    cutoff: { type: "string" },
    expiresAt: { type: "string" },
    scope: { type: "object", properties: {} },
    gaps: { type: "array", items: GAP },
    error: ERROR,
  },
  required: ["state"],
};

/**
 * A page's fields, written once as data, from which the zod schemas and the JSON Schemas are made.
 * Every object may have further fields.
 */
export const ENVELOPE: ObjectField = {
  type: "object",
  properties: {
    coverage: COVERAGE,
    continuation: { type: "string", minLength: 1 },
    items: { type: "array" },
  },
  required: ["coverage", "items"],
};
