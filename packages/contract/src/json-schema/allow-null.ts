import { valueAt, type CoercedPath } from "@mcp-pagination/lib";
import { mapSubschemas, type JsonSchema } from "./json-schema.js";

/** The draft-07 schema with null allowed at the path. */
export function allowNull(schema: JsonSchema, path: CoercedPath): JsonSchema {
  const [step, ...rest] = path;
  if (step === undefined) {
    const { description, ...type } = schema;
    return { anyOf: [type, { type: "null" }], description };
  }
  const { properties, items, additionalItems, additionalProperties, anyOf, oneOf, allOf } = schema;
  const branches = [anyOf, oneOf, allOf].flat();
  const targets =
    typeof step === "string"
      ? [valueAt(Array.isArray(items) ? items : properties, step)]
      : [items, additionalItems, additionalProperties];
  return mapSubschemas(schema, (inner) => {
    if (branches.includes(inner)) return allowNull(inner, path);
    return targets.includes(inner) ? allowNull(inner, rest) : inner;
  });
}
