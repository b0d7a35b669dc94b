import { standardJsonSchema, validatorOf, zodVersion } from "@mcp-pagination/lib";
import { ignoreOverride, zodToJsonSchema } from "zod-to-json-schema";
import { toJSONSchema, type $ZodType, type $ZodTypes } from "zod/v4/core";
import type { Schema } from "../schema.js";
import type { JsonSchema } from "./json-schema.js";

/** Arguments are described as the caller writes them, and items as they leave the schema. */
export type Side = "input" | "output";

const MENDS = new Map([
  ["date", "Use a string, converting with z.preprocess or .transform(…).pipe(z.string())."],
  ["bigint", "Use a string, such as z.coerce.string()."],
  ["map", "Use z.record()."],
  ["set", "Use z.array()."],
  ["transform", "Say what it returns: .transform(…).pipe(z.string())."],
  ...["custom", "function", "nan", "promise", "symbol", "undefined", "void"].map(
    (type) => [type, "Use a JSON type, or z.unknown()."] as const,
  ),
]);

/** Left to themselves, the converters describe these wrongly or as "anything". */
function refuseUnlessJson(type: string, path: readonly PropertyKey[]): void {
  const mend = MENDS.get(type);
  if (mend === undefined) return;
  const fields = path.filter((_, at) => path[at - 1] === "properties").map(String);
  const place = fields.length > 0 ? `The field "${fields.join(".")}"` : "The schema";
  throw new TypeError(`${place} is of the type ${type}, which JSON Schema cannot express. ${mend}`);
}

function fromZod3(schema: Schema, side: Side): JsonSchema {
  return zodToJsonSchema(schema as never, {
    pipeStrategy: side,
    strictUnions: true,
    // Stripping accepts unknown keys and emits none.
    removeAdditionalStrategy: side === "input" ? "strict" : "passthrough",
    override(def, { currentPath }) {
      const { typeName, effect } = def as { typeName: string; effect?: { type: string } };
      const type = side === "output" && effect ? effect.type : typeName.slice(3).toLowerCase();
      refuseUnlessJson(type, currentPath);
      return ignoreOverride;
    },
  });
}

function fromZod4(schema: Schema, side: Side): JsonSchema {
  return toJSONSchema(schema as unknown as $ZodType, {
    io: side,
    target: "draft-7",
    unrepresentable: "any",
    // The zod 4 inside zod 3.25 gives no path.
    override: (context: { zodSchema: $ZodTypes; path?: PropertyKey[] }) =>
      refuseUnlessJson(context.zodSchema._zod.def.type, context.path ?? []),
  });
}

/** Converts to draft-07, with the converter made for the schema's library. */
export function convert(schema: Schema, side: Side): JsonSchema {
  const option = side === "input" ? "input" : "item";
  validatorOf(option, schema);
  const version = zodVersion(schema);
  if (!version) return standardJsonSchema(option, schema, side);
  return version === 3 ? fromZod3(schema, side) : fromZod4(schema, side);
}
