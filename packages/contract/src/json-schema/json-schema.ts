import { isRecord } from "@mcp-pagination/lib";

export type JsonSchema = Record<string, unknown>;

export type Dialect = "2020-12" | "draft-07";

const NAMED = new Set(["properties", "patternProperties", "definitions"]);
const NESTED = new Set([
  ...["items", "additionalItems", "additionalProperties", "propertyNames", "contains"],
  ...["anyOf", "oneOf", "allOf", "not", "if", "then", "else"],
]);

/** Maps the subschemas of a draft-07 schema, and leaves data such as `default` and `const` alone. */
export function mapSubschemas(
  schema: JsonSchema,
  map: (subschema: JsonSchema) => JsonSchema,
): JsonSchema {
  const one = (value: unknown): unknown => (isRecord(value) ? map(value) : value);
  const entries = Object.entries(schema).map(([keyword, value]): [string, unknown] => {
    if (NESTED.has(keyword)) return [keyword, Array.isArray(value) ? value.map(one) : one(value)];
    if (!NAMED.has(keyword) || !isRecord(value)) return [keyword, value];
    const named = Object.entries(value).map(([name, subschema]) => [name, one(subschema)]);
    return [keyword, Object.fromEntries(named)];
  });
  return Object.fromEntries(entries);
}
