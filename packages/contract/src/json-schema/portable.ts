import { isRecord } from "@mcp-pagination/lib";
import { mapSubschemas, type Dialect, type JsonSchema } from "./json-schema.js";

const saysNothing = (keyword: string, value: unknown): boolean =>
  value === undefined ||
  (keyword === "minimum" && value === Number.MIN_SAFE_INTEGER) ||
  (keyword === "maximum" && value === Number.MAX_SAFE_INTEGER) ||
  (keyword === "additionalProperties" &&
    (value === true || (isRecord(value) && Object.keys(value).length === 0)));

function to2020(schema: JsonSchema): JsonSchema {
  const { definitions, $ref, items, additionalItems, ...rest } = schema;
  return {
    ...rest,
    ...(Array.isArray(items) ? { prefixItems: items, items: additionalItems } : { items }),
    $ref: typeof $ref === "string" ? $ref.replace("#/definitions/", "#/$defs/") : undefined,
    $defs: definitions,
  };
}

/** Rewrites a draft-07 schema in the forms that every host and model provider takes. */
export function portable(schema: JsonSchema, dialect: Dialect): JsonSchema {
  let node = mapSubschemas(schema, (subschema) => portable(subschema, dialect));
  if (Array.isArray(node.type)) {
    const { type, ...rest } = node;
    node = { anyOf: (type as unknown[]).map((one) => ({ type: one })), ...rest };
  }
  if (dialect === "2020-12") node = to2020(node);
  return Object.fromEntries(Object.entries(node).filter((entry) => !saysNothing(...entry)));
}
