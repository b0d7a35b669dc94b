import { z } from "zod/v4";

const made = new WeakMap<object, unknown>();

/**
 * A schema that every framework lists as exactly this JSON Schema, and that lets every object through.
 * The pager does the parsing, once, so that a bad argument too becomes a failed page.
 */
export function advertisedSchema(json: object): unknown {
  if (made.has(json)) return made.get(json);
  const copy = (): object => structuredClone(json);
  const schema = z.looseObject({});
  // SDK 1.x takes only zod objects, and gives them to zod's converter, which asks this hook first.
  schema._zod.toJSONSchema = copy;
  // SDK 2.x and fastmcp read Standard JSON Schema.
  Object.defineProperty(schema, "~standard", {
    value: {
      version: 1,
      vendor: "mcp-pagination",
      validate: (value: unknown) => ({ value }),
      jsonSchema: { input: copy, output: copy },
    },
  });
  made.set(json, schema);
  return schema;
}
